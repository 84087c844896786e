import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clashesWithoutNames } from '../../../src/nlp/pronouns/agreement.ts';
import { pickKeywords } from '../../../src/nlp/pronouns/keywords.ts';
import { pose } from '../../../src/nlp/pronouns/pose.ts';
import { inPlaceOfPronoun } from '../../../src/nlp/pronouns/rewording.ts';
import { textRank } from '../../../src/nlp/pronouns/text-rank.ts';
import { loadTagger } from '../../../src/text/tagger.ts';

const tag = await loadTagger();
const ask = (text, more = {}) => pose({ text, candidates: [], ...more }, tag);

test.each([
  ['The lamp fell off the shelf because it was unsteady.', 'it', ['The lamp', 'the shelf']],
  ['Omar took his dog to Peter because he was ill.', 'he', ['Omar', 'Peter', 'his dog']],
  ["Ann's car hit a red van. It was badly dented.", 'It', ['Ann', "Ann's car", 'a red van']],
  ['The cat chased the ball until it got tired.', 'it', ['The cat', 'the ball']],
  ['When she got home, Laura slept.', 'she', ['Laura']],
])('finds the pronoun and candidates in "%s"', (text, pronoun, candidates) => {
  expect(ask(text)).toMatchObject({ pronoun, candidates, found: true });
});

test.each([
  ['The headset pairs with my tablet, but it crackles.', 'The headset'],
  ['The subtitles lag behind the voices, and they flicker.', 'The subtitles'],
  ['I got a parking fine at the station, and it was unfair.', 'a parking fine'],
  ['They promised a spare key when I paid. It never came.', 'a spare key'],
  ['Zoom worked well for the class until it froze.', 'Zoom'],
  ['The update made the app crash, and it lost my notes.', 'the app'],
])('tells nouns from verbs in "%s"', (text, candidate) => {
  expect(ask(text).candidates).toContain(candidate);
});

test('of equal pronouns, takes the marked one, else the first after the candidates', () => {
  const given = { pronoun: 'he', candidates: ['Tom', 'Bill'] };
  expect(ask('Tom said he saw Bill when he left, and he waved.', given).after).toBe(' left, and he waved.');
  expect(ask('Tom said he saw Bill when he left, and [he] waved.', given).after).toBe(' waved.');
});

test('says why there is nothing to resolve', () => {
  expect(['The sky is blue.', 'It is raining.', 'She left.'].map((text) => ask(text))).toEqual([
    'no_pronoun',
    'no_pronoun',
    'no_candidates',
  ]);
});

test('any text is either refused or cut without loss', () => {
  const word = fc.oneof(
    fc.constantFrom('it', 'she', 'the', 'dog', "'s", '-', 'and', 'Ann', '.'),
    fc.stringMatching(/^[^[]{0,5}$/),
  );
  fc.assert(
    fc.property(fc.array(word), fc.array(fc.string({ minLength: 1 }), { maxLength: 2 }), (words, candidates) => {
      const posed = ask(words.join(' '), { candidates });
      if (typeof posed !== 'string') expect(posed.before + posed.pronoun + posed.after).toBe(words.join(' '));
    }),
  );
});

test.each([
  ['he', 'my aunt', true],
  ['it', 'the doctor', true],
  ['she', 'the table', true],
  ['it', 'the boxes', true],
  ['they', 'the table', true],
  ['they', 'the company', false],
  ['it', 'the app', false],
  ['it', 'a cheque', false],
  ['her', 'my neighbour', false],
  ['it', 'the router', false],
  ['he', 'the nurse', false],
  ['she', 'the bus driver', false],
])('"%s" clashes with "%s": %s', (pronoun, candidate, clashes) => {
  expect(clashesWithoutNames(pronoun, candidate, tag)).toBe(clashes);
});

test('a candidate takes the case and the article that its new place needs', () => {
  const phrase = (before, pronoun, after) => inPlaceOfPronoun({ before, pronoun, after }, 'A cat', tag);
  expect(phrase('I fed ', 'her', ' at noon')).toBe('the cat');
  expect(phrase('I washed ', 'her', ' bowl')).toBe("the cat's");
  expect(phrase('I left. ', 'It', ' slept')).toBe('The cat');
});

test('keywords come from outside the candidates', () => {
  const problem = ask('The bee landed on the flower because it wanted pollen.', {
    candidates: ['the bee', 'the flower'],
  });
  expect(pickKeywords(problem, 'pos', tag)).toEqual(['pollen', 'wanted']);
  expect(pickKeywords(problem, 'textrank', tag).sort()).toEqual(['landed', 'wanted']);
  expect(textRank('a b hub c d hub e f'.split(' '))[0]).toBe('hub');
});
