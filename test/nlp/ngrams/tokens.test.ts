import { expect, test } from 'vitest';
import { splitSentences } from '../../../src/nlp/ngrams/sentences.ts';
import { joinTokens, splitTokens } from '../../../src/nlp/ngrams/tokens.ts';

test('keeps hashtags, mentions and emoji whole, and drops links', () => {
  const tokens = ['#Go_2020', '@NASA_JPL', '👩🏽‍🚀', '🇮🇹', '❤️', '1️⃣', '#日本語', 'U.S.', '$1,000.50', '12:40', "don't"];
  expect(splitTokens(`${tokens.join(' ')} https://t.co/x`)).toEqual(tokens);
  expect(splitTokens('go🚀🚀#now &amp; theyäó»ve')).toEqual(['go', '🚀', '🚀', '#now', '&', "they've"]);
});

test.each([
  "Hello, world! It costs $5.50 (or 10%), doesn't it?",
  "\"Ho!\" he cried--and the sailors' boat, 'the Rose', sank...",
  'RT @a_b: "Yes." —Mr. Lee #win 🚀 :)',
  '¿Qué pasa? ¡Nada!',
  '今日は天気がいい。',
])('puts %s back together', (text) => expect(joinTokens(splitTokens(text))).toBe(text));

test('drops marks that were left unpaired', () => {
  expect(joinTokens(['“', 'Go', '(', 'now', ')', ',', ']', '.'])).toBe('Go (now).');
});

test('splits sentences, but not at a title or inside speech', () => {
  expect(splitSentences(splitTokens('Mr. Stubb woke. "Ho!" he cried. "Who is it?" Nobody')).map(joinTokens)).toEqual([
    'Mr. Stubb woke.',
    '"Ho!" he cried.',
    '"Who is it?"',
    'Nobody',
  ]);
});
