// A stretch of a text, letter for letter, around the part that matters.
import { lowerCaseWords } from './words.ts';

const SENTENCES = new Intl.Segmenter('en', { granularity: 'sentence' });
/** A sentence with fewer of its words in the cleaned text is a signature, a header or a quoted reply. */
const IS_PROSE = 0.6;
const MOST_READ = 20_000;

interface Wanted {
  /** The cleaned passage that the excerpt should hold. */
  focus: string;
  /** The whole text, cleaned. */
  prose: string;
}

const sharedWords = (text: string, words: ReadonlySet<string>): number =>
  new Set(lowerCaseWords(text).filter((word) => words.has(word))).size;

function best(texts: readonly string[], words: ReadonlySet<string>): number {
  const scores = texts.map((text) => sharedWords(text, words));
  return scores.lastIndexOf(Math.max(...scores));
}

/** Where to cut one long sentence: between words, from a little before the focus. */
function cutOf(sentence: string, focus: string, length: number): [start: number, end: number] {
  if (sentence.length <= length) return [0, sentence.length];
  const lead = Math.max(0, sentence.indexOf(focus.slice(0, 20)) - length / 4);
  const start = lead > 0 ? sentence.lastIndexOf(' ', lead) + 1 : 0;
  if (sentence.length - start <= length) return [start, sentence.length];
  const kept = sentence.slice(start, start + length).replace(/\s\S{0,40}$|\p{Surrogate}$/u, '');
  return [start, start + kept.length];
}

/** Whole sentences of the one of `cells` that holds the focus, within `length`. An ellipsis marks each cut. */
export function excerptAround(cells: readonly string[], { focus, prose }: Wanted, length: number): string {
  const [focusWords, proseWords] = [focus, prose].map((text) => new Set(lowerCaseWords(text)));
  const filled = cells.map((cell) => cell.trim()).filter(Boolean);
  const text = filled[best(filled, focusWords)] ?? '';
  const sentences = Array.from(SENTENCES.segment(text.slice(0, MOST_READ)), ({ segment }) => segment);
  const isProse = (sentence?: string): boolean =>
    sentence !== undefined && sharedWords(sentence, proseWords) >= IS_PROSE * new Set(lowerCaseWords(sentence)).size;
  const lengthOf = (from: number, to: number): number => sentences.slice(from, to).join('').length;

  let first = Math.max(0, best(sentences, focusWords));
  let after = first + 1;
  while (isProse(sentences[after]) && lengthOf(first, after + 1) <= length) after++;
  while (isProse(sentences[first - 1]) && lengthOf(first - 1, after) <= length) first--;
  const offset = lengthOf(0, first);
  const [start, end] = cutOf(sentences.slice(first, after).join(''), focus, length).map((place) => offset + place);
  return [start > 0 && '…', text.slice(start, end).trim(), end < text.length && '…'].filter(Boolean).join(' ');
}
