import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plan } from '../../src/agent/planner/planner.ts';
import { partsOf } from '../../src/agent/request/conditions/condition.ts';
import { digestOf, gatherExamples } from '../../src/agent/request/learning/examples.ts';
import { readChoices, readShipped } from '../../src/agent/request/learning/shipped.ts';
import { periodName } from '../../src/tables/dates.ts';
import { readManifest } from '../../src/tools/manifest.ts';
import { newChat, openSession } from '../support/agent.ts';
import { csvFile, fileWith, folderWith, TICKETS } from '../support/files.ts';

const [GOOD, BETTER] = ['What was good about your visit?', 'What could we have done better?'];
const PRAISE = ['The nurses were kind to me', 'I was seen without any delay', 'The ward was clean and quiet'];
const WISHES = ['There should be more parking', 'Please answer the phone sooner', 'The food could be much warmer'];
const survey = csvFile(
  Array.from({ length: 60 }, (_, row) => ({
    [GOOD]: `${PRAISE[row % 3]} on day ${row}`,
    [BETTER]: `${WISHES[row % 3]} on day ${row}`,
  })),
);
const folder = folderWith({ 'tickets.csv': readFileSync(TICKETS, 'utf8'), 'survey.csv': readFileSync(survey, 'utf8') });
const tools = readManifest().map((tool) => ({ ...tool, schema: tool.input }));
const now = new Date();
const lastMonth = periodName(Date.UTC(now.getFullYear(), now.getMonth() - 1), 'month');

/** The first call that a request leads to, without running it. */
async function callFor(text, given = tools) {
  const { message } = await plan([{ role: 'user', text }], given, { access: { base: folder }, progress: () => {} });
  const [call] = message.calls;
  return call ? { name: call.name, ...call.arguments } : message.text;
}

test('the shipped lessons are of the examples as they stand', () => {
  expect(readShipped().digest, 'Run: npm run train -- requests').toBe(digestOf(gatherExamples(tools)));
  for (const name of ['guesses', 'readings']) expect(readChoices(name).digest).toBe(readShipped().digest);
});

test.each([
  ['how many did not come from email', 'read_rows', { where: ['channel!=email'] }],
  ['topics except the email ones', 'find_topics', { where: ['channel!=email'] }],
  ['show those from email or chat', 'read_rows', { where: ['channel=email|chat'] }],
  ['how many are from last month', 'read_rows', { where: [`created=${lastMonth}`] }],
  ['list the rows, excluding chat', 'read_rows', { where: ['channel!=chat'] }],
  ['show rows with a rating between 2 and 4', 'read_rows', { where: ['rating>=2', 'rating<=4'] }],
  ['show just the 1 and 2 star reviews', 'read_rows', { where: ['rating=1|2'] }],
  ['show twenty five rows', 'read_rows', { limit: 25 }],
  ["find the topics but don't draw a map", 'find_topics', {}],
  ['make an interactive topic map', 'find_topics', { map: 'tickets-map.html' }],
  ['count by channel and rating', 'read_rows', { group_by: ['channel', 'rating'] }],
  [
    'how many came in between 10 and 20 April 2026',
    'read_rows',
    { where: ['created>=2026-04-10', 'created<=2026-04-20'] },
  ],
  ['how many are neither email nor rated 5', 'read_rows', { where: ['channel!=email', 'rating!=5'] }],
  ['count the email, no wait, chat ones', 'read_rows', { where: ['channel=chat'] }],
  ['how many mention refunds', 'search_texts', { query: 'refunds', all: true }],
  ['what are the top complaints?', 'detect_sentiment', {}],
  ['write this up as a one page report', 'write_report', { out: 'tickets-report.html', one_page: true }],
  ['a report in Word on all but chat', 'write_report', { out: 'tickets-report.docx', where: ['channel!=chat'] }],
  [
    'write a report called Email review 2026',
    'write_report',
    { out: 'tickets-report.html', title: 'Email review 2026' },
  ],
  ['write a report by channel to board.html', 'write_report', { out: 'board.html', by: ['channel'] }],
  ['count them with chat taken out', 'read_rows', { where: ['channel!=chat'] }],
  ['count them, and disregard chat', 'read_rows', { where: ['channel!=chat'] }],
  ['count them, nothing older than 1 June 2026', 'read_rows', { where: ['created>=2026-06-01'] }],
  ['count the ones who put 4 or 5', 'read_rows', { where: ['rating=4|5'] }],
  ['count from 4 to 17 May', 'read_rows', { where: ['created>=2026-05-04', 'created<=2026-05-17'] }],
  ['count from 2 until 4 stars', 'read_rows', { where: ['rating>=2', 'rating<=4'] }],
  ['do email and chat differ', 'compare_groups', { by: 'channel', where: ['channel=email|chat'] }],
])('%s', async (request, name, args) => {
  expect(await callFor(`tickets.csv: ${request}`)).toEqual({ name, path: 'tickets.csv', ...args });
});

