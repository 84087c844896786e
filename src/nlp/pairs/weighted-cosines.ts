// Each text is the mean of its word vectors weighted by tf-idf to the power p. A high p leaves only the rarest words.
import type { Reading } from './reading.ts';
import { type WordSpace, weightiestWords } from './word-space.ts';

export const POWERS = 9;

interface Weighted {
  ids: number[];
  weights: number[];
}

function weigh(reading: Reading, space: WordSpace): Weighted {
  const words = weightiestWords(reading);
  return { ids: words.map((word) => space.idOf(word)), weights: words.map(({ idf, count }) => idf * count) };
}

/** The dot product of two weighted sums at each power, from the products of their words. */
function productsByPower(a: Weighted, b: Weighted, space: WordSpace): Float64Array {
  const sums = new Float64Array(POWERS);
  for (let i = 0; i < a.ids.length; i++) {
    for (let j = 0; j < b.ids.length; j++) {
      const weight = a.weights[i] * b.weights[j];
      let term = space.product(a.ids[i], b.ids[j]);
      for (let power = 0; power < POWERS; power++) {
        term *= weight;
        sums[power] += term;
      }
    }
  }
  return sums;
}

/** The cosines for p = 1…9. They are 0 if either text has no word with a vector. */
export function weightedCosines(a: Reading, b: Reading, space: WordSpace): number[] {
  const [first, second] = [weigh(a, space), weigh(b, space)];
  const [squaresA, squaresB] = [productsByPower(first, first, space), productsByPower(second, second, space)];
  return Array.from(
    productsByPower(first, second, space),
    (product, power) => product / (Math.sqrt(squaresA[power] * squaresB[power]) || 1),
  );
}
