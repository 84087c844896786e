// A request is a row of pieces. Each is a plain word, or a mention: a span of words whose meaning is known.
import type { Period } from '../../tables/dates.ts';
import { FUNCTION_WORDS } from '../../text/stop-words.ts';
import type { KnownColumn } from './known-table.ts';

export type Operator = '=' | '!=' | '<' | '<=' | '>' | '>=' | '~' | '!~';

/** Holds for a row that has any of the values, or with `!=`, none of them. */
export interface Condition {
  column: KnownColumn;
  operator: Operator;
  values: string[];
}

export type Dimension = 'money' | 'time' | 'weight' | 'share';

export interface Unit {
  dimension: Dimension;
  size: number;
}

export type Meaning =
  | { kind: 'word' }
  | { kind: 'path'; path: string; exists: boolean }
  | { kind: 'quote'; quoted: string }
  | { kind: 'column'; column: KnownColumn }
  | { kind: 'number'; value: number; isPlural?: boolean; unit?: Unit }
  /** `first` and `last` are as filters write dates. A year that was not said is `????`. */
  | { kind: 'date'; first: string; last: string }
  | { kind: 'comparison'; operator: Operator }
  | { kind: 'negation' }
  | { kind: 'order'; isDescending: boolean; of?: 'date' | 'rating' | 'feeling' | Dimension }
  | { kind: 'period'; period: Period }
  | { kind: 'setting'; name: string; value: string }
  | { kind: 'filter'; conditions: Condition[] }
  /** Takes away whatever filter or grouping is on a column. */
  | { kind: 'removal'; column: KnownColumn };

export type Piece<Kind extends Meaning['kind'] = Meaning['kind']> = Extract<Meaning, { kind: Kind }> & {
  /** In lower case, with slips mended. */
  text: string;
  start: number;
  end: number;
};

/** The pieces that give one argument of a job, or that stand for a fixed `value` of it. */
export interface Slot {
  name: string;
  value?: string;
  pieces: Piece[];
}

export const ofKind = <Kind extends Meaning['kind']>(pieces: readonly Piece[], kind: Kind): Piece<Kind>[] =>
  pieces.filter((piece) => piece.kind === kind) as Piece<Kind>[];

export const textOf = (pieces: readonly Piece[]): string => pieces.map(({ text }) => text).join(' ');

export const spanning = (pieces: readonly Piece[], meaning: Meaning): Piece => ({
  ...meaning,
  text: textOf(pieces),
  start: pieces[0].start,
  end: pieces[pieces.length - 1].end,
});

export const isMark = ({ kind, text }: Piece): boolean => kind === 'word' && !/[\p{L}\p{N}]/u.test(text);

export const isStop = ({ kind, text }: Piece): boolean => kind === 'word' && /^[.!?;]$/.test(text);

export const isContent = ({ kind, text }: Piece): boolean =>
  kind === 'word' && /\p{L}/u.test(text) && !FUNCTION_WORDS.has(text);

export const isTopicColumn = ({ role }: KnownColumn): boolean => role === 'topic' || role === 'theme';

export const namesTopics = (pieces: readonly Piece[]): boolean =>
  ofKind(pieces, 'column').some(({ column }) => isTopicColumn(column));

/** How patterns see a piece: a word as itself, a column by what it holds, and any other mention by its kind. */
export function shapeOf(piece: Piece): string {
  if (piece.kind === 'word') return piece.text;
  if (piece.kind !== 'column') return `<${piece.kind}>`;
  return isTopicColumn(piece.column) ? '<category-column>' : `<${piece.column.kind}-column>`;
}

/** A pattern over pieces' shapes, parted by single spaces. It matches whole pieces only. */
export const phrase = (source: string): RegExp => new RegExp(`(?<=^| )(?:${source})(?= |$)`, 'gdu');

export const says = (pieces: readonly Piece[], pattern: RegExp): boolean =>
  pieces.map(shapeOf).join(' ').search(pattern) >= 0;

/** `parts` holds the pieces of each named group. Undefined refuses the match. */
export type Extractor = (matched: Piece[], parts: Record<string, Piece[]>) => Meaning | undefined;

export function findMentions(pieces: readonly Piece[], pattern: RegExp, extract: Extractor): Piece[] {
  const shapes = pieces.map(shapeOf);
  let next = 0;
  const starts = shapes.map((shape) => {
    next += shape.length + 1;
    return next - shape.length - 1;
  });
  const within = ([from, to]: readonly number[] = [0, 0]): Piece[] =>
    pieces.filter((_, place) => starts[place] >= from && starts[place] < to);
  return [...shapes.join(' ').matchAll(pattern)].flatMap(({ indices }) => {
    const matched = within(indices?.[0]);
    const parts = Object.entries(indices?.groups ?? {}).map(([name, span]) => [name, within(span)]);
    const meaning = extract(matched, Object.fromEntries(parts));
    return meaning ? spanning(matched, meaning) : [];
  });
}

/** The pieces of a pattern's named group, in all of its matches. */
export function findPart(pieces: readonly Piece[], pattern: RegExp, name: string): Piece[] {
  const found: Piece[] = [];
  findMentions(pieces, pattern, (_, parts) => void found.push(...parts[name]));
  return found;
}

export const overlap = (a: Piece, b: Piece): boolean => a.start < b.end && b.start < a.end;

/** Puts mentions in place of their pieces. Where two overlap, the longer wins, or else the earlier in the list. */
export function settle(pieces: readonly Piece[], mentions: readonly Piece[]): Piece[] {
  const chosen: Piece[] = [];
  const isFree = (piece: Piece): boolean => !chosen.some((other) => overlap(piece, other));
  for (const mention of mentions.toSorted((a, b) => b.end - b.start - (a.end - a.start)))
    if (isFree(mention)) chosen.push(mention);
  return [...chosen, ...pieces.filter(isFree)].sort((a, b) => a.start - b.start);
}

export const rewrite = (pieces: readonly Piece[], pattern: RegExp, extract: Extractor): Piece[] =>
  settle(pieces, findMentions(pieces, pattern, extract));
