// Sentences that many rows share come from a template, and would make all those rows look alike.
import { Tally } from '../../ml/tally.ts';
import { countWords } from '../../text/words.ts';

export const SENTENCE_BREAK = /\n|(?<=[.!?:]) /;
const MIN_REPEATS = 4;
/** In words. A template is long, and what it leaves must be enough to judge by. */
const LEAST = { removed: 6, left: 4 };
/** What two or three texts all share may be a re-post, so it is a template only if each has a report's worth besides. */
const LEAST_LEFT_AMONG_FEW = 20;

/** A template's blanks are mostly filled with versions, dates and counts. */
const pattern = (sentence: string): string => sentence.toLowerCase().replace(/\bv?\d+(?:[.:/-]\d+)*\b/g, '0');

/** The texts must be distinct. The bar grows slowly with their number, so the reports of one fault keep what they share. */
export function withoutBoilerplate(texts: readonly string[]): string[] {
  const counts = new Tally<string>();
  for (const text of texts)
    for (const sentence of new Set(text.split(SENTENCE_BREAK).map(pattern))) counts.add(sentence);
  const bar = Math.min(texts.length, Math.max(MIN_REPEATS, Math.sqrt(texts.length)));
  const isOwn = (sentence: string): boolean => counts.of(pattern(sentence)) < bar;
  const stripped = texts.map((text) => {
    if (text.split(SENTENCE_BREAK).every(isOwn)) return text;
    const lines = text.split('\n').map((line) => line.split(SENTENCE_BREAK).filter(isOwn).join(' '));
    const own = lines.filter(Boolean).join('\n');
    const left = countWords(own);
    return left >= LEAST.left && countWords(text) - left >= LEAST.removed ? own : text;
  });
  const isSure =
    texts.length >= MIN_REPEATS ||
    stripped.every((text, index) => text !== texts[index] && countWords(text) >= LEAST_LEFT_AMONG_FEW);
  return isSure ? stripped : [...texts];
}
