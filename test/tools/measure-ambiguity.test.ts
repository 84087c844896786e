import { beforeAll, expect, test } from 'vitest';
import { csvFile, readCsv } from '../support/files.ts';
import { callTool } from '../support/run.ts';
import { BUILDING, INSTITUTION, RIDGE, SHORE, useSmallWordnets } from '../support/wordnets.ts';

beforeAll(() => useSmallWordnets());

const measure = (words, extra = {}) => callTool('measure_ambiguity', { words, ...extra });

test('gives the score, the counts, the shared senses and the narrowest language', async () => {
  const result = await measure(['en:bank', 'fr:banque', 'it:banca', 'es:banco']);
  expect(result.words.map(({ senses }) => senses)).toEqual([18, 4, 2, 3]);
  expect(result.ambiguity_reduction).toBeCloseTo((27 - 4 * 2) / 27, 4);
  expect(result.shared_senses.map(({ id }) => id)).toEqual([INSTITUTION, BUILDING]);
  expect(result.narrows_most).toBe('it');
  expect(result.markdown).toMatch(/a financial institution.*Italian \(banca\) narrows/s);
});

test('says that words with no common sense share none', async () => {
  const result = await measure(['en:bank', 'it:cane']);
  expect(result).toMatchObject({ ambiguity_reduction: 1, shared_count: 0 });
  expect(result.narrows_most).toBeUndefined();
  expect(result.markdown).toContain('share no sense');
});

test('names a word that its wordnet lacks, and leaves it out', async () => {
  const result = await measure(['en:bank', 'it:banca', 'fr:zzz']);
  expect(result).toMatchObject({ ambiguity_reduction: 0.8, missing: ['fr:zzz'] });
  expect(result.markdown).toContain('fr:zzz');
  await expect(measure(['en:bank', 'fr:zzz'])).rejects.toThrow(/no word "fr:zzz"/);
});

test.each([
  ['en:Dogs, IT:cani, pt:cães', ['dog', 'cane', 'cão']],
  ['en:credit cards it:carte di credito fr:Cartes de crédit', ['credit card', 'carta di credito', 'carte de crédit']],
  ['en:banked es:depositaron ro:depune', ['bank', 'depositar', 'depune']],
  ['italian:banche ro:bănci pt:BANCOS', ['banca', 'bancă', 'banco']],
  ['en:bank ro:ţărm', ['bank', 'țărm']],
  ['en:leaves it:foglie', ['leaf', 'foglia']],
])('resolves %s', async (words, lemmas) => {
  const result = await measure([words]);
  expect(result.words.map(({ lemma }) => lemma)).toEqual(lemmas);
  expect(result.shared_count).toBeGreaterThan(0);
});

test('does not reduce a form that is a lemma, and says what else it could be', async () => {
  const result = await measure(['en:banks', 'it:banca']);
  expect(result.words[0]).toMatchObject({ lemma: 'banks', senses: 1 });
  expect(result.markdown).toContain('also a form of "bank"');
});

test('counts one part of speech when asked', async () => {
  const result = await measure(['en:bank', 'fr:banque'], { pos: 'verb' });
  expect(result.words.map(({ senses }) => senses)).toEqual([8, 1]);
});

test('lists the senses of a lone word, with the translations that single each out', async () => {
  const { senses, output } = await measure(['bank']);
  const byId = Object.fromEntries(senses.map((sense) => [sense.id, sense]));
  expect(byId[SHORE]).toMatchObject({
    translations: ['it:riva', 'fr:banque', 'ro:țărm'],
    singled_out_by: ['it:riva', 'ro:țărm'],
  });
  expect(byId[RIDGE]).toMatchObject({ translations: ['es:banco'], singled_out_by: [] });
  expect(readCsv(output)).toHaveLength(18);
});

test('keeps a word with 75 senses within the size of a result', async () => {
  const result = await measure(['break']);
  expect(Math.max(JSON.stringify(result).length, result.markdown.length)).toBeLessThan(8000);
  expect(readCsv(result.output)).toHaveLength(75);
});

test('scores a file row by row', async () => {
  const rows = [
    { English: 'bank', it: 'banca', fr: 'zzz' },
    { English: 'bank', it: 'cane', fr: '' },
    { English: 'bank', it: 'zzz', fr: '' },
    { English: 'bank', it: '', fr: '' },
  ];
  const result = await callTool('measure_ambiguity', { path: csvFile(rows) });
  expect(result).toMatchObject({
    scored: 2,
    no_shared_sense: 1,
    mean_reduction: 0.8,
    skipped: { with_unknown_words: 1, only_one_word: 1 },
  });
  expect(readCsv(result.output).map((row) => [row.ambiguity_reduction, row.shared_count, row.missing_words])).toEqual([
    ['0.8', '2', 'fr:zzz'],
    ['1', '0', ''],
    ['', '', 'it:zzz'],
    ['', '', ''],
  ]);
});

test('takes columns that are headed otherwise', async () => {
  const path = csvFile([{ term: 'bank', parola: 'banca' }]);
  await expect(callTool('measure_ambiguity', { path })).rejects.toThrow(/"term", "parola".*en:COLUMN/);
  expect((await callTool('measure_ambiguity', { path, column: ['en:term', 'it:parola'] })).mean_reduction).toBe(0.8);
});

test.each([
  [['de:Bank', 'en:bank'], /"de".*en, it/],
  [['bank', 'banca'], /Two of the words are English/],
  [['it:'], /has no word/],
  [[], /nothing to look up/],
])('refuses %j', (words, message) => expect(measure(words)).rejects.toThrow(message));

test.each([
  ['charge', 'they charged my card twice', /payment|credit card|account/],
  ['charge', 'I charge the battery every night', /battery/],
  ['ticket', 'I opened a ticket with support yesterday.', /^a /],
  ['bank', 'We fished from the muddy bank of the river.', /sloping land/],
  ['bank', 'The bank refused my loan.', /financial institution/],
])('finds the sense of "%s" in "%s"', async (word, context, gloss) => {
  const result = await measure([word], { context });
  expect(result.ranked_senses[0].gloss).toMatch(gloss);
  const total = readCsv(result.output).reduce((sum, { probability }) => sum + Number(probability), 0);
  expect(total).toBeCloseTo(1, 1);
});

test('Lesk counts the words that a definition shares with the context', async () => {
  const context = 'The bank accepts deposits of money.';
  expect((await measure(['bank'], { context, method: 'classic' })).ranked_senses[0]).toMatchObject({
    id: INSTITUTION,
    shared_words: 3,
  });
});

test.each([
  [['bank'], 'The parcel came late.', /does not have the word "bank"/],
  [['en:bank', 'it:banca'], 'The bank refused my loan.', /one English word/],
  [['blorp'], 'It made a loud blorp.', /no word "blorp"/],
])('refuses %j in "%s"', async (words, context, message) => {
  await expect(measure(words, { context })).rejects.toThrow(message);
});
