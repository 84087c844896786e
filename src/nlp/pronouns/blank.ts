// A problem as the tuned model reads it: the text, with a blank in place of the pronoun.
import { type Cloze, clozeOf, firstToken, MASK, withoutMarks } from '../../encoder/masked-language-model.ts';
import type { Tokenizer } from '../../encoder/tokenizer.ts';
import type { Tagger } from '../../text/tagger.ts';
import { DETERMINER, nearestMention, type Problem } from './problem.ts';
import { aroundPronoun, inPlaceOfPronoun } from './rewording.ts';

/** In characters. */
const WINDOW = { before: 450, after: 150 };

export interface Filler {
  /** The first token of each word that tells the candidate from the others. */
  words: number[];
  /** The places of its nearest mention's tokens. None if the text does not have it. */
  places: number[];
}

export interface Blank extends Cloze {
  fillers: Filler[];
}

function tellingWords(candidates: readonly string[]): string[][] {
  const words = candidates.map((candidate) =>
    candidate
      .replace(DETERMINER, '')
      .replace(/['’]s\b/g, '')
      .split(/\s+/),
  );
  return words.map((own) => {
    const telling = own.filter((word) => !words.every((others) => others.includes(word)));
    return telling.length > 0 ? telling : own.slice(-1);
  });
}

export function blankOf(problem: Problem, tokenizer: Tokenizer, tag: Tagger): Blank {
  const [before, after] = aroundPronoun(problem, WINDOW).map((part) => withoutMarks(part));
  const isNamed = problem.candidates.every((candidate) => /^\p{Lu}/u.test(candidate) && !DETERMINER.test(candidate));
  const blank = inPlaceOfPronoun(problem, isNamed || /\b(?:the|an?) $/i.test(before) ? MASK : `the ${MASK}`, tag);
  const text = before + blank + after;
  const cloze = clozeOf(text, tokenizer);
  // The tokenizer gives no offsets, so a place is found by tokenising all that comes before it.
  const placeAt = (offset: number): number => 1 + tokenizer.ids(text.slice(0, offset)).length;
  const words = tellingWords(problem.candidates);
  const fillers = problem.candidates.map((candidate, index): Filler => {
    const { start = 0, end = 0 } = nearestMention(text, candidate, before.length) ?? {};
    return {
      words: [...new Set(words[index].flatMap((word) => firstToken(word, tokenizer) ?? []))],
      places: [...cloze.ids.keys()].slice(placeAt(start), placeAt(end)),
    };
  });
  return { ...cloze, fillers };
}
