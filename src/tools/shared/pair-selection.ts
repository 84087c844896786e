// The pairs that a call selected, and the table that goes back out.

import { listNames, UserError } from '../../io/errors.ts';
import { round } from '../../ml/round.ts';
import type { Features } from '../../nlp/pairs/features.ts';
import { squeeze, type TextPair } from '../../nlp/pairs/pairs.ts';
import { findColumn, namesOf } from '../../tables/columns.ts';
import { cellsOf } from '../../tables/table.ts';
import { evidentTextColumns } from '../../tables/text-columns.ts';
import { ENGLISH, profileLanguages } from '../../text/language.ts';
import { excerpt } from './format.ts';
import { chooseEncoder, isEnglishByDefault, loadForeignTests, requireEnglish } from './languages.ts';
import type { PairsInput, PairsOutput, QuotedPair } from './pairs.ts';
import type { Answers } from './rows.ts';
import { Rows, setAside } from './rows.ts';
import type { SelectOptions } from './selection.ts';
import { type Selection, selectRecord, selectRows } from './selection.ts';
import type { ToolContext } from './tool.ts';

export interface PairSelection {
  rows: Rows<TextPair>;
  isEnglish: boolean;
  encoder: string;
}

function singlePair({ a, b, out }: PairsInput, context: ToolContext, options: SelectOptions): Selection {
  if (!a?.trim() || !b?.trim()) {
    throw new UserError(
      'missing_argument',
      'There is no pair to compare. Give both a and b, or a path with column_a and column_b.',
      { argument: a?.trim() ? 'b' : 'a' },
    );
  }
  return selectRecord({ a, b }, 'texts', out, context, options);
}

/** The named columns. One that is not named is evident when the file has just two of text. */
function pairColumns({ source: { table } }: Selection, names: (string | undefined)[]): number[] {
  if (table.rows.length === 0 && table.columns.every(({ role }) => role)) return [];
  const named = names.map((name) => (name === undefined ? undefined : findColumn(table, name)));
  if (!named.includes(undefined)) return named as number[];
  const { candidates } = evidentTextColumns(table);
  const spare = candidates.filter((column) => !named.includes(column)).sort((a, b) => a - b);
  if (spare.length === named.filter((column) => column === undefined).length)
    return named.map((column) => column ?? spare.shift() ?? 0);
  if (table.rows.length === 0) return [];
  const choices = table.columns.filter(({ role }) => !role).map(({ name }) => name);
  throw new UserError(
    'ambiguous',
    `It is not evident which two columns to compare. Set column_a and column_b from ${listNames(choices)}.`,
    { argument: 'column_a', choices },
  );
}

export async function selectPairs(
  input: PairsInput,
  context: ToolContext,
  otherInputs: string[] = [],
): Promise<PairSelection> {
  if (input.path && (input.a || input.b))
    throw new UserError('conflicting_arguments', 'Both a path and a pair were given. Give path, or a and b.');
  const options = { needsText: false, otherInputs };
  const selection = input.path ? await selectRows(input, context, options) : singlePair(input, context, options);
  const columns = pairColumns(selection, input.path ? [input.column_a, input.column_b] : ['a', 'b']);
  const [first = [], second = []] = columns.map((column) => cellsOf(selection.table, column).map(squeeze));
  if (columns.length > 0) selection.table.textColumns = namesOf(selection.table, [...new Set(columns)]);

  // A file of translations has a language on each side.
  const profiles = [await profileLanguages(first.filter(Boolean)), await profileLanguages(second.filter(Boolean))];
  const side = profiles[0].main === ENGLISH ? 1 : 0;
  if (input.method === 'classic') await requireEnglish(`${context.tool}'s classic method`, [first, second][side]);
  const encoder = chooseEncoder(selection, profiles[side], input.encoder);
  const knowsOnlyEnglish = input.method === 'classic' || isEnglishByDefault(encoder, input.encoder);
  const isForeign = await loadForeignTests();
  const rows = Rows.of(selection, first).keep((a, row) => {
    const pair = { a, b: second[row] };
    if (a === '' || pair.b === '') return setAside('blank');
    return knowsOnlyEnglish && isForeign.pair(pair) ? setAside('not_english') : pair;
  });
  return { rows, isEnglish: profiles[side].main === ENGLISH, encoder };
}

export const quotedPairOf = (rows: Rows<TextPair>, index: number): QuotedPair => ({
  ...rows.reference(index),
  a: excerpt(rows.items[index].a, 120),
  b: excerpt(rows.items[index].b, 120),
});

/** Writes the table, with the model's features under `explain`. One pair writes none, unless `out` asks. */
export async function annotatePairs(
  rows: Rows<TextPair>,
  input: PairsInput,
  answers: Answers,
  features: Features[],
): Promise<Omit<PairsOutput, 'method'>> {
  const names = Object.keys((input.explain && features[0]) || {});
  const explained = Object.fromEntries(names.map((name) => [name, features.map((values) => round(values[name]))]));
  const shown = input.explain &&
    !input.path && { features: Object.fromEntries(names.map((name) => [name, explained[name][0]])) };
  if (!input.path && !input.out) return { ...rows.selection.summary(), text_columns: [], ...shown };
  return { ...(await rows.annotate({ ...answers, ...explained })), ...shown };
}
