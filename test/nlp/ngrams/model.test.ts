import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../../src/ml/random.ts';
import { measureCopying } from '../../../src/nlp/ngrams/copying.ts';
import { NgramModel } from '../../../src/nlp/ngrams/model.ts';
import { END } from '../../../src/nlp/ngrams/vocabulary.ts';

const SIZE = 6;
const text = fc.array(fc.integer({ min: 1, max: SIZE - 1 }), { maxLength: 8 });
const options = fc.record({
  order: fc.integer({ min: 1, max: 5 }),
  smoothing: fc.constantFrom('kneser-ney', 'add-one'),
});

test("every context's probabilities sum to 1, seen or not, and none is zero", () => {
  fc.assert(
    fc.property(fc.array(text), text, options, (texts, unseen, settings) => {
      const model = new NgramModel(texts, SIZE, settings);
      for (const history of [...texts, unseen].flatMap((words) =>
        range(words.length + 1).map((end) => words.slice(0, end)),
      )) {
        const probabilities = range(SIZE).map((word) => model.probability(word, history));
        expect(probabilities.reduce((sum, value) => sum + value)).toBeCloseTo(1, 10);
        expect(Math.min(...probabilities)).toBeGreaterThan(0);
      }
    }),
  );
});

test('agrees with Kneser-Ney worked by hand', () => {
  const [a, b, c] = [1, 2, 3];
  const model = new NgramModel([[a, b], [a, b], [c, b], [a]], 4, { order: 2, smoothing: 'kneser-ney' });
  // Bigrams: ^a 3, ab 2, b$ 3, ^c 1, cb 1, a$ 1, so D = 3/5. Words follow a 1, b 2, c 1, $ 2 others, so D = 1/3.
  const continuation = (2 - 1 / 3 + ((1 / 3) * 4) / 4) / 6;
  expect(model.probability(b, [a])).toBeCloseTo((2 - 0.6 + 0.6 * 2 * continuation) / 3, 12);
  expect(model.logProbability([a])).toBeCloseTo(Math.log(model.probability(a, []) * model.probability(END, [a])), 12);
});

test('the order of the texts changes nothing', () => {
  fc.assert(
    fc.property(fc.array(text), text, options, (texts, history, settings) => {
      const [forwards, backwards] = [texts, texts.toReversed()].map((list) => new NgramModel(list, SIZE, settings));
      expect(backwards.continuations(history)).toEqual(forwards.continuations(history));
    }),
  );
});

test('measures copying within one source text at a time', () => {
  const source = [
    [1, 2, 3, 4, 5, 6, 7],
    [8, 9],
  ];
  expect(measureCopying([9, 2, 3, 4, 5, 6, 7, 8], source, 10)).toEqual({
    tokens: 8,
    longestRun: 6,
    copiedTokens: 6,
    isWhole: false,
  });
  expect(measureCopying([8, 9], source, 10)).toEqual({ tokens: 2, longestRun: 2, copiedTokens: 2, isWhole: true });
  expect(measureCopying([1, 2], source, 10)).toMatchObject({ copiedTokens: 0, isWhole: false });
});
