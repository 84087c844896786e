import { placesOfLargest } from '../../ml/quantile.ts';
import { round } from '../../ml/round.ts';
import { SearchIndex } from '../../nlp/search/search.ts';
import { passesVerdict } from '../../nlp/topics/general.ts';
import { saveSelection } from '../../tables/saved-selection.ts';
import { isNonAnswer } from '../../text/non-answers.ts';
import { countWords } from '../../text/words.ts';
import { clip, largestThatFits } from '../shared/format.ts';
import { Rows } from '../shared/rows.ts';
import { selectRows } from '../shared/selection.ts';
import {
  bestFirst,
  readForSearch,
  rowsOnSubject,
  type Search,
  withinWhole,
  withOppositesLast,
} from '../shared/subject-rows.ts';
import type { ToolContext } from '../shared/tool.ts';
import { countMatches } from './all.ts';
import { ABSENT, type Input, type Result } from './definition.ts';
import { raisesAs, render } from './render.ts';

export { render };

/** Below this, the best row shares next to nothing with the query. */
const WEAK_MATCH = 0.2;
const MOST_QUOTED = 100;
/** A short query may pass a verdict, and then needs spare rows to take the place of its opposites. */
const A_VERDICT = { mostWords: 8, spareRows: 60 };

type Found = Omit<Result, 'query' | 'encoder'>;

async function findBest(search: Search, { query, limit }: Input, context: ToolContext): Promise<Found> {
  const { rows, raw, cleaned, languages, encoder } = search;
  const index = await SearchIndex.build({ raw, cleaned, language: languages.main }, encoder);
  const takesSide = countWords(query) <= A_VERDICT.mostWords && passesVerdict(query);
  const wanted = takesSide ? limit + A_VERDICT.spareRows : limit;
  const { fused } = await index.score(query, wanted, context.progress);
  const hits = bestFirst(fused, raw, placesOfLargest(fused, wanted)).slice(0, wanted);
  const best = (takesSide ? await withOppositesLast(hits, query, search, context) : hits).slice(0, limit);
  if (fused[best[0]] < WEAK_MATCH)
    rows.selection.note('No row is close to the query. These are only the least distant.');
  const scores = best.map((hit) => round(fused[hit], 3));
  return {
    match_count: best.length,
    matches: best
      .slice(0, MOST_QUOTED)
      .map((hit, rank) => ({ ...rows.quote(hit, 240, cleaned[hit]), score: scores[rank] })),
    ...(await rows.annotateOnly(best, { score: scores }, `the text is among the best matches for “${query}”`)),
  };
}

async function findAbsent({ rows }: Search, found: readonly number[], query: string): Promise<Found> {
  const isFound = new Set(found.map((row) => rows.positions[row]));
  // A blank or a non-answer was not searched, and is not about the subject either.
  const all = Rows.of(rows.selection, rows.selection.table.rows);
  const others = all.positions.filter((position) => !isFound.has(position));
  return {
    kind: ABSENT,
    match_count: others.length,
    on_subject: found.length,
    matches: [],
    ...(await all.annotateOnly(others, {}, `the text ${raisesAs(ABSENT, 1)} “${query}”`)),
  };
}

async function findAll(search: Search, input: Input, context: ToolContext): Promise<Found> {
  const { path, query, limit } = input;
  const [kind, all] = input.kind === ABSENT ? [undefined, true] : [input.kind, input.all];
  const { matches, found: ofKind, ofAnyKind, others } = await rowsOnSubject(search, { query, kind }, context);
  if (input.kind === ABSENT) return findAbsent(search, ofKind, query);
  const searched =
    all && path
      ? await saveSelection({ ...input, path }, context.access.base, search.rows.selection.source)
      : undefined;
  const found = all ? ofKind : ofKind.slice(0, limit);
  const summary = await search.rows.annotateOnly(
    found,
    {
      score: found.map((row) => round(matches[row].score, 3)),
      matched_by: found.map((row) => matches[row].by),
      matched_text: found.map((row) => matches[row].clause),
    },
    `the text ${all ? '' : 'is among the plainest of those where it '}${raisesAs(kind, 1)} “${query}”`,
    searched,
  );
  const quote = (row: number): Result['matches'][number] => ({
    ...search.rows.quote(row, 240, search.cleaned[row]),
    score: round(matches[row].score, 3),
  });
  return {
    ...(all
      ? countMatches(search.rows, matches, found, kind ? [] : others)
      : { match_count: found.length, matches: found.slice(0, MOST_QUOTED).map(quote) }),
    ...(kind && { kind, on_subject: ofAnyKind.length }),
    ...summary,
  };
}

export async function run(input: Input, context: ToolContext): Promise<Result> {
  const selection = await selectRows(input, context);
  // A share is of the rows that say something, as a topic's is.
  const keepsNonAnswers = !(input.all || input.kind === ABSENT) || isNonAnswer(input.query);
  const options = { encoder: input.encoder, keepsNonAnswers };
  const search = await readForSearch(selection, options, context);
  const found =
    input.all || input.kind
      ? await findAll(await withinWhole(search, options, context), input, context)
      : await findBest(search, input, context);
  const build = (shown: number): Result => ({
    query: clip(input.query, 200),
    ...found,
    matches: found.matches.slice(0, shown),
    encoder: clip(search.encoder.name, 200),
  });
  return largestThatFits(found.matches.length, build, render);
}
