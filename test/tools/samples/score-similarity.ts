import { readCsv, TICKETS } from '../../support/files.ts';

const tickets = readCsv(TICKETS).filter(({ subject, body }) => subject && body.length > 20);

export default {
  rows: tickets.slice(0, 12).map(({ subject, body }) => ({ first: subject, second: body })),
  args: { column_a: 'first', column_b: 'second' },
  columnArg: 'column_a',
  textField: 'first',
};
