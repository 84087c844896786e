import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { argumentsAfter, newChat, openSession } from '../support/agent.ts';
import { csvFile, fileWith, readCsv, TICKETS } from '../support/files.ts';

const tickets = fileWith('tickets.csv', readFileSync(TICKETS, 'utf8'));

test.each([
  [['find the topics', 'topic 4 is junk, get rid of it'], { remove: [4] }],
  [['find the topics', 'fold topic 4 into the first one'], { merge: ['4+0'] }],
  [['find the topics', 'merge topics 5 and 2', 'how many are in that topic?'], { where: ['topic=2'] }],
  [['find the topics', '26 is way too many, get it down to about 6'], { topics: 6 }],
  [['show me the five angriest tickets'], { limit: 5, sort: ['sentiment_score'] }],
  [['which channel has the unhappiest customers?'], { by: 'channel', of: 'sentiment' }],
  [['how do people feel?', 'split that by channel'], { group_by: ['channel', 'sentiment'] }],
  [['how many mention late parcels or broken grinders'], { query: 'late parcels or broken grinders', all: true }],
  [['count the email tickets', 'just show me row 36'], { where: ['source_row=36'] }],
])('%j', async (requests, args) => expect(await argumentsAfter(tickets, ...requests)).toEqual(args));

test('each undo takes back one change, which later answers do not have', async () => {
  const { ask } = newChat(dirname(tickets));
  const labelsAfter = async (request) => {
    const { results } = await ask(request);
    return readCsv(results.at(-1).result.output).map(({ topic_label }) => topic_label);
  };
  const found = await labelsAfter('find the topics in tickets.csv');
  const renamed = await labelsAfter('rename topic 1 to Money');
  expect(await labelsAfter('merge topics 2 and 3')).not.toEqual(renamed);
  await ask('sentiment by topic');
  expect(await labelsAfter('undo that merge')).toEqual(renamed);
  expect(await labelsAfter('sentiment by topic')).toEqual(renamed);
  expect((await ask('undo the split')).calls).toEqual([]);
  expect(await labelsAfter('undo the renaming')).toEqual(found);
});

test('a merge that names an unknown topic is asked about', async () => {
  expect(await argumentsAfter(tickets, 'find the topics', 'merge topics 1 and 2 and the zeppelin one')).toEqual({
    answer: expect.stringContaining('zeppelin'),
  });
});

test('the rows of a guess that was never accepted do not reach the next request', async () => {
  const doubtful = 'find the topics in the email tickets from Zanzibar';
  expect(await argumentsAfter(tickets, doubtful)).toEqual({ answer: expect.stringContaining('Zanzibar') });
  expect(await argumentsAfter(tickets, doubtful, 'find the duplicates')).toEqual({});
});

const tweets = csvFile(
  Array.from({ length: 40 }, (_, row) => ({
    posted: `2018-0${1 + (row % 6)}-15`,
    text: `${row % 4 ? '' : 'RT @station: '}The crew started their walk with voucher number ${row}`,
    likes: row % 5 ? 10 * row : 0,
    retweet_count: row,
    source: ['web', 'phone'][row % 2],
  })),
);

test.each([
  [['count the tweets, skip the retweets'], { where: ['text!~RT @'] }],
  [['count the tweets', 'exclude anything that mentions vouchers'], { where: ['text!~voucher'] }],
  [['average likes by source, ignore ones with 0'], { mean: 'likes', group_by: ['source'], where: ['likes!=0'] }],
  [['count the tweets in the last 2 months of the data'], { where: ['posted>=2018-04-15', 'posted<=2018-06-15'] }],
])('%j', async (requests, args) => expect(await argumentsAfter(tweets, ...requests)).toEqual(args));

test('the dates that a file covers are told', async () => {
  const { answer } = await openSession().ask(`what dates does ${tweets} cover?`);
  expect(answer).toContain('runs from 2018-01-15 to 2018-06-15');
});

