import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { argumentsAfter } from '../support/agent.ts';
import { csvFile, fileWith, TICKETS } from '../support/files.ts';

const tickets = fileWith('tickets.csv', readFileSync(TICKETS, 'utf8'));
const afterTopics = (...requests) => argumentsAfter(tickets, 'find the topics', ...requests);

test.each([
  ["get rid of 5, but don't touch 4", { remove: [5] }],
  ["Don't touch 0. Combine 2 and 3.", { merge: ['2+3'] }],
  ['Merge 1 and 2. Wait, 1 and 3.', { merge: ['1+3'] }],
  ["Don't delete topic 2, just rename it to Crew.", { labels: ['2=Crew'] }],
  ['rename topic 3 to other', { labels: ['3=other'] }],
  ['Topic 3 is TFLite, rename it accordingly.', { labels: ['3=TFLite'] }],
  ['Topic 1 is now Build errors.', { labels: ['1=Build errors'] }],
  ["I don't really get topic 3, could I see a few?", { where: ['topic=3'] }],
  ["I'm missing a topic for gift cards, add one", { add: ['gift cards'] }],
])('an edit spares what it is told to: %s', async (request, args) => expect(await afterTopics(request)).toEqual(args));

test.each([
  "I was going to ask you to delete topic 2, but on reflection I'd rather read it first.",
  'Rename 0 to Delivery, or no, Late parcels',
  "I think it's 1 and 2, or looking again it's 1 and 4. Merge those.",
])('an edit that the message takes back is not made: %s', async (request) => {
  const { remove, merge = [], labels = [] } = await afterTopics(request);
  expect(remove).toBeUndefined();
  expect(merge.join()).not.toContain('2');
  expect(labels).not.toContain('0=Delivery');
});

test.each([
  'Prepare a Word report, without quoting any customer.',
  'A report on everyone, with nobody quoted.',
  "Write this up. It's going outside the company, so none of the customers' words.",
  'Write a report. Spare me the quotes.',
  "Write a report. The minutes are public, so the customers' own words must not appear.",
])('a report has no quotes after: %s', async (request) => {
  expect(await argumentsAfter(tickets, request)).toMatchObject({ without_quotes: true });
});

test.each([
  ["write a report, and don't leave out the quotes", { out: expect.any(String) }],
  ['write a report, nothing longer than a page', { out: expect.any(String), one_page: true }],
  ['Write a report. Title: Customer Voice', { out: expect.any(String), title: 'Customer Voice' }],
  ['write a report, and put Roadmap input as the title', { out: expect.any(String), title: 'Roadmap input' }],
  ['search for crashes, top 3 results', { query: 'crashes', limit: 3 }],
  ['count the tickets by channel and rating', { group_by: ['channel', 'rating'] }],
  ['count the tickets, January excepted', { where: ['created!=2026-01'] }],
  ['count the tickets but not febuary', { where: ['created!=2026-02'] }],
  ["count last year's first quarter", { where: [`created=${new Date().getFullYear() - 1}-Q1`] }],
])('%s', async (request, args) => expect(await argumentsAfter(tickets, request)).toEqual(args));

test.each([
  [['count the web form tickets', 'Never mind the web form. How many came in April?'], { where: ['created=2026-04'] }],
  [['count the email tickets', 'chuck the chat ones in too'], { where: ['channel=email|chat'] }],
  [['find the topics', 'how many are in each one?'], { group_by: ['topic'] }],
  [['count the tickets by month', 'now by channel instead'], { group_by: ['channel'] }],
  [['count the tickets by rating', 'exclude fours and fives'], { group_by: ['rating'], where: ['rating!=4|5'] }],
])('%j', async (requests, args) => expect(await argumentsAfter(tickets, ...requests)).toEqual(args));

test('a remark about the quotes does not bring them back', async () => {
  const requests = ['write a report with no quotes', 'Same again in Word. My boss was glad that the quotes had gone.'];
  expect(await argumentsAfter(tickets, ...requests)).toMatchObject({ without_quotes: true });
});

test('a length of time may be in words', async () => {
  const [inWords, inDigits] = [
    await argumentsAfter(tickets, 'count the tickets from the past thirty days'),
    await argumentsAfter(tickets, 'count the tickets from the past 30 days'),
  ];
  expect(inDigits.where).toHaveLength(2);
  expect(inWords).toEqual(inDigits);
});

test('the average of something that is in no column is not the average rating', async () => {
  const reviews = csvFile(
    Array.from({ length: 30 }, (_, row) => ({ rating: 1 + (row % 5), text: `The soup was cold again on day ${row}` })),
  );
  expect(await argumentsAfter(reviews, 'what is the average tip?')).not.toHaveProperty('mean', 'rating');
});
