import { expect, test } from 'vitest';
import { loadPhraseFinder } from '../../src/nlp/topics/phrases.ts';
import { ENGLISH } from '../../src/text/language.ts';

const findPhrases = await loadPhraseFinder({ main: ENGLISH, all: [ENGLISH], foreignShare: 0 });
const headingsIn = (text) => findPhrases(text).map((phrase) => phrase.text.toLowerCase());

test.each([
  ['What is my top-up limit?', 'top-up limit', ['top', 'up limit']],
  ['Why are there pending top ups?', 'pending top ups', ['top', 'ups', 'pending ups']],
  ['The pick up time was wrong.', 'pick up time', ['pick']],
  ['The check-in desk', 'check-in desk', ['check']],
  ['A user-friendly menu', 'user-friendly menu', ['user', 'friendly menu']],
])('a compound stays whole in the headings of "%s"', (text, whole, halves) => {
  expect(headingsIn(text)).toContain(whole);
  for (const half of halves) expect(headingsIn(text)).not.toContain(half);
});

test('a dash between words makes no compound', () => {
  expect(headingsIn('The food - parking')).toEqual(['food', 'parking']);
});

test('a compound counts as one phrase however it is spelt', () => {
  const stemsOf = (text) => findPhrases(text).map(({ stems }) => stems);
  expect(stemsOf('my top-up')).toEqual(stemsOf('my top up'));
});
