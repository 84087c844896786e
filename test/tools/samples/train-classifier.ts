import { readCsv, TICKETS } from '../../support/files.ts';

export default {
  rows: readCsv(TICKETS)
    .slice(0, 40)
    .map(({ body, channel }) => ({ text: body, label: channel })),
  args: { label_column: 'label' },
  needsRows: true,
};
