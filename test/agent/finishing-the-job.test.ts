// What the user has named, corrected or agreed to must reach the answers after it, and the document.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { newChat } from '../support/agent.ts';
import { folderWith, readCsv, TICKETS } from '../support/files.ts';

const CONTENT = readFileSync(TICKETS, 'utf8');
const FOLDER = folderWith({ 'tickets.csv': CONTENT, 'shop-notes.csv': CONTENT });

function chat() {
  const { ask } = newChat(FOLDER);
  return async (request) => {
    const { calls, results, answer } = await ask(request);
    return { args: calls.at(-1)?.arguments, result: results.at(-1)?.result, answer };
  };
}
const labelsIn = ({ topics_table }) => readCsv(topics_table).map(({ topic_label }) => topic_label);

test.each([
  ['how many rows are in the ticket file?', 'tickets.csv'],
  ['shop notes: count by channel', 'shop-notes.csv'],
])('“%s” names its file', async (request, path) => expect((await chat()(request)).args.path).toBe(path));

test('the tables in the folder are offered, and one is taken by its number', async () => {
  const ask = chat();
  expect((await ask('what are the main topics?')).answer).toContain('2. tickets.csv');
  expect((await ask('2')).args.path).toBe('tickets.csv');
});

test.each(['yeah fine', 'ok, go ahead', 'that was a yes'])('“%s” is a yes', async (assent) => {
  const ask = chat();
  await ask('count the rows in tickets.csv by channel for Germany');
  expect((await ask(assent)).args.group_by).toEqual(['channel']);
});

test('pairs are merged apart, and a name that was given picks its rows', async () => {
  const ask = chat();
  await ask('what do people raise in tickets.csv?');
  expect((await ask('combine 1+2, 3+4 and 5+6')).args.merge).toEqual(['1+2', '3+4', '5+6']);
  await ask('rename topic 0 to Breakdowns');
  expect((await ask('Breakdowns by channel')).args).toMatchObject({ where: ['topic=0'], group_by: ['channel'] });
});

test('a topic is added for a subject or for a search, and a group keeps the same topics', async () => {
  const ask = chat();
  await ask('what do people raise in tickets.csv?');
  const whole = labelsIn((await ask('what do people raise in tickets.csv?')).result);
  expect(whole).toEqual(expect.arrayContaining(labelsIn((await ask('and just the chat ones?')).result)));
  expect((await ask('add a topic for vouchers')).args.add).toEqual(['vouchers']);
  await ask('how many in the whole file mention the grinder?');
  expect((await ask('make those a topic called Machines')).args.add[0]).toMatch(/^Machines=(?:the )?grinder$/);
});

test('corrected topics outlast a side question, and reach a report on the whole file', async () => {
  const ask = chat();
  await ask('top complaints in tickets.csv');
  await ask('rename topic 0 to Parcels');
  await ask('sentiment by channel for the whole file');
  expect(labelsIn((await ask('top complaints')).result)).toContain('Parcels');
  const { result } = await ask('write a report on the whole file, with no quotes');
  expect([result.rows, labelsIn(result).includes('Parcels')]).toEqual([360, true]);
});

test("the user's own labels are what the sentiment and the report go by", async () => {
  const ask = chat();
  await ask('sort tickets.csv into delivery, payment and coffee');
  expect((await ask('how do they feel about each?')).args.group_by).toEqual(['predicted_label', 'sentiment']);
  expect(labelsIn((await ask('write this up')).result).sort()).toEqual(['coffee', 'delivery', 'payment']);
});

test('"the 1s and 2s" that are left out are no dates', async () => {
  const { args } = await chat()('average rating by channel in tickets.csv, ignore the 1s and 2s');
  expect(args.where).toEqual(['rating!=1|2']);
});

test('another subject keeps the grouping, and a count that stands alone leaves the search behind', async () => {
  const ask = chat();
  await ask('how many in tickets.csv mention refunds by channel');
  expect((await ask('and crashes?')).args.group_by).toEqual(['channel']);
  expect((await ask('how many gave a 4 or 5')).args).toEqual({ path: 'tickets.csv', where: ['rating=4|5'] });
});

test('one more label joins the others, and the quotes are taken out of a report', async () => {
  const ask = chat();
  await ask('sort tickets.csv into login, invoices and shipping');
  expect((await ask('add a refunds bucket too')).args.labels).toEqual(['login', 'invoices', 'shipping', 'refunds']);
  await ask('word report please');
  expect((await ask('leave the quotes out')).args.without_quotes).toBe(true);
});
