import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadTagger } from '../../src/text/tagger.ts';

const tag = await loadTagger();

test('gives lemmas, parts of speech, stop words and sentences', () => {
  const all = tag('The children were running.\n\nMary doesn’t  care.');
  const sentences = [...new Set(all.map(({ sentence }) => sentence))].map((place) =>
    all.filter(({ sentence }) => sentence === place),
  );
  expect(sentences.map((tokens) => tokens.map(({ lemma }) => lemma).join(' '))).toEqual([
    'the child be run .',
    'mary do not care .',
  ]);
  expect(sentences[0].map(({ pos }) => pos)).toEqual(['DET', 'NOUN', 'AUX', 'VERB', 'PUNCT']);
  expect(sentences[0].map(({ isStopWord }) => isStopWord)).toEqual([true, false, true, false, false]);
});

test('offsets point at the tokens, in order', () => {
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.string({ unit: 'grapheme' })), (text) => {
      let cursor = 0;
      for (const token of tag(text)) {
        expect(token.start).toBeGreaterThanOrEqual(cursor);
        expect(text.slice(token.start, token.end)).toBe(token.text);
        cursor = token.end;
      }
    }),
  );
});

test("a text's tokens do not depend on the texts before it", () => {
  const text = 'Is a laptop under Rs. 60000 sold in the U.S. or not?';
  const before = tag(text);
  expect(before.find((token) => token.text === '60000')?.pos).toBe('NUM');
  tag('The U.S and Rs.70000 and Rs.60000');
  expect(tag(text)).toEqual(before);
  expect(tag('under Rs. 70000 now').find((token) => token.text === '70000')?.pos).toBe('NUM');
});
