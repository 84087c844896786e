import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { csvFile, readCsv, TICKETS } from '../support/files.ts';
import { callTool } from '../support/run.ts';
import { FEEDBACK, FRENCH, MIXED_FEEDBACK, ticketsAbout } from '../support/texts.ts';

const find = (args) => callTool('find_topics', args);
const texts = MIXED_FEEDBACK.map(({ text }) => text);
const listOf = (cell) => cell.split(';').filter(Boolean);

/** Each row's topics by the name of the subject whose first line has that topic. */
function subjectsIn(rows) {
  const names = new Map(Object.keys(FEEDBACK).map((subject, place) => [rows[10 * place].topic, subject]));
  return rows.map(({ all_topics }) =>
    listOf(all_topics)
      .map((topic) => names.get(topic))
      .sort(),
  );
}
const TRUE_SUBJECTS = MIXED_FEEDBACK.map(({ about }) => about.toSorted());

describe('several subjects a row', () => {
  test('a row has every subject that it raises, and the summary counts mentions', async () => {
    const result = await find({ texts });
    const rows = readCsv(result.output);
    expect(subjectsIn(rows)).toEqual(TRUE_SUBJECTS);
    expect(rows.map(({ topic }) => topic)).toEqual(rows.map(({ all_topics }) => listOf(all_topics)[0]));
    expect(result.topics.map(({ mentions }) => mentions)).toEqual([20, 20, 20]);
    expect(result.coverage).toBe(1);
    expect(result.markdown).toMatch(/more than 100%[\s\S]*20 mentions \(44\.4%\)/);
  });

  test('a quote is the clause that raised the topic', async () => {
    const { topics_table, output } = await find({ texts });
    const rows = readCsv(output);
    for (const { topic, examples } of readCsv(topics_table)) {
      const subject = Object.keys(FEEDBACK).find((_, place) => rows[10 * place].topic === topic);
      const lines = FEEDBACK[subject].map((line) => line.toLowerCase());
      for (const example of examples.split('\n')) expect(lines).toContain(example.toLowerCase().replace(/[.,]$/, ''));
    }
  });

  test('where and group_by take any member of a list', async () => {
    const { output, topics } = await find({ texts });
    const read = (args) => callTool('read_rows', { path: output, ...args });
    expect((await read({ where: ['all_topics=1'] })).rows).toBe(20);
    expect((await read({ where: ['all_topics!=1'] })).rows).toBe(25);
    expect((await read({ where: ['all_topics=0', 'all_topics=2'] })).rows).toBe(5);
    expect((await read({ group_by: ['all_topics'] })).groups).toMatchObject(
      topics.map(({ topic, label }) => ({ value: `${topic}`, label, count: 20 })),
    );
  });

  test('the order of the rows changes nothing', async () => {
    const answers = async (given) =>
      readCsv((await find({ texts: given })).output)
        .map(({ source_row: _, ...row }) => JSON.stringify(row))
        .sort();
    const expected = await answers(texts);
    await fc.assert(
      fc.asyncProperty(fc.shuffledSubarray(texts, { minLength: texts.length }), async (shuffled) => {
        expect(await answers(shuffled)).toEqual(expected);
      }),
      { seed: 17, numRuns: 3 },
    );
  });

  test('themes count a row once, however many of their topics it raises', async () => {
    const result = await find({ path: TICKETS });
    const rows = readCsv(result.output);
    expect(result.themes.length).toBeGreaterThan(2);
    for (const { theme, mentions } of result.themes)
      expect(rows.filter(({ all_themes }) => listOf(all_themes).includes(`${theme}`))).toHaveLength(mentions);
  });
});