test.each([
  ['show the tickets from Portugal in tickets.csv', 'Portugal'],
  ['how many in tickets.csv are from email or rated 1', '“or” between two columns'],
  ['how many tickets in Payments are rated 1 in tickets.csv', 'Payments'],
  ['what is the median rating in tickets.csv', 'no other statistic'],
  ['find the rows of tickets.csv about fees but not exchange rates', 'leave out another'],
  ['make a PDF report of tickets.csv', 'cannot write a PDF'],
  [`count tickets.csv ${'and so on '.repeat(100)}`, 'too long'],
])('what it cannot do, it says and does not guess: %#', async (request, reason) => {
  expect(await callFor(request)).toContain(reason);
});

test('negating, widening or dropping a condition changes the call', async () => {
  const conditions = [
    { plain: 'from email', negated: 'not from email', widened: 'from email or chat' },
    { plain: 'from chat', negated: 'except chat', widened: 'from chat or web form' },
    { plain: 'rated 1', negated: 'not rated 1', widened: 'rated 1 or 2' },
    { plain: 'with a rating under 3', negated: 'with a rating not under 3', widened: 'with a rating under 4' },
    { plain: 'from March 2026', negated: 'excluding March 2026', widened: 'from March to May 2026' },
  ];
  const jobs = [
    'count the tickets',
    'show me the tickets',
    'find the topics of the tickets',
    'find duplicates among the tickets',
    'what is the sentiment of the tickets',
  ];
  const property = fc.asyncProperty(
    fc.constantFrom(...jobs),
    fc.constantFrom(...conditions),
    fc.boolean(),
    async (job, condition, isFileFirst) => {
      const requests = ['', ...Object.values(condition)].map((each) =>
        isFileFirst ? `In tickets.csv, ${job} ${each}` : `${job} ${each} in tickets.csv`,
      );
      const calls = await Promise.all(requests.map((request) => callFor(request)));
      expect(calls.map(({ name }) => name)).toEqual(calls.map(() => expect.stringMatching(calls[0].name)));
      expect(new Set(calls.map(({ where }) => String(where))).size).toBe(requests.length);
    },
  );
  await fc.assert(property);
});

test("a plugin's marked examples teach its arguments", async () => {
  const schema = {
    type: 'object',
    properties: { city: { type: 'string' }, days: { type: 'integer' } },
    required: ['city'],
  };
  const examples = [
    'weather forecast for [Oslo](city)',
    'will it rain in [Lima](city) in the next [3](days) days',
    'what is the weather like in [Cairo](city)',
    '[5](days) day forecast for [Porto](city)',
  ];
  const forecast = { name: 'sky__forecast', description: 'Forecast the weather.', schema, examples, plugin: 'sky' };
  expect(await callFor('4 day weather forecast for Quito', [...tools, forecast])).toEqual({
    name: 'sky__forecast',
    city: 'Quito',
    days: 4,
  });
  expect(await callFor('count tickets.csv by channel', [...tools, forecast])).toMatchObject({ name: 'read_rows' });
});

test('follow-ups edit the rows in hand, and each answer says how it was read', async () => {
  const { ask } = newChat(folder);
  const opening = async (request) => (await ask(request)).answer.split('\n')[0];
  expect(await opening('how many in tickets.csv came from email?')).toBe(
    '*Read as: count the rows in tickets.csv, where channel is email.*',
  );
  expect(await opening('only those rated 1')).toContain('where channel is email and rating is 1');
  expect(await opening('and chat too')).toContain('rating is 1 and channel is email or chat');
  expect(await opening('no, I mean web form')).toMatch(/count the rows .*channel is web form/);
  expect(await opening('no, on the whole file')).toContain('in all of tickets.csv');
  await ask('find tickets about refunds');
  expect((await ask('so how many is that in total?')).calls).toMatchObject([
    { name: 'search_texts', arguments: { query: 'refunds', all: true } },
  ]);
  expect((await ask('has this been filed before? "The app closes with ERR_4012"')).calls).toMatchObject([
    { name: 'find_duplicates', arguments: { texts: ['The app closes with ERR_4012'], against: 'tickets.csv' } },
  ]);
});

