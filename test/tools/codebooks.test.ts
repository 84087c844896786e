import { describe, expect, test } from 'vitest';
import { csvFile, fileWith, readCsv, TICKETS } from '../support/files.ts';
import { callTool } from '../support/run.ts';
import { FEEDBACK, MIXED_FEEDBACK } from '../support/texts.ts';

const STRANGERS = ['Volcanoes on Io erupt sulphur', 'Who won the cup final?', 'My cat likes sardines'];
const texts = [...MIXED_FEEDBACK.map(({ text }) => text), ...STRANGERS];
const expected = [...MIXED_FEEDBACK.map(({ about }) => about.toSorted()), [], [], []];
const classify = (args) => callTool('classify_texts', { texts, ...args });
const labelsIn = ({ output }) => readCsv(output).map(({ all_labels }) => all_labels.split(';').filter(Boolean).sort());
const agreement = (given, wanted) =>
  given.filter((labels, row) => `${labels}` === `${wanted[row]}`).length / given.length;

describe('a codebook', () => {
  test('gives a row every label that applies, and counts the rows that none fits apart', async () => {
    const codebook = csvFile([
      { Label: 'shipping', Description: 'Parcels, couriers and delivery', Examples: '' },
      { Label: 'charges', Description: 'Bills, invoices, fees and refunds', Examples: '' },
      { Label: 'access', Description: '', Examples: 'I forgot my password | Sign in does not work | Locked account' },
    ]);
    const result = await classify({ codebook });
    expect(agreement(labelsIn(result), expected)).toBeGreaterThan(0.9);
    expect(readCsv(result.output).slice(-3)).toMatchObject(Array(3).fill({ predicted_label: '', all_labels: '' }));
    expect(result).toMatchObject({ fits_none: 3, label_count: 3 });
    expect(result.labels.reduce((sum, { rows }) => sum + rows, 0)).toBe(45);
    expect(result.unsure).toBe(
      readCsv(result.output).filter((row) => row.predicted_label && row.confidence < 0.5).length,
    );
  });

  test('gives "other", if offered, to those rows alone', async () => {
    const result = await classify({ labels: ['delivery', 'billing', 'login', 'Other'] });
    const others = labelsIn(result).filter((labels) => labels.includes('Other'));
    expect(labelsIn(result).slice(-3)).toEqual(Array(3).fill(['Other']));
    expect(others).toEqual(Array(result.fits_none).fill(['Other']));
    expect(result.fits_none).toBeLessThan(6);
  });

  test("of find_topics, once edited, gives the file's topics again under their new names", async () => {
    const found = await callTool('find_topics', { path: TICKETS });
    const renamed = readCsv(found.topics_table).map((row) => ({ ...row, topic_label: `Code ${row.topic}` }));
    const result = await callTool('classify_texts', { path: found.output, codebook: csvFile(renamed) });
    const rows = readCsv(result.output).filter(({ topic }) => topic !== '' && topic !== '-1');
    const same = rows.filter(({ topic, predicted_label }) => predicted_label === `Code ${topic}`);
    expect(same.length / rows.length).toBeGreaterThan(0.85);
  });

  test('may be a plain list in a file', async () => {
    const result = await classify({ codebook: fileWith('codes.txt', 'delivery\nbilling\nlogin\n') });
    expect(result.labels.map(({ label }) => label).sort()).toEqual(['billing', 'delivery', 'login']);
  });

  test.each([
    [{ codebook: csvFile([{ a: 'x', b: 'y' }]) }, /no column named label/],
    [{ codebook: csvFile([], ['label']) }, /has 0 labels/],
    [{ codebook: 'codes.csv', labels: ['a', 'b'] }, /Both labels and codebook/],
  ])('%o is refused', async (args, message) => {
    await expect(classify(args)).rejects.toThrow(message);
  });
});

