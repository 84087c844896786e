import { expect, test } from 'vitest';
import { adjustedMutualInformation } from '../../src/ml/metrics/mutual-information.ts';
import { loadStemmer } from '../../src/text/stems.ts';
import { FUNCTION_WORDS } from '../../src/text/stop-words.ts';
import { readCsv, TICKETS } from '../support/files.ts';
import { callTool } from '../support/run.ts';
import { FRENCH, tickets, ticketsAbout } from '../support/texts.ts';

const find = (args) => callTool('find_topics', args);
const topicsOf = (result) => readCsv(result.output).map(({ topic }) => topic);
const sizes = (result) => result.topics.map(({ size }) => size);

test('finds the subjects of the example tickets, and accounts for every row', async () => {
  const result = await find({ path: TICKETS });
  expect(
    adjustedMutualInformation(
      topicsOf(result),
      tickets.map(({ about }) => about),
    ),
  ).toBeGreaterThan(0.8);
  expect(result.skipped).toEqual({ blank: 2, non_answer: 4 });
  expect(sizes(result).reduce((a, b) => a + b) + result.no_topic).toBe(354);
  const rows = readCsv(result.output);
  for (const { topic, size, examples } of result.topics) {
    expect(rows.filter((row) => row.topic === `${topic}`)).toHaveLength(size);
    expect(rows[examples[0].source_row - 1].topic).toBe(`${topic}`);
  }
  expect(result.topics.map(({ label }) => label).join('|')).toMatch(/grinder/i);
});

test('labels are phrases, keywords are words of substance, and no two labels are alike', async () => {
  const stem = await loadStemmer('en');
  const list = readCsv((await find({ path: TICKETS, topics: 40 })).topics_table);
  const stemsOf = (text) => text.toLowerCase().split(/,? /).map(stem);
  for (const { topic_label, keywords } of list) {
    expect(topic_label).toMatch(/^[^,]{2,45}$/);
    expect(topic_label).not.toMatch(/\b(?:the|a|of|to|and|is|my)$/i);
    expect(keywords.split(', ').filter((word) => FUNCTION_WORDS.has(word))).toEqual([]);
    for (const text of [topic_label, keywords]) expect(stemsOf(text)).toEqual([...new Set(stemsOf(text))]);
  }
  expect(new Set(list.map(({ topic_label }) => stemsOf(topic_label).sort().join())).size).toBe(40);
});

test.each([1, 2, 7, 25])('topics: %i gives exactly that many', async (topics) => {
  expect(new Set(topicsOf(await find({ path: TICKETS, topics })).filter((topic) => topic && topic !== '-1')).size).toBe(
    topics,
  );
});

test('more topics than texts is refused, and min_size holds', async () => {
  await expect(find({ texts: ['one thing', 'One thing.', 'another'], topics: 3 })).rejects.toThrow(
    'only 2 different texts',
  );
  expect(Math.min(...sizes(await find({ path: TICKETS, min_size: 40 })))).toBeGreaterThanOrEqual(40);
});

test('0, 1, 5 and 30 rows give sensible answers', async () => {
  expect(await find({ texts: [] })).toMatchObject({ rows: 0, topics: [] });
  expect((await find({ texts: ['The grinder is jammed.'] })).topics).toMatchObject([
    { size: 1, label: 'Grinder jammed' },
  ]);
  expect(topicsOf(await find({ texts: [...ticketsAbout('login', 3), ...ticketsAbout('grinder', 2)] }))).toEqual([
    '0',
    '0',
    '0',
    '1',
    '1',
  ]);
  const subjects = ['login', 'grinder', 'delivery'];
  const thirty = await find({ texts: subjects.flatMap((about) => ticketsAbout(about, 10)) });
  expect(
    adjustedMutualInformation(
      topicsOf(thirty),
      subjects.flatMap((about) => Array(10).fill(about)),
    ),
  ).toBeGreaterThan(0.75);
});

