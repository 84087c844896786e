import { round } from '../../ml/round.ts';
import { SearchIndex } from '../../nlp/search/search.ts';
import { clip, largestThatFits } from '../shared/format.ts';
import { chooseEncoder } from '../shared/languages.ts';
import { readProse } from '../shared/prose.ts';
import { filledRows } from '../shared/rows.ts';
import { selectRows } from '../shared/selection.ts';
import type { ToolContext } from '../shared/tool.ts';
import type { Input, Result } from './definition.ts';
import { render } from './render.ts';

export { render };

/** Below this, the best row shares next to nothing with the query. */
const WEAK_MATCH = 0.2;

export async function run(input: Input, context: ToolContext): Promise<Result> {
  const selection = await selectRows(input, context);
  const prose = await readProse(selection, { keepCode: true, keepNonAnswers: true });
  // A row that is only a link can still be found by it.
  const rows = filledRows(selection);
  const [raw, texts] = [rows.items, prose.rows.scatter(prose.rows.items, '')];
  const cleaned = rows.positions.map((row, index) => texts[row] || raw[index]);
  const encoder = await context.loadEncoder(chooseEncoder(selection, prose.languages, input.encoder));
  const index = await SearchIndex.build({ raw, cleaned, language: prose.languages.main }, encoder, context.progress);
  const { fused } = await index.score(input.query);

  const best = [...fused.keys()]
    .sort((a, b) => fused[b] - fused[a] || (raw[a] < raw[b] ? -1 : Number(raw[a] > raw[b])))
    .slice(0, input.limit);
  if (fused[best[0]] < WEAK_MATCH) selection.note('No row is close to the query. These are only the least distant.');
  const scores = best.map((hit) => round(fused[hit], 3));
  const summary = await rows.annotateOnly(best, { score: scores });
  const build = (shown: number): Result => ({
    query: clip(input.query, 200),
    match_count: best.length,
    matches: best.slice(0, shown).map((hit, rank) => ({ ...rows.quote(hit, 240, cleaned[hit]), score: scores[rank] })),
    ...summary,
    encoder: clip(encoder.name, 200),
  });
  return largestThatFits(Math.min(best.length, 100), build, render);
}
