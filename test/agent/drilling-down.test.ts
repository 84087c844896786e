// People look into a part of a file, and then move on without saying so.
import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { newChat } from '../support/agent.ts';
import { fileWith, TICKETS } from '../support/files.ts';

const folderOf = (content) => dirname(fileWith('tickets.csv', content));
const USUAL_FOLDER = folderOf(readFileSync(TICKETS, 'utf8'));

/** Each request's last call without its path, and the answer. */
function chat(content) {
  const { ask } = newChat(content ? folderOf(content) : USUAL_FOLDER);
  return async (request) => {
    const { calls, results, answer } = await ask(request);
    const { path: _, ...args } = calls.at(-1)?.arguments ?? {};
    return { call: { name: calls.at(-1)?.name, ...args }, result: results.at(-1)?.result, answer };
  };
}

test("a subject's trend is of its share of all the rows", async () => {
  const ask = chat();
  await ask('how many in tickets.csv mention the app crashing?');
  const { call, result } = await ask('is that going up?');
  expect(call).toEqual({ name: 'compare_groups', by: 'created', of: 'mentions' });
  expect(result.compared).toBe(360);
  expect(result.findings[0].group).toContain('2026-04');
  expect((await ask('split that by channel')).answer).toContain('of all in the group');
});

test('a comparison that names one side is given the other', async () => {
  const ask = chat();
  await ask('topics in the email tickets in tickets.csv');
  expect((await ask('how does that compare to chat')).call).toEqual({
    name: 'compare_groups',
    by: 'channel',
    where: ['channel=email|chat'],
  });
  expect((await ask('what do the 1 and 2 star people raise compared to the rest, in tickets.csv?')).call).toEqual({
    name: 'compare_groups',
    by: 'rating',
  });
});

test('topics are edited by name after a search that holds few of them', async () => {
  const ask = chat();
  const [first, second, third] = (await ask('what do people raise in tickets.csv?')).result.topics;
  await ask(`rename topic ${first.topic} to Parcels`);
  await ask(`rename topic ${second.topic} to Payments`);
  await ask('how many mention the grinder?');
  expect((await ask('merge parcels and payments')).call.merge).toEqual([`${first.topic}+${second.topic}`]);
  expect((await ask(`show me topic ${third.topic}`)).call.where).toEqual([`topic=${third.topic}`]);
  expect((await ask('all mentions')).call.where).toEqual([`all_topics=${third.topic}`]);
});