describe('what is no topic', () => {
  const PRODUCTS = ['Nimbus kettle', 'Orbit headphones', 'Tundra backpack'];
  const productOf = (row) => PRODUCTS[row % 3];
  const lines = Object.values(FEEDBACK).flat();

  test.each([
    ['a column names', (text, row) => ({ text: `${text} for the ${productOf(row)}`, product: productOf(row) })],
    ['only the texts name', (text, row) => ({ text: `${text} for the ${productOf(row).split(' ')[0]}` })],
  ])('products that %s', async (_, toRow) => {
    const result = await find({ path: csvFile(lines.map(toRow)), column: 'text' });
    expect(subjectsIn(readCsv(result.output))).toEqual(TRUE_SUBJECTS.slice(0, 30));
    expect(JSON.stringify(result.topics.map(({ label, keywords }) => [label, keywords]))).not.toMatch(/nimbus|orbit/i);
    expect(result.notes.join()).toContain('"nimbus"');
  });

  test('but the many names in news stay', async () => {
    const places = [
      'Paris',
      'Lima',
      'Oslo',
      'Cairo',
      'Delhi',
      'Quito',
      'Accra',
      'Seoul',
      'Perth',
      'Hanoi',
      'Sofia',
      'Dakar',
      'Tunis',
      'Riga',
      'Bern',
    ];
    const news = lines.map(
      (text, row) => `${text} in ${[0, 1, 2, 3].map((step) => places[(row + step) % places.length]).join(' or ')}`,
    );
    expect((await find({ texts: news })).notes).toEqual([]);
  });

  test('a column of categories takes no words away', async () => {
    const rows = MIXED_FEEDBACK.map(({ text, about }) => ({
      text,
      team: about[0] === 'shipping' ? 'delivery' : 'login',
    }));
    expect((await find({ path: csvFile(rows), column: 'text' })).notes).toEqual([]);
  });

  test("the question's own words", async () => {
    const question = 'What went wrong with online ordering?';
    const rows = lines.map((text, row) => ({ [question]: row % 2 ? text : `${text} with online ordering` }));
    expect(subjectsIn(readCsv((await find({ path: csvFile(rows) })).output))).toEqual(TRUE_SUBJECTS.slice(0, 30));
  });

  test('general praise, beyond one topic', async () => {
    const praise = ['Great', 'Excellent', 'Love this', 'Fantastic', 'Awesome', 'Really good'].flatMap((word) =>
      ['app', 'product', 'service', 'experience'].map((thing) => `${word} ${thing}`),
    );
    const complaints = ['Disgusting service', 'Could not get any service'];
    const labels = readCsv((await find({ texts: [...lines, ...complaints, ...praise] })).output).map(
      (row) => row.all_topic_labels,
    );
    expect(new Set(labels.slice(32))).toEqual(new Set(['General praise']));
    expect(labels.slice(30, 32).join()).not.toContain('praise');
  });

  test('a language', async () => {
    const result = await find({ texts: [...lines, ...FRENCH] });
    expect(subjectsIn(readCsv(result.output)).slice(30).flat()).toEqual([
      ...Array(3).fill('shipping'),
      ...Array(3).fill('charges'),
    ]);
  });

  test('a few rows in another language join their subject', async () => {
    const english = [...ticketsAbout('login'), ...ticketsAbout('grinder')];
    const strays = [
      'Ich habe mein Passwort vergessen und kann mich nicht mehr anmelden.',
      'El molinillo hace mucho ruido y ya no muele los granos.',
    ];
    const result = await find({ texts: [...english, ...strays], topics: 2 });
    const topics = readCsv(result.output).map((row) => row.topic);
    expect(result.encoder).toContain('all-MiniLM');
    expect(topics.slice(-2)).toEqual([topics[0], topics[english.length - 1]]);
    expect(topics[0]).not.toBe(topics[english.length - 1]);
  });
});

test('a label does not deny what nearly all of its rows affirm', async () => {
  const thanks = ['nurse', 'porter', 'driver', 'clerk', 'agent', 'tutor', 'guide', 'chef'].flatMap((who) => [
    `The ${who} helped`,
    `Helpful ${who}`,
  ]);
  const { topics } = await find({ texts: [...thanks, 'I was not helped', 'Not helped at all'], topics: 1 });
  expect(topics[0].label).toMatch(/^Help/);
});

test('emoji carry their meaning', async () => {
  const best = async (query) =>
    (await callTool('search_texts', { texts: ['😡😡', '❤️', '🍕', '👎🏽'], query })).matches[0].text;
  expect([await best('angry'), await best('love'), await best('food')]).toEqual(['😡😡', '❤️', '🍕']);
  const pairs = ['The food was 👍', 'The food was 👎', 'I give it ⭐', 'I give it ⭐⭐⭐⭐⭐', '🙂', '😢'];
  expect(await callTool('find_duplicates', { texts: pairs })).toMatchObject({ group_count: 0, skipped: {} });
});
