import type { Stem } from '../../../text/stems.ts';
import { FUNCTION_WORDS } from '../../../text/stop-words.ts';
import { lacking } from '../conditions/yes-or-no.ts';
import type { KnownColumn, KnownTable } from '../known-table.ts';
import { findMentions, type Piece, phrase, spanning } from '../pieces.ts';
import type { Finder, Surroundings } from './finder.ts';
import { keyOf, type Run, runsIn, wordsIn } from './names.ts';

/** Among more values than this, some value has nearly any word, so a part must be a rare word to count. */
const FEW_VALUES = 25;
const COMPARES =
  /(?:[<>=]|than|least|most|under|over|above|below|before|after|since|from|between|threshold|to|at) ?(?:\w+ )?$/i;
const OBJECT_FOLLOWS = /^(?:it|that|this|them|those|these|me|my)$/;

interface Entry {
  column: KnownColumn;
  value: string;
  isPart: boolean;
}

const indexes = new WeakMap<KnownColumn, Map<string, Entry | undefined>>();

/** A column's values by their keys, and by any word that only one of them has: "react" for facebook/react. */
function indexOf(column: KnownColumn, stem: Stem): Map<string, Entry | undefined> {
  let index = indexes.get(column);
  if (index) return index;
  index = new Map();
  // Among names, a number of several digits is a name too, as a service called 111 is.
  const isName = (value: string): boolean =>
    /\p{L}|\d[.+-]/u.test(value) || (column.kind === 'category' && /^\d{3,}$/.test(value));
  const values = column.values.filter(isName);
  for (const value of column.kind === 'id' || column.kind === 'text' ? [] : values) {
    const parts = new Set(
      wordsIn(value.replaceAll('.', ' ')).filter((word) => word.length > 3 && !FUNCTION_WORDS.has(word)),
    );
    for (const key of new Set([...parts].flatMap((part) => [part, stem(part)])))
      index.set(key, index.has(key) ? undefined : { column, value, isPart: true });
  }
  for (const value of values.toReversed()) index.set(keyOf(value, stem), { column, value, isPart: false });
  indexes.set(column, index);
  return index;
}

function isMeant(
  { column, value, isPart }: Entry,
  run: Run,
  words: readonly Piece[],
  surroundings: Surroundings,
): boolean {
  const [{ kind, text, start, end }] = run.pieces;
  const [before, after] = [words[run.first - 1], words[run.first + run.pieces.length]];
  const isCapitalised = (piece: Piece): boolean => /\p{Lu}/u.test(surroundings.typed[piece.start]);
  if (kind === 'quote') return true;
  // A version or a band, such as 4.1 or 18-34, is a value only as the file writes it, and not in a comparison.
  if (!/\p{L}/u.test(value))
    return (
      surroundings.typed.startsWith(value.replace('-', ' to '), start) ||
      (surroundings.typed.startsWith(value, start) &&
        (column.kind !== 'number' || !COMPARES.test(surroundings.typed.slice(0, start))))
    );
  // "Basically" has the stem of Basic.
  if (text.endsWith('ly') && !/ly\b/i.test(value)) return false;
  if (isPart) {
    // "VS Code" is the vscode of microsoft/vscode.
    if (run.pieces.length > 1) return run.pieces.length === 2 && run.pieces.every(isCapitalised) && run.key.length > 4;
    if (surroundings.isEveryday(text) || wordsIn(value).length > 3) return false;
    return (
      column.values.length <= FEW_VALUES ||
      text.length > 9 ||
      (/^(?:app|ones?|reviews)$/.test(after?.text ?? '') && !surroundings.isKnown(text))
    );
  }
  if (run.pieces.length > 1) return true;
  // "Low ratings" are not of low priority.
  if (
    /^(?:high|low)$/.test(text) &&
    /^(?:-|rat|scor|star|nps|csat|satisf|side|end|level|number)/.test(after?.text ?? '') &&
    !/^priority/.test(words[run.first + 2]?.text ?? '')
  )
    return false;
  // "Email it to me" is an order.
  if (after?.kind === 'path' && (!before || /^(?:please|you|and|then)$/.test(before.text))) return false;
  if (OBJECT_FOLLOWS.test(after?.text ?? '') && /^(?:please|you|and|then|now|,|)$/.test(before?.text ?? ''))
    return false;
  if (!FUNCTION_WORDS.has(text) && text !== 'yes' && text.length > 1) return true;
  // "Other" and "No" are values only where they are typed as the file has them, or follow their column.
  const isCased = surroundings.typed.slice(start, end) === value && value !== text && start > 0 && text !== 'i';
  const lead = words.slice(0, run.first).findLast((word) => !/^(?:is|was|are|=|:|as|of|not|to)$/.test(word.text));
  const followsItsColumn = wordsIn(column.name)
    .map(surroundings.stem)
    .includes(surroundings.stem(lead?.text ?? ''));
  return isCased || followsItsColumn;
}

const holdsValues = ({ role, kind }: KnownColumn): boolean =>
  kind !== 'date' && (!role || role === 'predicted_label' || role === 'source_file');

