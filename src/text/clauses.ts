// Parts a text where its subject may change: between sentences, and inside one at a comma or a joining word.

import { hasEmoji } from './emoji.ts';
import { loadFunctionWords, loadStopWords } from './stop-words.ts';
import { lowerCaseWords } from './words.ts';

/** For each language, its "and", and then its words that set one thing against another. */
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
const COURTESY = /^(?:dear(?: \w+){1,3}|(?:yours )?(?:faithfully|sincerely)\W*)$/i;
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
  const joiners = languages.map((language) => JOINING_WORDS[language]?.split(' ') ?? []);
  const patternOf = (words: readonly string[]): string => `(?<!\\S)(?:${words.join('|') || '(?!)'})(?=[\\s,])`;
  // Firmest first: in "slow but my name and address were right", "my name" belongs with what follows it.
  const levels = [
    patternOf(joiners.flatMap((own) => own.slice(1))),
    PAUSE,
    patternOf(joiners.flatMap((own) => own.slice(0, 1))),
  ];
  const [anyBreak, ...breaks] = [levels.join('|'), ...levels].map((pattern) => new RegExp(pattern, 'giu'));

  const piecesOf = (text: string, span: Span, at: RegExp): (Span & { words: number })[] =>
    spansBetween(text, span, at).map(({ start, end }) => ({
      start,
      end,
      words: lowerCaseWords(text.slice(start, end)).filter((word) => !functionWords.has(word)).length,
    }));

  function splitAt(text: string, span: Span, at: RegExp): Span[] {
    const clauses: ReturnType<typeof piecesOf> = [];
    for (const piece of piecesOf(text, span, at)) {
      const last = clauses.at(-1);
      if (!last || Math.min(last.words, piece.words) >= FEWEST_WORDS) clauses.push(piece);
      else Object.assign(last, { end: piece.end, words: last.words + piece.words });
    }
    return clauses;
  }

  function splitSentence(text: string, sentence: Span): Span[] {
    const pieces = piecesOf(text, sentence, anyBreak);
    // "Pay, parking and my manager" is a list of three subjects.
    const isItem = ({ start, end, words }: (typeof pieces)[number]): boolean =>
      words > 0 && lowerCaseWords(text.slice(start, end)).length <= FEWEST_WORDS;
    const isList = pieces.length > 2 && pieces.every(isItem);
    if (isList || pieces.length === 1) return pieces;
    return breaks.reduce((spans, at) => spans.flatMap((span) => splitAt(text, span, at)), [sentence]);
  }

  return (text) => {
    const textOf = ({ start, end }: Span): string => text.slice(start, end).trim().replace(/,$/, '');
    // "Hello" and "Please help" raise nothing.
    const saysSomething = (span: Span): boolean =>
      hasEmoji(textOf(span)) ||
      lowerCaseWords(textOf(span)).some((word) => /\p{L}/u.test(word) && !stopWords.has(word));
    const clauses = spansBetween(text, { start: 0, end: text.length }, SENTENCE_END)
      .filter((sentence) => !COURTESY.test(textOf(sentence)))
      .flatMap((sentence) => splitSentence(text, sentence))
      .filter(saysSomething);
    return (clauses.length > 0 ? joinInRuns(clauses).map(textOf) : [text]).map((clause) => clause.replace(LEAD_IN, ''));
  };
}
