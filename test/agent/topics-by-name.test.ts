import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { argumentsAfter, openSession } from '../support/agent.ts';
import { csvFile, fileWith, TICKETS } from '../support/files.ts';

const tickets = fileWith('tickets.csv', readFileSync(TICKETS, 'utf8'));
const named = ['find the topics', 'rename topic 1 to Money', 'rename topic 3 to People', 'merge topics 4 and 5'];

test.each([
  ['change the name of People to Signing in', { labels: ['3=Signing in'] }],
  ['Money is a daft name, it should say Billing', { labels: ['1=Billing'] }],
  ['ok so Money is really top-up fees, name it that', { labels: ['1=top-up fees'] }],
  ['Topic 1 should be Payments again', { labels: ['1=Payments'] }],
  ['drop Money and People', { remove: [1, 3] }],
  ['how many are in both topic 1 and topic 3?', { where: ['all_topics=1', 'all_topics=3'] }],
])('%s', async (request, args) => expect(await argumentsAfter(tickets, ...named, request)).toEqual(args));

test.each(['change the name of Zebras to Horses', 'remove topic 2 and Zebras', 'move topic 2 into theme 1'])(
  '"%s" makes no call',
  async (request) => expect(await argumentsAfter(tickets, ...named, request)).toHaveProperty('answer'),
);

test('a reading says what its topics are called', async () => {
  const { ask } = openSession({ folder: dirname(tickets) });
  await ask('find the topics in tickets.csv');
  await ask('rename topic 1 to Money');
  expect((await ask('show me three from topic 1')).answer).toContain('where main topic is 1 (Money).');
  expect((await ask('rename topic 1 to Billing')).answer).toContain('rename topic 1 (Money) to “Billing”');
  expect((await ask('merge topics 1 and 2')).answer).toContain('merge topics 1 (Billing) + 2 (');
});

test("one file's topics are not edited in another, and one report does not cover two", async () => {
  const other = csvFile([{ text: 'The parcel was late' }, { text: 'The box was torn' }]);
  const both = `can I get one document covering both this and ${other}?`;
  expect((await argumentsAfter(tickets, 'find the topics', both)).answer).toContain('one file at a time');
  expect((await argumentsAfter(tickets, 'find the topics', `describe ${other}`, 'remove topic 2')).answer).toContain(
    'No topics have been found',
  );
});
