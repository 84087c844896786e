// WordNet's example sentences, each of which shows one sense of a word.
import { sha256 } from '../../src/io/hash.ts';
import { Random } from '../../src/ml/random.ts';
import { allSynsets, sensesOf } from '../../src/text/wordnet/wordnet.ts';
import { lowerCaseWords } from '../../src/text/words.ts';
import type { Split } from './collections.ts';

/** Shorter examples are phrases, such as "a light meal". */
const LEAST_WORDS = 4;

export interface SenseExample {
  word: string;
  context: string;
  meant: string;
}

/** Of words with several senses in the example's part of speech, in a random order. No word is in both splits. */
export function senseExamples(split: Split, count: number): SenseExample[] {
  const all = [...allSynsets()].flatMap(({ id, pos, lemmas, examples }) =>
    examples.flatMap((context) => {
      const words = lowerCaseWords(context);
      const isForm = (form: string, lemma: string): boolean =>
        form === lemma || form.replace(/(?:e?s|ed|ing)$/, '') === lemma.replace(/e$/, '');
      const word = lemmas.find((lemma) => words.some((form) => isForm(form, lemma)));
      return word && words.length >= LEAST_WORDS ? { word, context, meant: id, pos } : [];
    }),
  );
  const isTest = (word: string): boolean => Number.parseInt(sha256(word).slice(0, 4), 16) % 2 === 0;
  const chosen: SenseExample[] = [];
  for (const { pos, ...example } of new Random(0).shuffle(all)) {
    if (isTest(example.word) === (split === 'test') && sensesOf(example.word, pos).length > 1) chosen.push(example);
    if (chosen.length === count) break;
  }
  return chosen;
}
