import { expect, test } from 'vitest';
import { range } from '../../src/ml/random.ts';
import { Shortlist } from '../../src/nlp/search/shortlist.ts';

/** How many of 400 texts are read, given each one's estimate and its truth. */
function depthRead(estimateOf, truthOf) {
  const shortlist = new Shortlist(
    range(400).map((text) => ({ text, merit: estimateOf(text), bonus: 0 })),
    10,
  );
  while (shortlist.deepen(truthOf));
  return shortlist.toRead.length;
}
const falling = (text) => 1 - text / 400;

test('where the estimates are right, only the top of a shortlist is read', () => {
  expect(depthRead(falling, falling)).toBe(60);
});

test('a good text far down leads to those below it', () => {
  expect(depthRead(falling, (text) => (text === 49 ? 2 : falling(text)))).toBe(200);
  expect(depthRead(falling, (text) => (text === 49 || text === 150 ? 2 : falling(text)))).toBe(400);
});

test('texts with one estimate are all read or all left', () => {
  expect(depthRead((text) => falling(text >= 55 && text < 70 ? 55 : text), falling)).toBe(70);
});
