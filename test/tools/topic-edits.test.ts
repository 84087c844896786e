import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { csvFile, folderWith, readCsv, TICKETS } from '../support/files.ts';
import { callTool } from '../support/run.ts';

const find = (args) => callTool('find_topics', args);
const edit = (args) => callTool('label_topics', args);
const listOf = (cell) => cell.split(';').filter(Boolean);
const raises = (row, ...topics) => listOf(row.all_topics).some((topic) => topics.includes(Number(topic)));

let first: Awaited<ReturnType<typeof find>>;
let before: ReturnType<typeof readCsv>;
beforeAll(async () => {
  first = await find({ path: TICKETS });
  before = readCsv(first.output);
});

/** The label of a touched topic's own theme may follow the edit. */
function expectKept(after, ...touched) {
  expect(after).toHaveLength(before.length);
  const themes = touched.map((topic) => String(first.topics[topic].theme));
  const untouched = (rows) =>
    rows
      .filter((_, row) => !raises(before[row], ...touched))
      .map((row) => (themes.includes(row.theme) ? { ...row, theme_label: '' } : row));
  expect(untouched(after)).toEqual(untouched(before));
}

test('renaming changes one name, in every column and in the codebook', async () => {
  const renamed = await edit({ path: first.output, labels: ['1=Money; fees'] });
  const after = readCsv(renamed.output);
  expectKept(after, 1);
  expect(after.map(({ all_topics }) => all_topics)).toEqual(before.map(({ all_topics }) => all_topics));
  for (const row of after.filter((each) => raises(each, 1)))
    expect(listOf(row.all_topic_labels)).toContain('Money, fees');
  expect(readCsv(renamed.topics_table).find(({ topic }) => topic === '1').topic_label).toBe('Money; fees');
});

test('a theme can be renamed', async () => {
  const after = readCsv((await edit({ path: first.output, labels: ['theme 0=Getting it here'] })).output);
  expect(new Set(after.filter(({ theme }) => theme === '0').map(({ theme_label }) => theme_label))).toEqual(
    new Set(['Getting it here']),
  );
});

test.each([[['3+5']], [['5', '3']], [['5+3=Both']]])('merge %j makes one topic of two', async (merge) => {
  const merged = await edit({ path: first.output, merge });
  const after = readCsv(merged.output);
  expectKept(after, 3, 5);
  expect(after.map((row) => raises(row, 3))).toEqual(before.map((row) => raises(row, 3, 5)));
  expect(after.filter((row) => raises(row, 5))).toEqual([]);
  expect(merged).toMatchObject({ merged: [[3, 5]], label_count: first.topic_count - 1 });
  expect(merged.topics[0]).toMatchObject({
    label: merge[0].includes('=') ? 'Both' : first.topics[3].label,
    mentions: after.filter((row) => raises(row, 3)).length,
  });
});

test.each([
  ['3', /two or more/],
  ['3+3', /two or more/],
  ['3+99', /no topic 99/],
])('merge %s is refused', async (merge, message) => {
  await expect(edit({ path: first.output, merge })).rejects.toThrow(message);
});

test.each(['topic=0', 'all_topics=0'])('where %s splits that topic, and gives every row back', async (where) => {
  const split = await find({ path: first.output, where });
  const after = readCsv(split.output);
  const { parts } = split.split;
  expectKept(after, 0);
  expect(parts.length).toBeGreaterThan(1);
  expect(Math.min(...parts)).toBe(first.topic_count);
  expect(after.map((row) => raises(row, ...parts))).toEqual(before.map((row) => raises(row, 0)));
  expect(after.map(({ theme_label }) => theme_label)).toEqual(before.map(({ theme_label }) => theme_label));
  expect((await find({ path: first.output, where, topics: 3 })).split.parts).toHaveLength(3);
});

test('later summaries and maps use the edited table', async () => {
  const { output } = await edit({ path: first.output, merge: ['0+1'], labels: ['1=Orders'] });
  const map = join(folderWith(), 'map.html');
  const again = await find({ path: output, map });
  expect(readCsv(again.output)).toEqual(readCsv(output));
  expect(again.topics[0]).toMatchObject({ topic: 0, label: 'Orders' });
  expect(readFileSync(map, 'utf8')).toContain('"label":"Orders"');
  const chats = await find({ path: output, where: 'channel=chat' });
  expect(readCsv(chats.output)).toEqual(readCsv(output).filter(({ channel }) => channel === 'chat'));
});

test('a row that was corrected in a spreadsheet, and saved under a new name, stays corrected', async () => {
  const row = before.findIndex(({ all_topics }) => all_topics === '0');
  const path = csvFile(before.with(row, { ...before[row], topic: '4' }));
  const after = readCsv((await find({ path, column: ['subject', 'body'] })).output);
  expect(after[row]).toMatchObject({ topic: '4', all_topics: '4', topic_label: first.topics[4].label });
  expect(after.toSpliced(row, 1)).toEqual(before.toSpliced(row, 1));
});

