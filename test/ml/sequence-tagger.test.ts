import { expect, test } from 'vitest';
import { fitTagger, tagSequence } from '../../src/ml/sequence-tagger.ts';

const itemsOf = (text) => [...text].map((letter) => [letter]);
/** A dot has the tag of its text's one letter, which only its neighbours' tags can tell it. */
const tagsOf = (text) => [...text].map(() => (text.includes('x') ? 'ex' : 'why'));

test('carries a tag both ways along a sequence', () => {
  const texts = ['x..', '.x.', '..x', 'y..', '.y.', '..y', 'x', 'y'];
  const sequences = texts.map((text) => ({ items: itemsOf(text), tags: tagsOf(text) }));
  const tagger = fitTagger(sequences, 'why', 30);
  for (const text of ['..x.', '..y.', '']) expect(tagSequence(tagger, itemsOf(text))).toEqual(tagsOf(text));
});
