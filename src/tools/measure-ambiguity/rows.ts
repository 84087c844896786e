// A file with a column for each language, scored row by row.
import { readSource } from '../../io/tables/read/source.ts';
import { isBlank, type NewColumn } from '../../io/tables/table.ts';
import { mean } from '../../ml/metrics/scores.ts';
import { type Ambiguity, measureAmbiguity } from '../../nlp/senses/ambiguity.ts';
import { BabelNetUnavailable } from '../../nlp/senses/babelnet-api.ts';
import type { Inventory } from '../../nlp/senses/inventory.ts';
import { labelOf } from '../../nlp/senses/languages.ts';
import { Tally } from '../../text/tally.ts';
import { clip, round } from '../shared/format.ts';
import type { RowsInput } from '../shared/schemas.ts';
import { Selection } from '../shared/selection.ts';
import type { ToolContext } from '../shared/tool.ts';
import { findLanguageColumns } from './input.ts';
import type { Result } from './view.ts';

const MOST_MISSING = 20;
const MOST_HIGHEST = 5;

export function scoreColumns(results: readonly (Ambiguity | undefined)[], inventory: Inventory): NewColumn[] {
  const scored = (role: string, value: (result: Ambiguity) => string | number | undefined): NewColumn => ({
    role,
    values: results.map((result) => (result?.reduction === undefined ? undefined : value(result))),
  });
  return [
    scored('ambiguity_reduction', ({ reduction = 0 }) => round(reduction)),
    scored('sense_counts', ({ known }) =>
      known.map(({ language, lemma, synsets }) => `${language}:${lemma}=${synsets.length}`).join('; '),
    ),
    scored('shared_count', ({ shared }) => shared.length),
    scored('shared_senses', ({ shared }) => shared.join(' ')),
    scored('shared_glosses', ({ shared }) =>
      shared.length > 0 ? shared.map(inventory.gloss).join(' | ') : '(no shared sense)',
    ),
    scored('narrows_most', ({ narrowsMost }) => narrowsMost),
    { role: 'missing_words', values: results.map((result) => result?.missing.map(labelOf).join('; ')) },
  ];
}

export async function scoreFile(
  input: RowsInput & { path: string },
  inventory: Inventory,
  context: ToolContext,
): Promise<Omit<Result, 'source'>> {
  const source = await readSource(context.access, input.path, input);
  const columns = findLanguageColumns(source.table, input.column);
  const names = columns.map(({ column }) => source.table.columns[column].name);
  const selection = new Selection(source, { ...input, column: names }, context, {});

  const results: (Ambiguity | undefined)[] = [];
  const skipped = new Tally<string>();
  let failure: BabelNetUnavailable | undefined;
  for (const row of selection.table.rows) {
    context.progress({ stage: 'Looking up words', fraction: results.length / selection.count });
    const words = columns.flatMap(({ language, column }) =>
      isBlank(row[column]) ? [] : [{ language, form: row[column]?.trim() ?? '' }],
    );
    let result: Ambiguity | undefined;
    try {
      if (words.length < 2) skipped.add(words.length === 0 ? 'blank' : 'only_one_word');
      else result = await measureAmbiguity(words, inventory);
    } catch (error) {
      if (!(error instanceof BabelNetUnavailable)) throw error;
      failure = error;
      skipped.add('not_fetched');
    }
    if (result && result.reduction === undefined) skipped.add('with_unknown_words');
    results.push(result);
  }
  if (failure && !results.some(Boolean)) throw failure;
  if (failure) selection.table.notes.unshift(`${failure.message} The finished rows are kept.`);

  const missing = [...new Set(results.flatMap((result) => result?.missing.map(labelOf) ?? []))];
  if (missing.length > MOST_MISSING) selection.note(`${missing.length} words are unknown in all: see missing_words.`);
  const scored = results.flatMap((result, row) =>
    result?.reduction === undefined ? [] : [{ ...result, reduction: result.reduction, row }],
  );
  const sharing = scored.filter(({ shared }) => shared.length > 0).sort((a, b) => b.reduction - a.reduction);
  return {
    scored: scored.length,
    no_shared_sense: scored.length - sharing.length,
    ...(sharing.length > 0 && { mean_reduction: round(mean(sharing.map(({ reduction }) => reduction))) }),
    highest: sharing.slice(0, MOST_HIGHEST).map(({ row, known, reduction }) => ({
      ...selection.quote(row, 150, known.map(labelOf).join(', ')),
      ambiguity_reduction: round(reduction),
    })),
    missing: missing.slice(0, MOST_MISSING).map((word) => clip(word, 40)),
    ...(await selection.annotate(
      'measure_ambiguity',
      scoreColumns(results, inventory),
      Object.fromEntries([...skipped].sort()),
    )),
  };
}