test('topics are found when needed, and edits to them last', async () => {
  const { ask } = newChat(folder);
  expect((await ask('count tickets.csv by topic and channel')).calls.map(({ name }) => name)).toEqual([
    'find_topics',
    'read_rows',
  ]);
  expect((await ask('merge topics 3 and 5')).calls).toMatchObject([
    { name: 'label_topics', arguments: { merge: ['3+5'] } },
  ]);
  expect((await ask('rename Zebras to Horses')).calls).toEqual([]);
  await ask('call topic 1 Billing');
  expect((await ask('rename Billing to Payments')).calls).toMatchObject([{ arguments: { labels: ['1=Payments'] } }]);
  await ask('rename topic 0 to Late parcels');
  const summary = await ask('summarize topic 0');
  expect(summary.calls).toMatchObject([{ name: 'read_rows', arguments: { where: ['topic=0'] } }]);
  expect(summary.answer).toContain('Read as: summarise the rows');
  expect((await ask('go back to all the topics')).answer).toContain('Late parcels');
  await ask('show me three from topic 1');
  const report = await ask('write this up');
  expect(report.answer).toMatch(/on all of tickets\.csv[\s\S]*Late parcels/);
  expect((await ask('and save it as a Word file')).calls).toMatchObject([
    { name: 'write_report', arguments: { out: 'tickets-report.docx' } },
  ]);
  const { answer } = await ask('give the topics better names');
  expect(answer).toContain('needs a language model');
  expect(answer).not.toContain('```');
  expect((await ask('what are the top complaints?')).calls).toMatchObject([
    { name: 'find_topics', arguments: { where: ['feedback_kinds=problem'] } },
  ]);
});

test('the text column is asked for once, and a new request is no answer to that', async () => {
  const { ask } = newChat(folder);
  expect((await ask('what are the topics in survey.csv?')).answer).toContain('Which column');
  expect((await ask('how many rows are there?')).results).toMatchObject([{ result: { rows: 60 } }]);
  await ask('find duplicates');
  const columnRead = async (request) => (await ask(request)).results.at(-1).result.text_columns;
  expect(await columnRead(BETTER)).toEqual([BETTER]);
  expect(await columnRead('what are the topics?')).toEqual([BETTER]);
  expect(await columnRead('no, use the other column')).toEqual([GOOD]);
});

test('a question that is waiting survives a resumed chat', async () => {
  const first = openSession({ folder });
  await first.ask('show the tickets from Portugal in tickets.csv');
  const second = openSession({ folder });
  await second.session.restore(JSON.parse(JSON.stringify(first.session.messages)));
  expect((await second.ask('yes')).calls).toMatchObject([{ name: 'read_rows', arguments: { path: 'tickets.csv' } }]);
});

test('a saved codebook is applied, and never becomes the file in hand', async () => {
  const { ask } = openSession({ folder: folderWith({ 'tickets.csv': readFileSync(TICKETS, 'utf8') }) });
  await ask('what are the topics in tickets.csv?');
  expect((await ask('rename topic 3 to Getting through on 111')).calls).toMatchObject([
    { arguments: { labels: ['3=Getting through on 111'] } },
  ]);
  expect((await ask('save the codebook as codes.csv')).answer).toMatch(/Saved \d+ rows as `codes.csv`/);
  expect((await ask('apply codes.csv to just the chat rows')).calls).toMatchObject([
    { name: 'classify_texts', arguments: { codebook: 'codes.csv', where: ['channel=chat'] } },
  ]);
  expect((await ask('count everything by trust')).calls.filter(({ arguments: args }) => !args.group_by)).toEqual([]);
});

test("one question's rows are not the next one's", async () => {
  const { ask } = newChat(folder);
  await ask('what are the top complaints in tickets.csv?');
  expect((await ask('is anything on the rise?')).answer).toMatch(/^\*Read as: [^\n]+ in all of tickets.csv/);
  await ask('show me the rows rated 1');
  expect((await ask('which channel is more negative?')).answer).toMatch(
    /^\*Read as: [^\n]*sentiment[^\n]* in all of tickets.csv/,
  );
});

test.each([
  ['Score (1=bad, 5=good)<=2', { column: 'Score (1=bad, 5=good)', operator: '<=', values: ['2'] }],
  ['plan=Pro (yearly)|Free', { column: 'plan', operator: '=', values: ['Pro (yearly)', 'Free'] }],
  ['age=<18', { column: 'age', operator: '=', values: ['<18'] }],
])('the parts of %s', (filter, parts) => expect(partsOf(filter)).toEqual(parts));

test("a condition narrows a list, and a topic's number is not carried to other rows", async () => {
  const { ask } = newChat(folder);
  const opening = async (text) => (await ask(text)).answer.split('\n')[0];
  await ask('how many tickets in tickets.csv are from email or chat');
  expect(await opening('but not chat')).toContain('channel is email or chat and channel is not chat');
  await ask('find the topics in the email tickets');
  await ask('how many are in topic 0');
  expect(await opening('and for chat instead')).toContain('found in other rows');
});

