import { expect, test } from 'vitest';
import { argumentsAfter } from '../support/agent.ts';
import { csvFile } from '../support/files.ts';

const pick = (row, ...values) => values[row % values.length];
const hires = csvFile(
  Array.from({ length: 200 }, (_, row) => ({
    hireRef: `H-${row + 1}`,
    returned_on: `${pick(Math.floor(row / 12), 2025, 2026)}-${String(1 + (row % 12)).padStart(2, '0')}-15`,
    'Which department sent you?': pick(row, 'Finance and Audit', 'Field Engineering', 'Customer Care'),
    boat_class: pick(row, 'B1 - Single kayak', 'B2 - Rowing skiff', 'B3 - Sailing dinghy', 'B4 - Canoe'),
    age_band: pick(row, '18-24', '25-44', '45-64', '65+', '25-44'),
    feePaid: `£${20 + 2 * row}`,
    days_kept: 1 + (row % 29),
    'Fuel left (%)': row % 101,
    bookingChannel: pick(row, 'Website', 'Kiosk', 'Kiosk', 'Website', 'Agency'),
    'Question Asked': pick(
      row,
      'What did you enjoy the most about today?',
      'Is there anything that we should do differently?',
    ),
    insured: pick(row, 'Y', 'Y', 'N'),
    voucher: pick(row, '', 'SPRING', '', 'FRIEND'),
    'How likely are you to recommend us?': row % 11,
    body: `${pick(row, 'The paddles were cracked', 'Lovely calm morning on the lake')} on visit ${row}`,
  })),
);
const [DEPARTMENT, RECOMMEND] = ['Which department sent you?', 'How likely are you to recommend us?'];

const after = (...requests) => argumentsAfter(hires, ...requests);

test.each([
  ['count by dept', { group_by: [DEPARTMENT] }],
  ['average price by department', { group_by: [DEPARTMENT], mean: 'feePaid' }],
  ['how many are from engineering', { where: [`${DEPARTMENT}=Field Engineering`] }],
  ['how many took a kayak', { where: ['boat_class=B1 - Single kayak'] }],
  ['how many cost more than £200', { where: ['feePaid>200'] }],
  ['how many were kept more than two weeks', { where: ['days_kept>14'] }],
  ['how many came back with under 30% left', { where: ['Fuel left (%)<30'] }],
  ['count the under 25s', { where: ['age_band=18-24'] }],
  ['how many are uninsured', { where: ['insured=N'] }],
  ['how many promoters are there', { where: [`${RECOMMEND}>=9`, `${RECOMMEND}<=10`] }],
  ["how many didn't book through the kiosk", { where: ['bookingChannel!=Kiosk'] }],
  ['show the 3 most expensive bookings', { sort: ['feePaid desc'], limit: 3 }],
  ['compare the topics by the question asked', { by: 'Question Asked' }],
  ['show the 3 cheapest', { sort: ['feePaid'], limit: 3 }],
])('%s', async (request, args) => expect(await after(request)).toEqual(args));

test.each([
  [['how many were kept more than 20 days', 'sorry, I meant 15'], { where: ['days_kept>15'] }],
  [['count by voucher', 'drop the blanks'], { where: ['voucher!='], group_by: ['voucher'] }],
  [['how many in August 2026', 'and the August before?'], { where: ['returned_on=2025-08'] }],
  [['how many were insured', "and how many weren't?"], { where: ['insured!=Y'] }],
  [['top 5 by fee paid', 'by days kept instead'], { sort: ['days_kept desc'], limit: 5 }],
  [
    ['count by age band, without the canoes', 'and the kayaks too'],
    { where: ['boat_class!=B4 - Canoe', 'boat_class!=B1 - Single kayak'], group_by: ['age_band'] },
  ],
])('a follow-up: %j', async (requests, args) => expect(await after(...requests)).toEqual(args));

test('a word that is like nothing in the table is asked about', async () => {
  expect(await after('count by nationality')).toEqual({ answer: expect.stringContaining('nationality') });
});

test('a group that is not found is picked from the columns', async () => {
  expect(await after('how many per nationality', '2')).toEqual({ group_by: [DEPARTMENT] });
});

test.each([[['what is the total fee paid'], 'no other statistic']])(
  'what no tool gives is declined: %j',
  async (requests, reason) => {
    expect(await after(...requests)).toEqual({ answer: expect.stringContaining(reason) });
  },
);

test('"how many don\'t?" is about the rows that a search left', async () => {
  const outcome = await after('how many mention paddles', "how many don't?");
  expect(JSON.stringify(outcome)).toMatch(/"kind":"absent"|every row not about “paddles”/);
});
