import { expect, test } from 'vitest';
import { DocumentIndex } from '../../src/nlp/search/documents.ts';

const REPORTS = [
  'Bookmarks vanish after sync\nI signed in and my bookmarks were gone.',
  `Crash log\n${'the browser window tab page menu toolbar setting profile update sync opened closed '.repeat(30)}`,
  'Printing is slow\nEach page takes a minute in the browser.',
  '',
];
const cosinesTo = (query) => [...new DocumentIndex(REPORTS, (word) => [word]).cosines(query)];

test('a document is nearest to itself, and has nothing in common with an empty row', () => {
  const cosines = cosinesTo(REPORTS[0]);
  expect(cosines[0]).toBeCloseTo(1, 5);
  expect(cosines[3]).toBe(0);
});

test("a long row does not win by having more of a query's stray words", () => {
  const cosines = cosinesTo(
    'Lost my bookmarks\nThe browser opened a page in a window, and then the bookmarks were gone.',
  );
  expect(cosines.indexOf(Math.max(...cosines))).toBe(0);
});