test('the rows with no topic are looked at afresh', async () => {
  const rows = before.map((row) => (row.topic === '0' ? { ...row, topic: '-1', all_topics: '' } : row));
  const result = await find({ path: csvFile(rows), column: ['subject', 'body'], where: 'topic=-1' });
  expect(result.coverage).toBeGreaterThan(0.8);
});

test("another label typed on one row moves that row, to a new topic if it is no topic's", async () => {
  const [one, two] = [...before.keys()].filter((row) => before[row].all_topics === '0');
  const edited = before
    .with(one, { ...before[one], topic_label: first.topics[2].label })
    .with(two, { ...before[two], topic_label: 'Praise' });
  const after = readCsv((await edit({ path: csvFile(edited), column: ['subject', 'body'], labels: '1=Money' })).output);
  expect([after[one], after[two]]).toMatchObject([
    { topic: '2', all_topics: '2' },
    { topic: `${first.topic_count}`, topic_label: 'Praise', theme: before[two].theme },
  ]);
});

test('like gives the parts of a split topic about as often as they were given', async () => {
  const [early, late] = [0, 1].map((side) => csvFile(readCsv(TICKETS).filter((_, row) => row % 2 === side)));
  const split = await find({ path: (await find({ path: early })).output, where: 'topic=0', topics: 3 });
  const next = await find({ path: late, like: split.output });
  const mentions = ({ topics }) =>
    topics.filter(({ topic }) => split.split.parts.includes(topic)).reduce((sum, each) => sum + each.mentions, 0);
  expect(mentions(next) / mentions(split)).toBeGreaterThan(0.6);
  expect(mentions(next) / mentions(split)).toBeLessThan(1.5);
});

test('edits last for a user who has a default encoder', async () => {
  const { output } = await edit({ path: first.output, labels: ['0=Orders'] });
  const again = await callTool('find_topics', { path: output }, { encoder: first.encoder });
  expect(again.topics[0].label).toBe('Orders');
});

test('a merged topic keeps the name that the user gave one of its parts', async () => {
  const renamed = await edit({ path: first.output, labels: ['5=Mine'] });
  const merged = await edit({ path: renamed.output, merge: ['3+5'] });
  expect(merged.topics[0]).toMatchObject({ topics: [3], label: 'Mine' });
});

test('removing a topic keeps every row, and the other topics that each raised', async () => {
  const result = await edit({ path: first.output, remove: [1] });
  const after = readCsv(result.output);
  expectKept(after, 1);
  const others = before.map(({ all_topics }) => listOf(all_topics).filter((topic) => topic !== '1'));
  expect(after.map(({ all_topics }) => listOf(all_topics))).toEqual(others);
  expect(after.map(({ topic }) => topic)).toEqual(before.map(({ topic }, row) => others[row][0] ?? (topic && '-1')));
  expect(result).toMatchObject({ removed: [1], label_count: first.topic_count - 1 });
});

test('the last topic cannot be removed', async () => {
  const remove = Array.from({ length: first.topic_count }, (_, topic) => topic);
  await expect(edit({ path: first.output, remove })).rejects.toThrow('every topic');
});

test('a word that every JavaScript object has is a word like any other', async () => {
  const rows = Array.from({ length: 40 }, (_, row) => ({
    text: row % 2 ? `The constructor throws an error on line ${row}` : `The __proto__ key is lost in test ${row}`,
  }));
  const { topics } = await find({ path: csvFile(rows), topics: 2 });
  expect(topics.flatMap(({ keywords }) => keywords).join()).toContain('constructor');
});

test('a topic that is added has the rows that a search counts, and takes no topic from any', async () => {
  const added = await edit({ path: first.output, add: ['Grinders=grinder'] });
  const after = readCsv(added.output);
  const found = readCsv((await callTool('search_texts', { path: TICKETS, query: 'grinder', all: true })).output);
  expect(added.added).toEqual([first.topic_count]);
  expect(added.topics[0]).toMatchObject({ label: 'Grinders', mentions: found.length });
  const idsOf = (rows) => rows.map(({ id }) => id).sort();
  expect(idsOf(after.filter((row) => raises(row, first.topic_count)))).toEqual(idsOf(found));
  for (const [place, row] of after.entries())
    expect(listOf(row.all_topics)).toEqual(expect.arrayContaining(listOf(before[place].all_topics)));
  expect(readCsv(added.topics_table).find(({ topic_label }) => topic_label === 'Grinders').theme).toMatch(/^\d+$/);
});

test('a topic is not added under a name that is taken, or with no rows', async () => {
  await expect(edit({ path: first.output, add: [first.topics[1].label] })).rejects.toThrow('already called');
  await expect(edit({ path: first.output, add: ['ZX_90210'] })).rejects.toThrow('No row is about');
});
