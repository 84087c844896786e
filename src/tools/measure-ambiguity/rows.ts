// A file with a column for each language, scored row by row.

import { hasCode, type UserError } from '../../io/errors.ts';
import type { ReportProgress } from '../../io/progress.ts';
import { mean } from '../../ml/metrics/scores.ts';
import { round } from '../../ml/round.ts';
import { type Ambiguity, measureAmbiguity } from '../../nlp/senses/ambiguity.ts';
import type { Inventory } from '../../nlp/senses/inventory.ts';
import type { Word } from '../../nlp/senses/languages.ts';
import { labelOf } from '../../nlp/senses/languages.ts';
import { readSource } from '../../tables/read/source.ts';
import type { NewColumn } from '../../tables/table.ts';
import { clip } from '../shared/format.ts';
import { Rows, setAside } from '../shared/rows.ts';
import type { RowsInput, RowsOutput } from '../shared/schemas.ts';
import { Selection } from '../shared/selection.ts';
import type { ToolContext } from '../shared/tool.ts';
import type { Result } from './definition.ts';
import { findLanguageColumns } from './input.ts';

const MOST_MISSING = 20;
const MOST_HIGHEST = 5;

/** Writes the scores. A row with too few known words has only its `missing_words`. */
export async function annotateScores(rows: Rows<Ambiguity>, inventory: Inventory): Promise<RowsOutput> {
  const scored = (value: (result: Ambiguity) => string | number | undefined): NewColumn['values'] =>
    rows.items.map((result) => (result.reduction === undefined ? undefined : value(result)));
  const summary = await rows.annotate({
    ambiguity_reduction: scored(({ reduction = 0 }) => round(reduction)),
    sense_counts: scored(({ known }) =>
      known.map(({ language, lemma, synsets }) => `${language}:${lemma}=${synsets.length}`).join('; '),
    ),
    shared_count: scored(({ shared }) => shared.length),
    shared_senses: scored(({ shared }) => shared.join(' ')),
    shared_glosses: scored(({ shared }) =>
      shared.length > 0 ? shared.map(inventory.gloss).join(' | ') : '(no shared sense)',
    ),
    narrows_most: scored(({ narrowsMost }) => narrowsMost),
    missing_words: rows.items.map(({ missing }) => missing.map(labelOf).join('; ')),
  });
  const known = rows.keep((result) => (result.reduction === undefined ? setAside('with_unknown_words') : result));
  return { ...summary, skipped: known.skipped };
}

/** When BabelNet's quota runs out midway, the finished rows are kept. */
async function lookUpRows(
  rows: Rows<Word[]>,
  inventory: Inventory,
  progress: ReportProgress,
): Promise<Rows<Ambiguity>> {
  const results: (Ambiguity | undefined)[] = [];
  let failure: UserError | undefined;
  for (const words of rows.items) {
    progress({ stage: 'Looking up words', fraction: results.length / rows.items.length });
    try {
      results.push(await measureAmbiguity(words, inventory));
    } catch (error) {
      if (!hasCode(error, 'unavailable')) throw error;
      failure = error;
      results.push(undefined);
    }
  }
  if (failure && !results.some(Boolean)) throw failure;
  if (failure) rows.selection.table.notes.unshift(`${failure.message} The finished rows are kept.`);
  return rows.keep((_words, _row, index) => results[index] ?? setAside('not_fetched'));
}

export async function scoreFile(
  input: RowsInput & { path: string },
  inventory: Inventory,
  context: ToolContext,
): Promise<Omit<Result, 'source'>> {
  const source = await readSource(context.access, input.path, input);
  const columns = findLanguageColumns(source.table, input.column);
  const names = columns.map(({ column }) => source.table.columns[column].name);
  const selection = new Selection(source, { ...input, column: names }, context);

  const worded = Rows.of(selection, selection.table.rows).keep((cells) => {
    const words = columns
      .map(({ language, column }) => ({ language, form: cells[column]?.trim() ?? '' }))
      .filter(({ form }) => form);
    return words.length > 1 ? words : setAside(words.length === 0 ? 'blank' : 'only_one_word');
  });
  const rows = await lookUpRows(worded, inventory, context.progress);

  const missing = [...new Set(rows.items.flatMap((result) => result.missing.map(labelOf)))];
  if (missing.length > MOST_MISSING) selection.note(`${missing.length} words are unknown in all: see missing_words.`);
  const scored = rows.items.flatMap((result, row) =>
    result.reduction === undefined ? [] : [{ ...result, reduction: result.reduction, row }],
  );
  const sharing = scored.filter(({ shared }) => shared.length > 0).sort((a, b) => b.reduction - a.reduction);
  return {
    scored: scored.length,
    no_shared_sense: scored.length - sharing.length,
    ...(sharing.length > 0 && { mean_reduction: round(mean(sharing.map(({ reduction }) => reduction))) }),
    highest: sharing.slice(0, MOST_HIGHEST).map(({ row, known, reduction }) => ({
      ...rows.quote(row, 150, known.map(labelOf).join(', ')),
      ambiguity_reduction: round(reduction),
    })),
    missing: missing.slice(0, MOST_MISSING).map((word) => clip(word, 40)),
    ...(await annotateScores(rows, inventory)),
  };
}