/** A value that several columns have is first taken for the last run's label, or the text that is being read. */
function inOrderOfLikelihood({ columns, text }: KnownTable): KnownColumn[] {
  const rank = ({ role, name }: KnownColumn): number =>
    Number(role === 'predicted_label') * 2 + Number(text.includes(name));
  return columns.filter(holdsValues).sort((a, b) => rank(b) - rank(a));
}

/** A long value, such as a survey's question, may be quoted in part. */
function quotedInPart({ pieces: [piece] }: Run, columns: readonly KnownColumn[]): Entry | undefined {
  if (piece.kind !== 'quote' || !piece.text.includes(' ')) return undefined;
  const entries = columns
    .filter(({ values, name }) => values.length <= FEW_VALUES && /question/i.test(name))
    .flatMap((column) =>
      column.values
        .filter((value) => value.toLowerCase().includes(piece.text))
        .map((value) => ({ column, value, isPart: true })),
    );
  return entries.length === 1 ? entries[0] : undefined;
}

const DEMONYMS = /^(?:americans? (?:usa?|united states)|british (?:uk|united kingdom))$/;
const isDemonym = (word: string, place: string): boolean =>
  word.replace(/i?ans?$/, '') === place.replace(/i?a$|y$/, '') || DEMONYMS.test(`${word} ${place}`);

/** "Physio" for Physiotherapy, and "Canadian" for Canada. */
function shortened({ pieces }: Run, columns: readonly KnownColumn[], { isKnown }: Surroundings): Entry | undefined {
  const [{ kind, text }] = pieces;
  if (pieces.length > 1 || kind !== 'word' || text.length < 5 || isKnown(text)) return undefined;
  const entries = columns
    .filter((column) => column.kind === 'category' && column.values.length <= FEW_VALUES)
    .flatMap((column) =>
      column.values
        .filter((value) => value.toLowerCase().startsWith(text) || isDemonym(text, value.toLowerCase()))
        .map((value) => ({ column, value, isPart: true })),
    );
  return entries.length === 1 ? entries[0] : undefined;
}

export const findValues: Finder = (words, surroundings) => {
  const columns = inOrderOfLikelihood(surroundings.table);
  return runsIn(words, surroundings.stem).flatMap((run) => {
    const entries = columns.flatMap((column) => indexOf(column, surroundings.stem).get(run.key) ?? []);
    const entry =
      entries.sort((a, b) => Number(a.isPart) - Number(b.isPart))[0] ??
      quotedInPart(run, columns) ??
      shortened(run, columns, surroundings);
    if (!entry || !isMeant(entry, run, words, surroundings)) return [];
    const mark = words[run.first + run.pieces.length];
    const isOwnMark =
      (/^[?+]$/.test(mark?.text ?? '') && entry.value.endsWith(mark.text)) ||
      (run.key === 'featur' && /^requests?$/.test(mark?.text ?? ''));
    return spanning(isOwnMark ? [...run.pieces, mark] : run.pieces, {
      kind: 'filter',
      conditions: [{ column: entry.column, operator: '=', values: [entry.value] }],
    });
  });
};

/** "Unresolved" is the No of a column called resolved, and "unassigned" a blank in one called assignee. */
export const findOpposites: Finder = (words, { table, stem }) =>
  words.flatMap((word) => {
    const root = word.kind === 'word' && word.text.match(/^(?:un|non)(\p{L}{4,})$/u)?.[1];
    const column =
      root && table.columns.find(({ name }) => wordsIn(name).some((part) => stem(part).startsWith(stem(root))));
    const condition = column && lacking(column);
    return condition ? spanning([word], { kind: 'filter', conditions: [condition] }) : [];
  });

const NET_PROMOTER: [pattern: RegExp, least: string, most: string][] = [
  [phrase('promoters?'), '9', '10'],
  [phrase('passives'), '7', '8'],
  [phrase('detractors?'), '0', '6'],
];

/** The usual bands of a question, out of ten, about recommending something. */
export const findPromoters: Finder = (words, { table }) => {
  const column = table.columns.find(
    ({ name, wording, range }) =>
      /nps|recommend/i.test(`${name} ${wording}`) && range && range[1] > 5 && range[1] <= 10,
  );
  if (!column) return [];
  return NET_PROMOTER.flatMap(([pattern, least, most]) =>
    findMentions(words, pattern, () => ({
      kind: 'filter',
      conditions: [
        { column, operator: '>=', values: [least] },
        { column, operator: '<=', values: [most] },
      ],
    })),
  );
};

/** "The Aeros" are Aero 13 and Aero 15. */
export const findFamilies: Finder = (words, { table, stem, isKnown }) =>
  words.flatMap((word) => {
    if (word.kind !== 'word' || isKnown(word.text)) return [];
    const isMember = (value: string): boolean =>
      /^\p{L}{3,} \S+$/u.test(value) &&
      [stem(word.text), word.text.replace(/s$/, '')].includes(stem(wordsIn(value)[0]));
    const column = table.columns.find(
      ({ kind, role, values }) =>
        kind === 'category' && !role && values.length <= FEW_VALUES && values.filter(isMember).length > 1,
    );
    if (!column) return [];
    return spanning([word], {
      kind: 'filter',
      conditions: [{ column, operator: '=', values: column.values.filter(isMember) }],
    });
  });
