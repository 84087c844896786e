import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dot, normalize } from '../../src/ml/matrix.ts';
import { groupMatches } from '../../src/nlp/duplicates/groups.ts';
import { findNearMiss } from '../../src/nlp/pairs/near-miss.ts';
import { findNumbers } from '../../src/nlp/pairs/numbers.ts';
import { readPair, sameTextKey } from '../../src/nlp/pairs/pairs.ts';
import { loadEnglishReader } from '../../src/nlp/pairs/reading.ts';
import { weightedCosines } from '../../src/nlp/pairs/weighted-cosines.ts';
import { WordSpace } from '../../src/nlp/pairs/word-space.ts';
import { createGeneraliser } from '../../src/nlp/similarity/generalise.ts';
import { loadOverlapMeasure } from '../../src/nlp/similarity/overlap.ts';
import { loadTagger } from '../../src/text/tagger.ts';

const read = await loadEnglishReader();

test.each([
  ['Order 123 never arrived', 'Order 456 has not come', 'number'],
  ['cheap flights to paris', 'cheap flights to london', 'name'],
  ['How do I learn C++?', 'How do I learn C#?', 'name'],
  ['Is example.com safe?', 'Is sample.org safe?', 'web site'],
  ['The app doesn’t crash on login', 'The app crashes on login', 'negation'],
  ['How do I enable alerts?', 'How do I disable alerts?', 'opposite'],
  ['Convert dollars to euros', 'Convert euros to dollars', 'word order'],
  ['Why do we cry?', 'How do we cry?', 'question word'],
  ['How do I lose 5 kg?', 'How do I lose five kg?', undefined],
  ["My card doesn't work", 'My card is broken', undefined],
  ["I can't log in", 'I am unable to log in', undefined],
  ['Is it cats or dogs?', 'Is it dogs or cats?', undefined],
  ['Blasts hit the Syria border', 'Blasts hit the Syrian border', undefined],
  ['Flights to Austria', 'Flights to Australia', 'name'],
  ['Which one is better?', 'Which is better?', undefined],
])('"%s" and "%s" are a near miss by %s', (a, b, kind) => {
  expect(findNearMiss(readPair(read(a), read(b)))?.kind).toBe(kind);
  expect(findNearMiss(readPair(read(b), read(a)))?.kind).toBe(kind);
});

test('numbers are read as values', () => {
  expect(findNumbers('1,000 or 1000.00 or 1k or a thousand')).toEqual(['1000', '1000', '1000', '1000']);
  expect(findNumbers('twenty-one, -5, v1.10.2')).toEqual(['21', '-5', '1.10.2']);
});

test('only case, spacing and closing marks are ignored in an exact match', () => {
  expect(sameTextKey('Help,  it broke!')).toBe(sameTextKey('help it broke'));
  expect(sameTextKey('pay 1.5')).not.toBe(sameTextKey('pay 15'));
  expect(sameTextKey('?')).not.toBe(sameTextKey('!'));
});

test('the nine cosines are those of the means weighted by tf-idf to each power', async () => {
  const vectors = new Map(
    Object.entries({ the: [1, 1, 0], cat: [0, 2, 1], zebra: [3, 0, 1] }).map(([word, values]) => [
      word,
      Float32Array.from(values),
    ]),
  );
  const [a, b] = ['the cat the zebra', 'the cat absent'].map(read);
  const meanOf = ({ words }, power) =>
    normalize(
      Float32Array.from([0, 1, 2], (at) =>
        words.reduce((sum, { form, idf, count }) => sum + (idf * count) ** power * (vectors.get(form)?.[at] ?? 0), 0),
      ),
    );
  const cosines = weightedCosines(a, b, await WordSpace.of([a, b], { name: 'toy', lookup: async () => vectors }));
  expect(cosines).toEqual(
    [1, 2, 3, 4, 5, 6, 7, 8, 9].map((power) => expect.closeTo(dot(meanOf(a, power), meanOf(b, power)), 5)),
  );
});

test("Lesk picks the sense that fits the sentence, and gives its hypernym's first lemma", async () => {
  const tag = await loadTagger();
  const generalise = (text) => createGeneraliser()(tag(text));
  expect(generalise('The bank accepts deposits of money').slice(0, 2)).toEqual(['the', 'financial institution']);
  expect(generalise('The bank beside the water')[1]).toBe('slope');
});

test('the seven overlap features', async () => {
  const { features } = (await loadOverlapMeasure('lemmas'))({
    a: 'The dogs chased the red ball.',
    b: 'A dog chased the red car.',
  });
  expect(Object.keys(features)).toHaveLength(7);
  expect(features).toMatchObject({
    dice_lemmas: expect.closeTo(8 / 11),
    jaccard_lemmas: 4 / 7,
    jaccard_content: 3 / 5,
    jaccard_2grams: 3 / 7,
    jaccard_4grams: 1 / 5,
    jaccard_content_3grams: 1 / 3,
  });
});

test('every two members of a group match, so chains do not merge', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 0, max: 20 }), { maxLength: 12 }), (places) => {
      const matches = (a, b) => Math.abs(places[a] - places[b]) <= 3;
      const edges = places.flatMap((_, a) => places.flatMap((_, b) => (a < b && matches(a, b) ? [[a, b]] : [])));
      const groups = groupMatches(places.length, edges, matches);
      expect(groups.every((group) => group.every((a) => group.every((b) => matches(a, b))))).toBe(true);
      expect(new Set(groups).size < places.length).toBe(edges.length > 0);
    }),
  );
});
