import type { Encoder } from '../../encoder/encoder.ts';
import { countOf } from '../../io/markdown.ts';
import { placesOfLargest } from '../../ml/quantile.ts';
import { round } from '../../ml/round.ts';
import { SearchIndex } from '../../nlp/search/search.ts';
import { findSubject, type SubjectRows } from '../../nlp/search/subject.ts';
import { saveSelection } from '../../tables/saved-selection.ts';
import { isNonAnswer } from '../../text/non-answers.ts';
import { clip, largestThatFits } from '../shared/format.ts';
import { loadEncoderForAll } from '../shared/languages.ts';
import { readProse } from '../shared/prose.ts';
import { filledRows, Rows, setAside } from '../shared/rows.ts';
import { selectRows } from '../shared/selection.ts';
import type { ToolContext } from '../shared/tool.ts';
import { countMatches } from './all.ts';
import { ABSENT, type Input, type Result } from './definition.ts';
import { type Kind, kindOfQuery, kindsOfRows } from './kinds.ts';
import { raisesAs, render } from './render.ts';

export { render };

/** Below this, the best row shares next to nothing with the query. */
const WEAK_MATCH = 0.2;
const MOST_QUOTED = 100;

interface Search extends SubjectRows {
  rows: Rows<string>;
  /** The rows that have any prose. */
  prose: Rows<string>;
  encoder: Encoder;
}

type Found = Omit<Result, 'query' | 'encoder'>;

const bestFirst = (scores: ArrayLike<number>, raw: readonly string[], among = [...raw.keys()]): number[] =>
  among.sort((a, b) => scores[b] - scores[a] || (raw[a] < raw[b] ? -1 : Number(raw[a] > raw[b])));

async function findBest(search: Search, { query, limit }: Input, { progress }: ToolContext): Promise<Found> {
  const { rows, raw, cleaned, languages, encoder } = search;
  const index = await SearchIndex.build({ raw, cleaned, language: languages.main }, encoder);
  const { fused } = await index.score(query, limit, progress);
  const best = bestFirst(fused, raw, placesOfLargest(fused, limit)).slice(0, limit);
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
  const matches = await findSubject(query, search, search.encoder, context.progress);
  const ranked = bestFirst(
    matches.map(({ score }) => score),
    search.raw,
  );
  const onSubject = ranked.filter((row) => matches[row].by);
  const side = kind ?? (await kindOfQuery(query, search.languages, context));
  const kinds = side && (await kindsOfRows(onSubject, matches, search, context));
  // The encoder puts "friendly staff" next to "rude staff". A calm row may still mean the query, so only its opposites go.
  const keepsCalmRows = !kind;
  const isKept = (own?: Kind): boolean => (own ? own === side : keepsCalmRows);
  const ofKind = kinds ? onSubject.filter((row) => isKept(kinds.get(row))) : onSubject;
  if (!input.kind && ofKind.length < onSubject.length)
    search.rows.selection.note(
      `Left out ${countOf(onSubject.length - ofKind.length, 'row')} on the same subject, for ${side === 'problem' ? 'speaking well of it' : 'complaining of it'}.`,
    );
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
      ? countMatches(search.rows, matches, found, kind ? [] : ranked.filter((row) => !matches[row].by))
      : { match_count: found.length, matches: found.slice(0, MOST_QUOTED).map(quote) }),
    ...(kind && { kind, on_subject: onSubject.length }),
    ...summary,
  };
}

export async function run(input: Input, context: ToolContext): Promise<Result> {
  const selection = await selectRows(input, context);
  const { rows: prose, languages } = await readProse(selection, { keepCode: true, keepNonAnswers: true });
  // A row that is only a link can still be found by it. A share is of the rows that say something, as a topic's is.
  const setsAside = (input.all || input.kind === ABSENT) && !isNonAnswer(input.query);
  const rows = filledRows(selection).keep((text) => (setsAside && isNonAnswer(text) ? setAside('non_answer') : text));
  const texts = prose.scatter(prose.items, '');
  const cleaned = rows.positions.map((row, index) => texts[row] || rows.items[index]);
  const encoder = await loadEncoderForAll({ rows: prose, languages }, input.encoder, context);
  const found = await (input.all || input.kind ? findAll : findBest)(
    { rows, prose, raw: rows.items, cleaned, languages, encoder },
    input,
    context,
  );
  const build = (shown: number): Result => ({
    query: clip(input.query, 200),
    ...found,
    matches: found.matches.slice(0, shown),
    encoder: clip(encoder.name, 200),
  });
  return largestThatFits(found.matches.length, build, render);
}
