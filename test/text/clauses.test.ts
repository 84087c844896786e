import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadClauseSplitter } from '../../src/text/clauses.ts';
import { findEmoji, spellEmoji } from '../../src/text/emoji.ts';
import { loadLanguageDetector } from '../../src/text/language.ts';

const split = await loadClauseSplitter(['en', 'de', 'zh']);

test.each([
  ['Great food, rude staff', ['Great food', 'rude staff']],
  ['Polite and helpful staff', ['Polite and helpful staff']],
  ['Pay, parking and my manager', ['Pay', 'parking', 'my manager']],
  [
    'Hello. Dr. Shah charged 1,200 pounds but the scan was quick. Please help!',
    ['Dr. Shah charged 1,200 pounds', 'the scan was quick.'],
  ],
  ['Slow refund but my name and address were right', ['Slow refund', 'my name and address were right']],
  ['Because the nurses listened', ['the nurses listened']],
  ['Das Essen war kalt und der Kellner war unhöflich', ['Das Essen war kalt', 'der Kellner war unhöflich']],
  ['快递太慢了。客服态度不好。', ['快递太慢了。', '客服态度不好。']],
])('%s', (text, clauses) => {
  expect(split(text)).toEqual(clauses);
});

test('clauses are stretches of the text, in order, and there are from 1 to 40', () => {
  const pieces = fc.constantFrom('cold soup', 'late bus', 'it', ' and ', ' but ', ', ', '. ', '\n', ' ', '😡', '...');
  fc.assert(
    fc.property(fc.array(pieces, { minLength: 1, maxLength: 300, size: 'max' }), (parts) => {
      const text = parts.join('');
      const clauses = split(text);
      let from = 0;
      for (const clause of clauses) {
        expect(text.indexOf(clause, from)).toBeGreaterThanOrEqual(0);
        from = text.indexOf(clause, from) + clause.length;
      }
      expect(clauses.length).toBeGreaterThan(0);
      expect(clauses.length).toBeLessThanOrEqual(40);
    }),
    { seed: 17, numRuns: 200 },
  );
});

test('emoji are named once, whatever their skin tone, and stars are counted', async () => {
  expect(await spellEmoji(['ok👍🏽👍🏽', '⭐⭐⭐', 'Acme™ ❤️', '👩‍💻'])).toEqual([
    'ok thumbs up',
    '3 stars',
    'Acme™ red heart',
    'woman technologist',
  ]);
  expect(findEmoji('👍🏿 👍 ⭐⭐')).toEqual(['👍', '⭐⭐']);
});

test('a few English words are not taken for another language', async () => {
  const detect = await loadLanguageDetector();
  expect(['direct deposit', 'define antebellum', 'casino promo bonus'].map((text) => detect(text) ?? 'en')).toEqual([
    'en',
    'en',
    'en',
  ]);
  expect(detect('Mi paquete lleva una semana')).toBe('es');
});
