import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitTfidf, sparseDot, tfidfTransformer } from '../../src/text/tfidf.ts';

// The example in scikit-learn's user guide.
const documents = ['a a a c', 'a a', 'a a a', 'a a a a', 'a a a b b', 'a a a c c'].map((text) => text.split(' '));

test("gives scikit-learn's weights, also after a trip through JSON", () => {
  const model = JSON.parse(JSON.stringify(fitTfidf(documents)));
  const { indexes, values } = tfidfTransformer(model)([...documents[0], 'unseen']);
  expect([...indexes]).toEqual([0, 2]);
  expect([...values]).toEqual([expect.closeTo(0.85151335, 6), expect.closeTo(0.52433293, 6)]);
});

test('drops rare terms', () => {
  expect(fitTfidf(documents, { minDocuments: 2 }).terms).toEqual(['a', 'c']);
  expect(fitTfidf(documents, { maxTerms: 1 }).terms).toEqual(['a']);
});

test('rows have unit length, and the order of documents does not matter', () => {
  const words = fc.array(fc.constantFrom(...'abcdef'), { minLength: 1 });
  fc.assert(
    fc.property(fc.array(words, { minLength: 1 }), fc.boolean(), (texts, sublinear) => {
      const model = fitTfidf(texts, { sublinear });
      const row = tfidfTransformer(model)(texts[0]);
      expect(sparseDot(row, row)).toBeCloseTo(1, 5);
      expect(fitTfidf(texts.toReversed(), { sublinear })).toEqual(model);
    }),
  );
});
