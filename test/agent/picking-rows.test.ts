import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { argumentsAfter, newChat } from '../support/agent.ts';
import { csvFile, fileWith, readCsv, TICKETS } from '../support/files.ts';

const folder = dirname(fileWith('tickets.csv', readFileSync(TICKETS, 'utf8')));

/** The calls of each request in turn, without their paths. */
function chat() {
  const { ask } = newChat(folder);
  return async (request) =>
    (await ask(request)).calls.map(({ name, arguments: { path: _, ...args } }) => ({ name, ...args }));
}

const search = (query, kind) => ({ name: 'search_texts', query, all: true, ...(kind && { kind }) });

test('a subject picks the rows, however it is named', async () => {
  const callsOf = chat();
  await callsOf('open tickets.csv');
  const byMonth = { name: 'read_rows', group_by: ['created'], period: 'month' };
  for (const [request, calls] of [
    ['what do people think of the espresso?', [search('espresso'), { name: 'detect_sentiment' }]],
    ['courier complaints', [search('courier', 'problem')]],
    ['what is wrong with the burrs', [search('burrs', 'problem'), { name: 'find_topics' }]],
    ['are complaints about invoices going up?', [search('invoices', 'problem'), byMonth]],
    ["what's the average rating of people who mention decaf", [search('decaf'), { name: 'read_rows', mean: 'rating' }]],
    [
      'what are the serious complaints?',
      [{ name: 'detect_sentiment' }, { name: 'find_topics', where: ['feedback_kinds=problem'] }],
    ],
  ])
    expect([request, await callsOf(`tickets.csv: ${request}`)]).toEqual([request, calls]);
});

test('complaints about a subject stay complaints in a follow-up', async () => {
  const callsOf = chat();
  expect(await callsOf('show me five complaints about the grinder in tickets.csv')).toMatchObject([
    { kind: 'problem' },
  ]);
  expect(await callsOf('how many in total?')).toEqual([search('the grinder', 'problem')]);
  expect(await callsOf('how many mention the grinder?')).toEqual([search('the grinder')]);
});

test('the duplicates can be saved, counted and left out', async () => {
  const callsOf = chat();
  const saved = async (request) => readCsv(join(folder, (await callsOf(request)).at(-1).out));
  await callsOf('find duplicates in tickets.csv');
  const repeats = await saved('save those');
  expect(repeats.map(({ duplicate_of }) => duplicate_of !== '')).toEqual([true, true, true, true]);
  expect(await saved('remove the duplicates from tickets.csv and save it as clean.csv')).toHaveLength(356);
  expect((await chat()('count tickets.csv by channel, ignoring duplicates')).at(-1)).toEqual({
    name: 'read_rows',
    group_by: ['channel'],
    where: ['duplicate_of='],
  });
});

test('"those" after a check for sarcasm are the rows that it flagged', async () => {
  const callsOf = chat();
  await callsOf('check the tickets rated 1 in tickets.csv for sarcasm');
  expect(await callsOf('show me those')).toEqual([{ name: 'read_rows', where: ['sarcasm_probability>=0.5'] }]);
});

test('a question that is asked again keeps its subject', async () => {
  const { ask } = newChat(folder);
  await ask('how do people feel about the courier in tickets.csv?');
  expect((await ask('forget the rating filter, how do people feel about the courier?')).answer).toMatch(
    /^[^\n]*is about “(?:the )?courier”/,
  );
});

test('two quarters are compared as quarters', async () => {
  expect(
    (await chat()('in tickets.csv, did sentiment get worse in Q2 2026 compared with Q1 2026?')).at(-1),
  ).toMatchObject({
    name: 'compare_groups',
    period: 'quarter',
  });
});

test('a figure after a search is of every row on its subject, unless their number was chosen', async () => {
  const callsOf = chat();
  await callsOf('search tickets.csv for the courier');
  expect(await callsOf('how do they feel?')).toEqual([search('the courier'), { name: 'detect_sentiment' }]);
  await callsOf('search tickets.csv for the grinder, top 20');
  expect(await callsOf('how do they feel?')).toEqual([{ name: 'detect_sentiment' }]);
});

test.each([
  'how many in tickets.csv mention tea or coffee but not milk',
  'who in tickets.csv talks about the grinder the most?',
  'tickets.csv: do people like the beans more than the grinder?',
  'tickets.csv: are people happier with the app than with the website',
])('%s is asked about', async (request) => expect(await chat()(request)).toEqual([]));

test('a row is picked by its id', async () => {
  const path = csvFile(
    Array.from({ length: 60 }, (_, row) => ({ id: 101 + row, title: `The app fails in way ${row}` })),
  );
  expect(await argumentsAfter(path, 'describe it', 'show me issue 150')).toEqual({ where: ['id=150'] });
  expect(await argumentsAfter(path, 'describe it', 'show me issues 150 and 136')).toEqual({ where: ['id=150|136'] });
});