test('a person is told what to say, and not which argument to set', async () => {
  const { ask } = newChat(dirname(tickets));
  for (const request of ['show me three rows of tickets.csv', 'search for refunds', 'count the tickets by topic']) {
    const { answer } = await ask(request);
    expect(answer).toMatch(/(?:Say|ask(?: for)?) “/);
    expect(answer).not.toMatch(/set (?:offset|all)|group by/);
  }
});

test('"more" gives the next page', async () => {
  expect(await argumentsAfter(tweets, 'show me three tweets', 'more')).toEqual({ limit: 3, offset: 3 });
});

test('two ranges of one scale are compared', async () => {
  const { ask } = newChat(dirname(tickets));
  const { answer } = await ask('tickets.csv: what do the 1-2 star people say that the 4-5 star ones dont?');
  expect(answer).toContain('compare topics by rating in all of');
});

test('a count is of the search that it points at, and shows no rows', async () => {
  const { ask } = newChat(dirname(tickets));
  await ask('find tickets about refunds in tickets.csv');
  const { calls } = await ask('how many of those came by email?');
  expect(calls[0].arguments).toMatchObject({ query: 'refunds', all: true, where: ['channel=email'] });
  const { answer } = await ask('how many tickets are there in the whole file?');
  expect(answer).toContain('360 rows.');
  expect(answer).not.toContain('|');
});

test('a share is of the rows that were not left out', async () => {
  const { where } = await argumentsAfter(tickets, 'what percent of tickets are rated 1, excluding email');
  expect(where).toEqual(['channel!=email', 'rating=1']);
});

test('a file in the folder can be turned to by its name', async () => {
  const { ask } = newChat(dirname(tickets));
  await ask(`count the rows in ${tweets}`);
  const { calls } = await ask('back to the tickets, how many per channel?');
  expect(calls.at(-1).arguments).toMatchObject({ path: 'tickets.csv', group_by: ['channel'] });
});

test.each([
  ['did anything spike in April?', { by: 'created', period: 'month' }],
  ['are we getting more tickets than we used to?', { group_by: ['created'], period: 'month' }],
  ['compare Jan-Mar with Apr-Jun', { by: 'created', where: ['created>=2026-01', 'created<=2026-06'] }],
])('"%s" keeps the periods that it is set against', async (request, args) => {
  expect(await argumentsAfter(tickets, 'find the topics', request)).toEqual(args);
});

test('a word that changes a value is asked about', async () => {
  const services = ['Community health services', 'Forensic', 'Transport'];
  const file = csvFile(
    Array.from({ length: 30 }, (_, row) => ({ service: services[row % 3], text: `Visit ${row} went well` })),
  );
  for (const request of [
    'how many are from mental health services?',
    'do mental health patients raise different things from forensic ones?',
  ])
    expect((await argumentsAfter(file, request)).answer).toContain('“mental”');
});

test.each([
  [
    ['compare the average rating in May with February'],
    { mean: 'rating', group_by: ['created'], period: 'month', where: ['created=2026-05|2026-02'] },
  ],
  [
    ['average rating of the tickets about refunds', 'and for the ones not about refunds?'],
    { mean: 'rating', where: ['subject!~refund', 'body!~refund'] },
  ],
  [
    ['count the email tickets', 'median rating for the chat tickets', 'just April'],
    { answer: expect.stringContaining('Should I') },
  ],
])('%j', async (requests, args) => expect(await argumentsAfter(tickets, ...requests)).toEqual(args));

test("a share's base is not cut down to the rows of an earlier analysis", async () => {
  const { ask } = newChat(dirname(tickets));
  await ask('find the topics in the email tickets in tickets.csv');
  const { results } = await ask('what percentage of the tickets rated 1 come from email?');
  const ratedOne = readCsv(tickets).filter(({ rating }) => rating === '1');
  expect(results.at(-1).result.among.at(-1).rows).toBe(ratedOne.length);
});
