import { expect, test } from 'vitest';
import { hasSarcasmTag, prepareClassic, prepareText } from '../../../src/nlp/sarcasm/prepare.ts';

test('the classic preparation keeps stop words and endings, and expands contractions', () => {
  expect(prepareClassic("@ann @bo I can't believe it’s raining, @cy!! 🙄")).toBe('i can not believe it is raining cy');
});

test('a tokenised post reads like one that was typed', () => {
  expect(prepareText('@USER Well , that ’ s “ great ” ! <URL>')).toBe(
    prepareText('Well, that’s “great”! https://a.example/b'),
  );
});

test("a writer's own tag is noticed, and hidden from the model", () => {
  expect(['Lovely #Sarcasm', 'Lovely /s', 'Lovely #nothing', '5 m/s'].map(hasSarcasmTag)).toEqual([
    true,
    true,
    false,
    false,
  ]);
  expect(prepareText('Lovely #sarcasm')).toBe('Lovely');
});

test('a question mark that stands for a lost symbol is no tone', () => {
  expect(['? the bonus is great', '???'].map(prepareText)).toEqual(['the bonus is great', '???']);
});
