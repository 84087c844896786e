import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cleanTexts } from '../../src/text/clean.ts';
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