test('a report after a look into one part is of the whole file, and is redone as it was', async () => {
  const ask = chat();
  await ask('what do people raise in tickets.csv?');
  await ask('what are the topics in the chat tickets?');
  const { call, result } = await ask('write this up as a one page report in markdown, call it board-brief');
  expect(call).toEqual({ name: 'write_report', one_page: true, out: 'board-brief.md' });
  expect(result.rows).toBe(360);
  expect(readFileSync(result.output, 'utf8').match(/^## .*/gm)).toEqual(['## Summary', '## What people raise']);
  const redone = await ask('rename topic 0 to Parcels and redo the report');
  expect(redone.call).toMatchObject({ name: 'write_report', one_page: true, out: 'tickets-report.md' });
  expect(redone.result.summary[0]).toContain('“Parcels”');
});

test('a number may be negative', async () => {
  const rows = [-1, 1, 2, 3, 4, 5, -1, 1].map((rating, row) => `${rating},The parcel number ${row} came late again`);
  const ask = chat(['rating,comment', ...rows].join('\n'));
  expect((await ask('how many in tickets.csv have a rating of -1?')).call.where).toEqual(['rating=-1']);
  expect((await ask('average rating without those')).result.mean).toBeCloseTo(16 / 6, 2);
});

test.each([
  ["how many tickets don't mention refunds?", { where: ['subject!~refund', 'body!~refund'] }],
  ['which channel gets the most complaints about delivery', { group_by: ['channel'] }],
  ['what does each channel get praised for', { by: 'channel', where: ['feedback_kinds=praise'] }],
  ['do people who mention the grinder give lower ratings?', { by: 'rating', of: 'mentions' }],
  ['the 3 worst quotes on the grinder', { limit: 3, sort: ['rating'] }],
  ['how many mention both the grinder and a refund', { query: 'a refund', all: true }],
])('%s', async (request, args) => expect((await chat()(`tickets.csv: ${request}`)).call).toMatchObject(args));

test('a gap between means can be tested', async () => {
  const ask = chat();
  await ask('average rating by channel in tickets.csv');
  expect((await ask('is that gap real or just noise?')).call).toEqual({
    name: 'compare_groups',
    by: 'rating',
    of: 'channel',
  });
});

test('an edit that leans on an unanswered question is not made to an earlier topic', async () => {
  const ask = chat();
  await ask('what do people raise in tickets.csv?');
  await ask('rename topic 1 to Payments');
  expect((await ask('show me topic 7 from Portugal')).call.name).toBeUndefined();
  expect((await ask('please remove it')).call.remove ?? []).not.toContain(1);
});

test('a noun that the rows talk about is not passed over in silence', async () => {
  const { answer } = await chat()('tickets.csv: do customers think the grinder is any good?');
  expect(answer).toMatch(/“(?:the )?grinder[^”]*”/);
});

test("a search's rows can be left out", async () => {
  const ask = chat();
  const { match_count } = (await ask('how many in tickets.csv are about the grinder?')).result;
  const { call, result } = await ask('leave those out and find the topics');
  expect([call.name, result.rows]).toEqual(['find_topics', 360 - match_count]);
});

test('a word of the rows is not mended into a word of requests', async () => {
  const rows = ['jumps', 'is tiny', 'broke', 'feels loose'].map((fault) => `1,The trackpad ${fault} on my laptop`);
  const ask = chat(['rating,comment', ...rows, '5,The screen is bright and sharp'].join('\n'));
  expect((await ask('tickets.csv: how many trackpad complaints?')).answer).toContain('“trackpad”');
});

test('"dropped" leaves no date out', async () => {
  const { answer } = await chat()('tickets.csv: has our average rating dropped since March?');
  expect(answer).toContain('created is from 2026-03');
});

test('no topic is removed that was neither named nor pointed at', async () => {
  const ask = chat();
  await ask('what do people raise in tickets.csv?');
  await ask('rename topic 1 to Payments');
  expect((await ask("rating isn't a real topic, get rid")).call.remove).toBeUndefined();
});

test.each(['any', 'those', 'every'])('a number of stars in words is a condition after “%s”', async (word) => {
  const { call } = await chat()(`show ${word} five star tickets in tickets.csv`);
  expect(call.where).toEqual(['rating=5']);
});

test('a question that stands alone leaves the rows that were only counted', async () => {
  const ask = chat();
  for (const question of ['which channel has the worst rating?', 'are there duplicates?']) {
    await ask('how many tickets in tickets.csv are from March?');
    const { call } = await ask(question);
    expect([call.name, call.where], question).toEqual([expect.any(String), undefined]);
  }
  expect((await ask('how many in tickets.csv are from 2019?')).result.rows).toBe(0);
  expect((await ask('breakdown of the rating')).call).toEqual({ name: 'read_rows', group_by: ['rating'] });
});

test('a count with a condition of its own never keeps the last one in silence', async () => {
  const ask = chat();
  await ask('how many tickets in tickets.csv are rated 1?');
  const { call, answer } = await ask('count by month, leaving out chat');
  expect(call.name).toBeUndefined();
  expect(answer).toMatch(/where rating is 1 and channel is not chat/);
  expect(answer).toMatch(/where channel is not chat/);
});

test('listing the topics but one removes none, and they can be exported later', async () => {
  const ask = chat();
  const [{ label }] = (await ask('what do people raise in tickets.csv?')).result.topics;
  for (const words of ['except', 'apart from', 'other than'])
    expect((await ask(`top topics ${words} "${label}"`)).call.remove, words).toBeUndefined();
  await ask('show rows 10 to 20');
  expect((await ask('export the topics to excel')).call.out).toBe('tickets-codebook.xlsx');
});

test('a side that is set against the rest keeps the rest', async () => {
  const { call } = await chat()('do people who rated 1 or 2 say different things from the rest in tickets.csv?');
  expect(call).toEqual({ name: 'compare_groups', by: 'rating' });
});

test('a report of two pages is asked about, and “try again” repeats what failed', async () => {
  const ask = chat();
  expect((await ask('write a two page report on tickets.csv')).answer).toContain('no other length');
  await ask('how many rows are in tickets.csv?');
  await ask('topics in missing.csv');
  expect((await ask('try again')).answer).toContain('There is no file missing.csv');
});

test('a subject is swapped for another, and liking survives a condition after it', async () => {
  const ask = chat();
  await ask('how many in tickets.csv mention refunds?');
  const { call, answer } = await ask('I meant couriers, not refunds');
  expect([call.where, answer]).toEqual([undefined, expect.stringContaining('every row about “couriers” in all of')]);
  expect((await chat()('what do people like, apart from in chat, in tickets.csv?')).answer).toContain(
    'kinds is praise and channel is not chat',
  );
});

test("a file's own value is meant before a topic of the same name", async () => {
  const ask = chat();
  await ask('what do people raise in tickets.csv?');
  await ask('rename topic 0 to Web form');
  expect((await ask('how many tickets are from web form?')).call.where).toEqual(['channel=web form']);
  expect((await ask('merge Web form and topic 1')).call.merge).toEqual(['0+1']);
});
