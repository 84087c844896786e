import { readCsv, TICKETS } from '../../support/files.ts';

const tickets = readCsv(TICKETS).filter(({ body }) => body.length > 20);

export default {
  rows: tickets
    .slice(0, 40)
    .map(({ body }, index) => ({ text: body, topic: index % 3, topic_label: `Group ${index % 3}` })),
};