test('repeats keep their counts and move no other row, and a stray row gets no topic', async () => {
  const texts = [...ticketsAbout('login'), ...ticketsAbout('grinder'), 'Glaciers carve deep valleys.'];
  const plain = topicsOf(await find({ texts }));
  expect(plain.at(-1)).toBe('-1');
  const repeated = await find({ texts: [...texts, ...Array(200).fill(texts[0])] });
  expect(adjustedMutualInformation(topicsOf(repeated).slice(0, texts.length), plain)).toBe(1);
  expect(repeated.topics[0].size).toBeGreaterThan(200);
  expect((await find({ texts: [...texts, ...Array(99).fill(texts.at(-1))] })).topics[0]).toMatchObject({
    size: 100,
    label: expect.stringMatching(/glaciers/i),
  });
});

test('markup, quotations, signatures and traces make neither topics nor keywords', async () => {
  const noise = [
    '<div style="color:red"><a href="https://zebra.example/x">&nbsp;</a></div>',
    '\n\nOn Mon, 4 Mar 2024, Zebra Desk wrote:\n> zebra zebra',
    '\n\nKind regards,\nZebra Ltd',
    '\n{code}zebra(){code}\n    at zebra.Main.run(Main.java:1)',
  ];
  const texts = [...ticketsAbout('login', 20), ...ticketsAbout('grinder', 20)];
  const noisy = await find({ texts: texts.map((text, index) => text + noise[index % 4]) });
  expect(noisy.topics).toEqual((await find({ texts })).topics);
});

test('classic leaves outliers out, and keeps non-answers in', async () => {
  const result = await find({ path: TICKETS, method: 'classic' });
  expect(result.skipped).toEqual({ blank: 2 });
  expect(result.no_topic).toBeGreaterThan(0);
  expect(
    adjustedMutualInformation(
      topicsOf(result),
      tickets.map(({ about }) => about),
    ),
  ).toBeGreaterThan(0.7);
});

test('topics are grouped into themes, which lead and hold every row', async () => {
  const result = await find({ path: TICKETS, topics: 30 });
  expect(result.themes.length).toBeLessThanOrEqual(12);
  expect(result.themes.reduce((sum, { size }) => sum + size, result.no_topic)).toBe(354);
  expect(result.markdown.indexOf('Theme 0')).toBeLessThan(result.markdown.indexOf('Topic 0'));
  expect(
    new Set(
      readCsv(result.output)
        .filter(({ topic }) => Number(topic) >= 0 && topic)
        .map(({ topic, theme }) => `${topic} ${theme}`),
    ).size,
  ).toBe(30);
  expect(readCsv((await find({ path: result.output, topics: 4 })).output)[0]).not.toHaveProperty('theme');
});

test('like keeps numbers and labels, and reports what is new and what shrank', async () => {
  const [login, delivery, billing, grinder] = ['login', 'delivery', 'billing', 'grinder'].map((about) =>
    ticketsAbout(about),
  );
  const first = await find({
    texts: [...login.slice(0, 20), ...delivery.slice(0, 28), ...billing.slice(0, 43)],
    topics: 3,
  });
  const renamed = await callTool('label_topics', { path: first.output, labels: ['0=Money'] });
  const second = await find({
    texts: [...login.slice(20), ...delivery.slice(28), ...billing.slice(43), ...grinder],
    like: renamed.output,
  });
  expect(second.topics.find(({ topic }) => topic === 2).label).toBe(first.topics[2].label);
  expect(second.changes.find(({ change }) => change === 'new')).toMatchObject({
    topic: 3,
    label: expect.stringMatching(/grinder|burr/i),
  });
  expect(second.changes.find(({ change }) => change === 'shrank')).toMatchObject({ topic: 0, label: 'Money' });
  expect(topicsOf(await find({ path: first.output, like: first.output }))).toEqual(topicsOf(first));
});

test('French uses the multilingual encoder, and keeps its accents', async () => {
  const result = await find({ texts: FRENCH, topics: 2 });
  expect(result.encoder).toContain('multilingual');
  expect(result.notes.join()).toContain('French');
  expect(result.topics.map(({ keywords }) => keywords[0]).sort()).toEqual(['colis', 'prélèvement']);
});

test('Chinese and Japanese keywords are words', async () => {
  const keywords = async (texts) => (await find({ texts, topics: 1 })).topics[0].keywords;
  expect((await keywords(['我的密码不对，无法登录', '忘记密码了怎么办', '请帮我修改密码']))[0]).toBe('密码');
  expect((await keywords(['荷物がまだ届いていません', '荷物の配達が遅れています', '荷物はどこにありますか']))[0]).toBe(
    '荷物',
  );
});
