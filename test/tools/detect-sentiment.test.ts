import { expect, test } from 'vitest';
import { csvFile, readCsv } from '../support/files.ts';
import { callTool } from '../support/run.ts';

const feel = async (texts) => readCsv((await callTool('detect_sentiment', { texts })).output);

test('negation and emoji count', async () => {
  const cases = {
    'The hotel was lovely.': 'positive',
    'The hotel was not lovely at all.': 'negative',
    'Honestly not bad, I would go again.': 'positive',
    'The hotel is on Station Road.': 'neutral',
    'Checkout was 👍': 'positive',
    'Checkout was 👎': 'negative',
    '😡😡😡': 'negative',
  };
  const rows = await feel(Object.keys(cases));
  expect(rows.map(({ sentiment }) => sentiment)).toEqual(Object.values(cases));
  expect(Number(rows[0].sentiment_score)).toBeGreaterThan(0.6);
  expect(Number(rows[1].sentiment_score)).toBeLessThan(-0.6);
});

test('sarcasm is not praise', async () => {
  const texts = ['Oh great, another two hour delay. Just what I wanted.', 'Love waking up to no hot water #sarcasm'];
  for (const row of await feel(texts))
    expect(row).toMatchObject({ sentiment: 'negative', feedback_kinds: expect.not.stringContaining('praise') });
});

test('plain praise is not taken for sarcasm', async () => {
  const rows = await feel(['Everything was great', 'Everyone and everything was perfect', 'Nothing, all good.']);
  expect(rows.map(({ sentiment }) => sentiment)).toEqual(Array(3).fill('positive'));
});

test('tells problems, requests, questions and praise apart, and where picks them', async () => {
  const texts = [
    'The search page returns a 502 for queries with an ampersand.',
    'Please add a way to share lists with my family.',
    'What time does the pool open?',
    'Wonderful little bakery, the owner is a delight.',
  ];
  const { output } = await callTool('detect_sentiment', { texts });
  const rows = readCsv(output);
  expect(rows.map(({ feedback_kinds }) => feedback_kinds)).toEqual(['problem', 'request', 'question', 'praise']);
  expect(rows[0].sentiment).not.toBe('positive');
  expect((await callTool('read_rows', { path: output, where: 'feedback_kinds=request' })).page).toMatchObject([
    { source_row: 2 },
  ]);
});

test('a row counts for one topic and against another', async () => {
  const row = (text, ...topics) => ({
    text,
    topic: topics[0],
    topic_label: ['Food', 'Staff'][topics[0]],
    topic_score: 1,
    all_topics: topics.join(';'),
  });
  const path = csvFile([
    row('Great food, rude staff', 0, 1),
    row('The waiter was charming but the soup was cold and bland', 1, 0),
    row('Delicious pasta', 0),
    row('The staff ignored us', 1),
  ]);
  const result = await callTool('detect_sentiment', { path, column: 'text' });
  expect(
    readCsv(result.output)
      .slice(0, 2)
      .map(({ topic_sentiments }) => topic_sentiments),
  ).toEqual(Array(2).fill('positive;negative'));
  expect(result.topics).toMatchObject([
    { label: 'Food', positive: 2, negative: 1 },
    { label: 'Staff', positive: 1, negative: 2 },
  ]);
  expect([result.most_negative[0].label, result.most_positive[0].label]).toEqual(['Staff', 'Food']);
  expect(readCsv(result.topics_table)[0].most_negative).toBe('the soup was cold and bland');

  const sentimentsAfter = async (edit) =>
    readCsv((await callTool('label_topics', { path: result.output, ...edit })).output).map(
      (each) => each.topic_sentiments,
    );
  expect(await sentimentsAfter({ labels: '0=Meals' })).toEqual([
    'positive;negative',
    'positive;negative',
    'positive',
    'negative',
  ]);
  expect(await sentimentsAfter({ merge: '0+1' })).toEqual(['', '', 'positive', 'negative']);
});

test('reads the languages that it knows, and counts the others as skipped', async () => {
  const texts = [
    'Das Zimmer war schmutzig und das Personal unfreundlich.',
    'El hotel es precioso y la comida deliciosa.',
    'Nice place to stay',
    '房间很脏，服务很差。',
  ];
  const result = await callTool('detect_sentiment', { texts });
  expect(readCsv(result.output).map(({ sentiment }) => sentiment)).toEqual(['negative', 'positive', 'positive', '']);
  expect(result.skipped).toEqual({ in_another_language: 1 });
  await expect(callTool('detect_sentiment', { texts: texts.slice(3) })).rejects.toThrow(/Chinese/);
});
