// Parts a text where its subject may change: between sentences, and inside one at a comma or a joining word.

import { hasEmoji } from './emoji.ts';
import { loadFunctionWords, loadStopWords } from './stop-words.ts';
import { lowerCaseWords } from './words.ts';

const JOINING_WORDS: Record<string, string> = {
  en: 'and but however although though whereas while yet plus',
  de: 'und aber jedoch obwohl',
  es: 'y pero aunque',
  fr: 'et mais cependant pourtant',
  it: 'e ma però',
  nl: 'en maar',
  pt: 'e mas porém',
};

/** A full stop after a title or an initial ends no sentence. */
const SENTENCE_END =
  /(?<=[.!?;])(?<!\b(?:mrs?|ms|dr|st|vs|e\.g|i\.e|approx)\.)\s+|\n+|(?<=[。！？；])|(?<=\p{L}{3}[!?])(?=\p{L})/giu;
/** These only tie a clause to what went before, and answers that all start "Because" would be grouped for it. */
const LEAD_IN = /^(?:(?:because|also|then|and|but|however|plus),? +)+(?=\p{L})/iu;
const PAUSE = String.raw`,(?!\d)|[，、]|\s[-–—]+\s|:\s|\.{2,}|…`;
/** A piece with fewer words of substance leans on its neighbour, as in "polite and helpful staff". */
const FEWEST_WORDS = 2;
/** Past this many, neighbouring clauses are read together, which bounds the work for a long text. */
const MOST_CLAUSES = 40;

/** Each clause is a stretch of the text, exactly as written. Every text has at least one. */
export type SplitClauses = (text: string) => string[];

interface Span {
  start: number;
  end: number;
}

function spansBetween(text: string, { start, end }: Span, breaks: RegExp): Span[] {
  const spans: Span[] = [];
  let from = start;
  for (const { 0: gap, index } of text.slice(start, end).matchAll(breaks)) {
    spans.push({ start: from, end: start + index });
    from = start + index + gap.length;
  }
  return [...spans, { start: from, end }].filter((span) => /\S/.test(text.slice(span.start, span.end)));
}

function joinInRuns(spans: readonly Span[]): Span[] {
  const length = Math.ceil(spans.length / MOST_CLAUSES);
  return spans.flatMap(({ start }, index) =>
    index % length === 0 ? { start, end: spans[Math.min(index + length, spans.length) - 1].end } : [],
  );
}

export async function loadClauseSplitter(languages: readonly string[]): Promise<SplitClauses> {
  const [functionWords, stopWords] = await Promise.all([loadFunctionWords(languages), loadStopWords(languages)]);
  const joiners = languages.flatMap((language) => JOINING_WORDS[language]?.split(' ') ?? []);
  const breaks = new RegExp([PAUSE, ...joiners.map((word) => `(?<!\\S)${word}(?=[\\s,])`)].join('|'), 'giu');

  function splitSentence(text: string, sentence: Span): Span[] {
    const pieces = spansBetween(text, sentence, breaks).map((span) => ({
      ...span,
      words: lowerCaseWords(text.slice(span.start, span.end)).filter((word) => !functionWords.has(word)).length,
    }));
    // "Pay, parking and my manager" is a list of three subjects.
    const isList = pieces.length > 2 && pieces.every(({ words }) => words > 0 && words <= FEWEST_WORDS);
    if (isList) return pieces;
    const clauses: typeof pieces = [];
    for (const piece of pieces) {
      const last = clauses.at(-1);
      if (!last || Math.min(last.words, piece.words) >= FEWEST_WORDS) clauses.push(piece);
      else Object.assign(last, { end: piece.end, words: last.words + piece.words });
    }
    return clauses;
  }

  return (text) => {
    const textOf = ({ start, end }: Span): string => text.slice(start, end).trim();
    // "Hello" and "Please help" raise nothing.
    const saysSomething = (span: Span): boolean =>
      hasEmoji(textOf(span)) ||
      lowerCaseWords(textOf(span)).some((word) => /\p{L}/u.test(word) && !stopWords.has(word));
    const clauses = spansBetween(text, { start: 0, end: text.length }, SENTENCE_END)
      .flatMap((sentence) => splitSentence(text, sentence))
      .filter(saysSomething);
    return (clauses.length > 1 ? joinInRuns(clauses).map(textOf) : [text]).map((clause) => clause.replace(LEAD_IN, ''));
  };
}