test('"those" are the rows of a search that was only asked about', async () => {
  const { ask } = newChat(folder);
  expect((await ask('how many tickets from Portugal in tickets.csv mention refunds')).calls).toEqual([]);
  expect((await ask('count those by channel')).answer).toContain('the text is about “refunds”');
});

test('talk around a request picks no rows unasked, and a condition beside it still does', async () => {
  expect(await callFor('We meet in 10 minutes, not tomorrow. Could you count tickets.csv by rating?')).toEqual({
    name: 'read_rows',
    path: 'tickets.csv',
    group_by: ['rating'],
  });
  const beside = await callFor('The chat team is nervous about this year. Could you count tickets.csv by rating?');
  expect(beside.where).toBeUndefined();
  expect(JSON.stringify(beside)).toContain('rating');
  expect(
    await callFor('Morning! I run the email desk, so what are the topics in tickets.csv? Email only, please.'),
  ).toEqual({
    name: 'find_topics',
    path: 'tickets.csv',
    where: ['channel=email'],
  });
});

const orders = csvFile(
  Array.from({ length: 120 }, (_, row) => ({
    product: ['Nova 2', 'Nova 3', 'Brick'][row % 3],
    country: ['Canada', 'India'][row % 2],
    resolved: row % 5 ? 'yes' : 'no',
    price: 200 + 10 * row,
    score: 1 + (row % 5),
    comment: `${WISHES[row % 3]} on day ${row}`,
  })),
);

test.each([
  ['how many are unresolved', { where: ['resolved=no'] }],
  ['how many were never resolved', { where: ['resolved=no'] }],
  ['count the Novas', { where: ['product=Nova 2|Nova 3'] }],
  ['count the Canadian ones', { where: ['country=Canada'] }],
  ['count those under 500', { where: ['price<500'] }],
  ['how many gave 1 out of 5', { where: ['score=1'] }],
  ['average score for each model', { group_by: ['product'], mean: 'score' }],
  ['count all 120 by country', { group_by: ['country'] }],
])('a column or a value that is not named outright: %s', async (request, args) => {
  expect(await callFor(`${orders}: ${request}`)).toEqual({ name: 'read_rows', path: orders, ...args });
});

test('a follow-up does not run without a condition that was asked about', async () => {
  const { ask } = newChat(folder);
  await ask('count the tickets from Portugal in tickets.csv by channel');
  expect((await ask('by rating instead')).calls).toEqual([]);
  expect((await ask('yes')).calls).toMatchObject([{ arguments: { group_by: ['rating'] } }]);
});

test.each([
  ['compare topics by rating where rating < 5', { name: 'compare_groups', by: 'rating', where: ['rating<5'] }],
  ['which topics go with rating, only where rating is 4 or less?', { by: 'rating', where: ['rating<=4'] }],
])('a condition on the column that is compared is kept: %s', async (request, call) => {
  expect(await callFor(`tickets.csv: ${request}`)).toMatchObject(call);
});

test("a request's only condition is kept, and how groups feel is their sentiment", async () => {
  const { ask } = newChat(folder);
  await ask('count tickets.csv by channel');
  expect((await ask('Show me 15 complaints from the whole file')).answer).toMatch(
    /^\*Read as: show 15 rows[^\n]*problem/,
  );
  expect((await ask('Who differs? Do the channels feel differently?')).answer).toMatch(/^[^\n]*sentiment by channel/);
});

test("a file's name may also be what is searched for", async () => {
  const path = fileWith('refunds.csv', readFileSync(TICKETS, 'utf8'));
  expect(await callFor(`how many in ${path} mention refunds`)).toMatchObject({ query: 'refunds', all: true });
});

test('how people feel about a subject is more than a search for it', async () => {
  const { calls } = await openSession({ folder }).ask('tickets.csv: how do people feel about refunds');
  expect(calls.map(({ name }) => name)).toEqual(['search_texts', 'detect_sentiment']);
});

test('what an aside names can be left out by the request', async () => {
  expect(await callFor('4 and 5 must be test codes. Leave those out and count tickets.csv by channel')).toMatchObject({
    where: ['rating!=4|5'],
  });
});

test.each([
  ["Which sense of 'charge' is meant in 'they charged my card twice'?", 'they charged my card twice'],
  ['what does charge mean in "they charged my card twice"', 'they charged my card twice'],
  ["what are the senses of 'charge'?", undefined],
])('"%s" keeps a word apart from its sentence', async (request, context) => {
  const [call] = (await openSession().ask(request)).calls;
  expect([call.name, call.arguments.words, call.arguments.context]).toEqual([
    'measure_ambiguity',
    ['en:charge'],
    context,
  ]);
});
