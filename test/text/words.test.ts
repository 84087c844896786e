import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bagAt, toBags } from '../../src/text/bags.ts';
import { cleanTexts } from '../../src/text/clean.ts';
import { Numbering } from '../../src/text/numbering.ts';
import { lowerCaseWords, tokenize } from '../../src/text/words.ts';

const ascii = fc.string({ unit: fc.constantFrom(..."aZ19 '_-.,!\n\t/"), maxLength: 30 });

test('ASCII is split as any other text is', () => {
  fc.assert(
    fc.property(ascii, (text) => {
      expect([...tokenize(text), 'é']).toEqual(tokenize(`${text} é`));
      expect([...lowerCaseWords(text), 'é']).toEqual(lowerCaseWords(`${text} é`));
    }),
    { numRuns: 1000 },
  );
});

test('a tidy line is cleaned as an untidy one is', () => {
  fc.assert(
    fc.property(
      fc.string({ unit: fc.constantFrom(..."aZ19 '.,!?"), maxLength: 90 }),
      fc.boolean(),
      (text, keepCode) => {
        expect(cleanTexts([`a${text}z`], { keepCode })).toEqual(cleanTexts([`a${text}z `], { keepCode }));
      },
    ),
  );
});

function wordsInBags(texts) {
  const numbers = new Numbering();
  const bags = toBags(texts, lowerCaseWords, (word) => [numbers.numberOf(word)]);
  const words = [...numbers.keys()];
  return texts.map((_, text) => Array.from(bagAt(bags, text), (id) => words[id]));
}

test("a text's bag holds its words, in any script", () => {
  const text = fc.string({ unit: fc.constantFrom(..."aZ1  '’-.,\nÉΣ東京"), maxLength: 30 });
  fc.assert(fc.property(fc.array(text), (texts) => void expect(wordsInBags(texts)).toEqual(texts.map(lowerCaseWords))));
});

test('words with the same hash stay apart', () => {
  expect(wordsInBags(['costarring liquid', 'liquid costarring']).flat()).toEqual([
    'costarring',
    'liquid',
    'liquid',
    'costarring',
  ]);
});
