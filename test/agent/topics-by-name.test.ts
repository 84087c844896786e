import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { argumentsAfter, newChat } from '../support/agent.ts';
import { csvFile, fileWith, TICKETS } from '../support/files.ts';

const tickets = fileWith('tickets.csv', readFileSync(TICKETS, 'utf8'));
const named = ['find the topics', 'rename topic 1 to Money', 'rename topic 3 to People', 'merge topics 4 and 5'];

test.each([
  ['change the name of People to Signing in', { labels: ['3=Signing in'] }],
  ['Money is a daft name, it should say Billing', { labels: ['1=Billing'] }],
  ['ok so Money is really top-up fees, name it that', { labels: ['1=top-up fees'] }],
  ['Topic 1 should be Duplicate payment again', { labels: ['1=Duplicate payment'] }],
  ['rename topic 1 to Would use again', { labels: ['1=Would use again'] }],
  ['drop Money and People', { remove: [1, 3] }],
  ['how many are in both topic 1 and topic 3?', { where: ['all_topics=1', 'all_topics=3'] }],
])('%s', async (request, args) => expect(await argumentsAfter(tickets, ...named, request)).toEqual(args));

test.each(['change the name of Zebras to Horses', 'remove topic 2 and Zebras', 'move topic 2 into theme 1'])(
  '"%s" makes no call',
  async (request) => expect(await argumentsAfter(tickets, ...named, request)).toHaveProperty('answer'),
);

test('a reading says what its topics are called', async () => {
  const { ask } = newChat(dirname(tickets));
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

test.each([
  [['remove topic 1', 'actually no, bring that back'], 'removal'],
  [['remove topic 1', 'wait, keep Money'], 'removal'],
  [['remove topic 1', 'undo', 'undo'], 'merge'],
])('%j says what it undid', async (requests, kind) => {
  const { ask } = newChat(dirname(tickets));
  let turn = await ask('find the topics in tickets.csv');
  for (const request of [...named.slice(1), ...requests]) turn = await ask(request);
  expect(turn.answer).toContain(`undo the last ${kind} of topics`);
  expect(turn.answer).toContain('**Money**');
});

test('a topic that was added is known by its name, though it is the main one of few rows', async () => {
  const added = ['find the topics', 'add a topic called Money back for people asking for their money back'];
  expect(await argumentsAfter(tickets, ...added)).toEqual({ add: ['Money back=people asking for their money back'] });
  expect(await argumentsAfter(tickets, ...added, 'remove Money back')).toEqual({ remove: [10] });
});

test.each([
  ['what share of the email tickets mention Money?', { where: ['channel=email', 'all_topics=1'] }],
  ['lump topics 6 and 7 together as Look and feel', { merge: ['6+7'], labels: ['6=Look and feel'] }],
])('%s', async (request, args) => expect(await argumentsAfter(tickets, ...named, request)).toEqual(args));

test('a question about topics neither edits them nor finds new ones', async () => {
  const { ask } = newChat(dirname(tickets));
  await ask('find the topics in tickets.csv');
  for (const request of ['topic 2 is not the same as topic 3, right?', 'what are the 2 smaller topics?'])
    expect((await ask(request)).calls.filter(({ name }) => name.endsWith('_topics'))).toEqual([]);
});

test('the top few topics are listed alone, and so are an edit and the topics next to it', async () => {
  const { ask } = newChat(dirname(tickets));
  const listed = async (request) => (await ask(request)).answer.match(/^- Topic \d+/gm);
  expect(await listed('what are the top 3 topics in tickets.csv?')).toEqual(['- Topic 0', '- Topic 1', '- Topic 2']);
  const edited = await listed('rename topic 9 to Moving house');
  expect([edited[0], edited.length]).toEqual(['- Topic 9', 7]);
  expect(await listed('show all the topics')).toHaveLength(10);
});

test("a topic's feelings can be had for all its mentions", async () => {
  const { ask } = newChat(dirname(tickets));
  await ask('find the topics in tickets.csv');
  expect((await ask('what is the sentiment of topic 5?')).answer).toContain('say “all mentions”');
  expect((await ask('all mentions')).calls.at(-1)).toMatchObject({
    name: 'detect_sentiment',
    arguments: { where: ['all_topics=5'] },
  });
});

test('a topic picks the rows whose feelings are compared', async () => {
  const { ask } = newChat(dirname(tickets));
  await ask('find the topics in tickets.csv');
  await ask('rename topic 1 to Money');
  const { answer } = await ask('are email customers angrier about Money than chat?');
  expect(answer).toContain(
    'compare sentiment by channel in tickets.csv, where main topic is 1 (Money) and channel is email or chat',
  );
});

test.each([
  [['remove topic 1', "I don't want Money back"], /undo/],
  [['remove topic 1', 'keep Money out of the report'], /undo/],
  [['add a topic called Parking for the whole file'], /for “the whole file”/],
  [['count topics 1 and 3 in both email and chat'], /all\\?_topics/],
  [['merge topics 6 and 7 as I said'], /I said/],
])('%j is not read as %s', async (requests, wrong) => {
  const { ask } = newChat(dirname(tickets));
  let turn = await ask('find the topics in tickets.csv');
  for (const request of [named[1], ...requests]) turn = await ask(request);
  expect(turn.answer.split('\n')[0]).not.toMatch(wrong);
});
