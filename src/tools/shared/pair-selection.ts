// The pairs that a call selected, and the table that goes back out.
import { DEFAULT_ENCODER } from '../../encoder/catalog.ts';
import { listNames, UsageError, UserError } from '../../io/errors.ts';
import { findColumn } from '../../io/tables/columns.ts';
import { sourceFromTexts } from '../../io/tables/read/source.ts';
import { cellsOf, type NewColumn, withColumns } from '../../io/tables/table.ts';
import { evidentTextColumns } from '../../io/tables/text-columns.ts';
import type { Features } from '../../nlp/pairs/features.ts';
import { squeeze, type TextPair } from '../../nlp/pairs/pairs.ts';
import { ENGLISH, loadLanguageDetector, profileLanguages } from '../../text/language.ts';
import { Tally } from '../../text/tally.ts';
import { findForeignTexts } from './english.ts';
import { clip, excerpt, round } from './format.ts';
import type { PairsInput, QuotedPair } from './pairs.ts';
import { chooseEncoder } from './prose.ts';
import type { RowsOutput } from './schemas.ts';
import { Selection, selectRows } from './selection.ts';
import type { Settings } from './tool.ts';

export interface PairSelection {
  /** The pairs that can be analysed. Results go by their place here. */
  pairs: TextPair[];
  /** The call gave `a` and `b`. */
  isSingle: boolean;
  isEnglish: boolean;
  encoder: string;
  note(text: string): void;
  quote(pair: number): QuotedPair;
  /** Writes the table, with a value for each pair in each column. */
  finish(
    columns: NewColumn[],
    features: Features[],
  ): Promise<Partial<RowsOutput> & Omit<RowsOutput, 'output'> & { features?: Features }>;
}

function singlePair(input: PairsInput, settings: Settings, otherInputs: string[]): Selection {
  if (!input.a?.trim() || !input.b?.trim())
    throw new UsageError('There is no pair to compare. Give both a and b, or a path with column_a and column_b.');
  const source = sourceFromTexts(settings.access, [input.a]);
  const { columns, rows } = withColumns(source.table, [{ role: 'b', values: [input.b] }]);
  const renamed = columns.map((column) => (column.role === 'b' ? { name: 'b' } : column.role ? column : { name: 'a' }));
  const table = { columns: renamed, rows, notes: [] };
  return new Selection({ ...source, table }, { out: input.out }, settings, { needsText: false, otherInputs });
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
    `It is not evident which two columns to compare. Set column_a and column_b from ${listNames(choices)}.`,
  );
}

export async function selectPairs(
  tool: string,
  input: PairsInput,
  settings: Settings,
  otherInputs: string[] = [],
): Promise<PairSelection> {
  if (input.path && (input.a || input.b))
    throw new UsageError('Both a path and a pair were given. Give path, or a and b.');
  const isSingle = !input.path;
  const selection = isSingle
    ? singlePair(input, settings, otherInputs)
    : await selectRows(input, settings, { needsText: false, otherInputs });
  const columns = pairColumns(selection, isSingle ? ['a', 'b'] : [input.column_a, input.column_b]);
  const [first = [], second = []] = columns.map((column) => cellsOf(selection.table, column).map(squeeze));
  if (columns.length > 0)
    selection.table.textColumns = [...new Set(columns)].map((column) => selection.table.columns[column].name);

  // A file of translations has a language on each side.
  const profiles = [await profileLanguages(first.filter(Boolean)), await profileLanguages(second.filter(Boolean))];
  const side = profiles[0].main === ENGLISH ? 1 : 0;
  if (input.method === 'classic') await findForeignTexts(`${tool}'s classic method`, [first, second][side]);
  const encoder = chooseEncoder(selection, profiles[side], input.encoder);
  const detect = await loadLanguageDetector();
  const isForeign = (text: string): boolean => (detect(text) ?? ENGLISH) !== ENGLISH;
  const isOtherScript = (text: string): boolean => /(?!\p{sc=Latin})\p{L}/u.test(text) && isForeign(text);
  const knowsOnlyEnglish = input.method === 'classic' || (encoder === DEFAULT_ENCODER && !input.encoder);
  const skipped = new Tally<string>();
  const rows = [...first.keys()].filter((row) => {
    const texts = [first[row], second[row]];
    if (texts.includes('')) skipped.add('blank');
    else if (knowsOnlyEnglish && (texts.some(isOtherScript) || texts.every(isForeign))) skipped.add('not_english');
    else return true;
    return false;
  });

  const rounded = (features: Features): Features =>
    Object.fromEntries(Object.entries(features).map(([name, value]) => [name, round(value)]));
  return {
    pairs: rows.map((row) => ({ a: first[row], b: second[row] })),
    isSingle,
    isEnglish: profiles[side].main === ENGLISH,
    encoder,
    note: (text) => selection.note(clip(text, 300)),
    quote: (pair) => ({
      ...selection.reference(rows[pair]),
      a: excerpt(first[rows[pair]], 120),
      b: excerpt(second[rows[pair]], 120),
    }),
    async finish(added, features) {
      const shown = input.explain && isSingle ? { features: rounded(features[0]) } : {};
      if (isSingle && !input.out) return { rows: 1, text_columns: [], skipped: {}, notes: selection.notes, ...shown };
      const explained = Object.keys((input.explain && features[0]) || {}).map((role) => ({
        role,
        values: features.map((values) => round(values[role])),
      }));
      const spread = [...added, ...explained].map(({ role, values }) => {
        const cells = new Array<NewColumn['values'][number]>(selection.count).fill(undefined);
        for (const [pair, row] of rows.entries()) cells[row] = values[pair];
        return { role, values: cells };
      });
      return { ...(await selection.annotate(tool, spread, Object.fromEntries([...skipped].sort()))), ...shown };
    },
  };
}