describe('training on lists', () => {
  const train = (path, args) => callTool('train_classifier', { path, column: 'text', label_column: 'tags', ...args });
  const tagged = (write) => MIXED_FEEDBACK.map(({ text, about }) => ({ text, tags: write(about) }));

  test.each([
    ['semicolons', (about) => about.join('; ')],
    ['commas', (about) => about.join(',')],
    ['JSON', (about) => JSON.stringify(about.map((name) => ({ name })))],
  ])('reads %s as several labels', async (_, write) => {
    const trained = await train(csvFile(tagged(write)));
    expect(trained.classes.map(({ label, rows }) => `${label} ${rows}`)).toEqual([
      'access 20',
      'charges 20',
      'shipping 20',
    ]);
    expect(labelsIn(await classify({ classifier: trained.classifier }))).toEqual(expected);
  });

  test('a label with a comma in it is one label', async () => {
    const rows = Object.entries(FEEDBACK).flatMap(([name, lines]) =>
      lines.map((text) => ({ text, tags: `${name}, urgent` })),
    );
    expect((await train(csvFile(rows))).class_count).toBe(3);
  });

  test('[] is a row with no label, and a blank is a row that nobody has labelled', async () => {
    const rows = [
      ...FEEDBACK.shipping.map((text) => ({ text, tags: '["late"]' })),
      ...FEEDBACK.charges.map((text) => ({ text, tags: '[]' })),
      { text: 'Where is my parcel?', tags: '' },
    ];
    const trained = await train(csvFile(rows));
    expect(trained).toMatchObject({ labelled_rows: 20, class_count: 1, skipped: { unlabelled: 1 } });
    const given = await classify({ texts: ['Where is my parcel?', 'Refund my bill'], classifier: trained.classifier });
    expect(labelsIn(given)).toEqual([['late'], []]);
    await expect(train(csvFile(rows), { method: 'classic' })).rejects.toThrow(/one label/);
  });

  test('a classifier of one label a text gives none to a stranger', async () => {
    const trained = await train(csvFile(tagged(String).slice(0, 30)));
    expect(labelsIn(await classify({ texts: STRANGERS, classifier: trained.classifier }))).toEqual([[], [], []]);
  });

  test('sets non-answers aside, unless it was taught what to call them', async () => {
    const texts = ['Did not answer', 'n/a'];
    const plain = await train(csvFile(tagged(String)));
    expect((await classify({ texts, classifier: plain.classifier })).skipped).toEqual({ non_answer: 2 });
    const empties = ['n/a', 'No comment', 'Did not answer', 'none'].map((text) => ({ text, tags: 'empty' }));
    const taught = await train(csvFile([...tagged(String).slice(0, 30), ...empties]));
    expect(labelsIn(await classify({ texts, classifier: taught.classifier }))).toEqual([['empty'], ['empty']]);
  });

  test('names the rows between two classes to label next, each wording once', async () => {
    const between = 'I paid a fee for delivery';
    const unlabelled = ['The parcel is very late', between, between, 'My password fails', 'n/a'];
    const trained = await train(
      csvFile([...tagged(String).slice(0, 30), ...unlabelled.map((text) => ({ text, tags: '' }))]),
    );
    expect(trained.to_label[0]).toEqual({ source_row: 32, text: between });
    expect(readCsv(trained.to_label_table)).toHaveLength(3);
  });
});

test('a long text on another subject gets no label, though one of its clauses is a little near one', async () => {
  const stories = [
    'The visitors scored twice before the break and held on, though their keeper had to deliver three fine saves late on. The coach said afterwards that the league title is now in their own hands.',
    'Astronomers have found a ring of dust around a nearby star, and think that planets are forming in it. The signal arrived over six nights, and the team will publish the full account next month.',
    'The senate passed the measure after a long debate, and the opposition has promised to fight it in the courts. Ministers were charged with rushing the vote before the election in the spring.',
    'Brown the onions slowly, add the stock and leave the pot to simmer for an hour. Serve it with warm bread, and keep what is left in a sealed box, since it tastes even better on the next day.',
  ];
  const result = await classify({ texts: [...texts, ...stories], labels: ['delivery', 'billing', 'login'] });
  expect(labelsIn(result).slice(-4)).toEqual([[], [], [], []]);
});
