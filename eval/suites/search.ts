import { DEFAULT_ENCODER } from '../../src/encoder/catalog.ts';
import { loadEncoder } from '../../src/encoder/encoder.ts';
import type { Score, Suite, SuiteContext } from '../../src/eval/suite.ts';
import { bootstrap } from '../../src/ml/metrics/bootstrap.ts';
import { mean } from '../../src/ml/metrics/scores.ts';
import { Random } from '../../src/ml/random.ts';
import { SearchIndex } from '../../src/nlp/search/search.ts';
import { cleanTexts } from '../../src/text/clean.ts';
import { ENGLISH } from '../../src/text/language.ts';
import { banking77, type LabelledText } from '../data/collections.ts';
import { trackerReports } from '../data/trackers.ts';

const DEPTH = 10;
/** Long texts take long to encode. */
const REPORTS_ONE_IN = 2;

const BY_INTENT: Record<string, (ranked: boolean[]) => number> = {
  'precision at 10': (ranked) => mean(ranked.map(Number)),
  'reciprocal rank': (ranked) => (ranked.includes(true) ? 1 / (1 + ranked.indexOf(true)) : 0),
};

function topRows(scores: Float32Array): number[] {
  const bar = scores.toSorted()[Math.max(0, scores.length - DEPTH)];
  const rows: number[] = [];
  for (let row = 0; row < scores.length; row++) if (scores[row] >= bar) rows.push(row);
  return rows.sort((a, b) => scores[b] - scores[a]).slice(0, DEPTH);
}

/** The tool's own index, built once: a call for each of thousands of queries would read the file as many times. */
export async function scoreSearch(
  rows: LabelledText[],
  queries: LabelledText[],
  { progress }: Pick<SuiteContext, 'progress'>,
  metrics = BY_INTENT,
): Promise<Score[]> {
  const encoder = await loadEncoder(DEFAULT_ENCODER, progress);
  const raw = rows.map(({ text }) => text);
  const index = await SearchIndex.build(
    { raw, cleaned: cleanTexts(raw, { keepCode: true }), language: ENGLISH },
    encoder,
  );
  const random = new Random(0);
  const hits: boolean[][][] = [];
  for await (const [query, { fused, meaning, words }] of index.scoreAll(
    queries.map(({ text }) => text),
    progress,
  ))
    hits[query] = [fused, meaning, words, fused.map(() => random.next())].map((scores) =>
      topRows(scores).map((row) => rows[row].label === queries[query].label),
    );
  return Object.entries(metrics).flatMap(([metric, measure]) => {
    const [fused, ...others] = ['best', 'meaning alone', 'classic: BM25 alone', 'baseline: random rows'].map(
      (method, column) => ({
        method,
        metric,
        ...bootstrap(
          hits.map((ranked) => measure(ranked[column])),
          mean,
        ),
      }),
    );
    // The fusion must not lose to either of its halves.
    return [{ ...fused, floor: Number(Math.max(...others.map(({ value }) => value)).toFixed(4)) }, ...others];
  });
}

export const search: Suite = {
  name: 'search',
  description:
    'Each Banking77 test row searches the training rows. A hit has the same intent. Then bug reports search for their originals.',
  cases: [
    {
      name: 'banking77',
      run: async (context) =>
        scoreSearch(context.sample(await banking77('train')), context.sample(await banking77('test')), context),
    },
    {
      name: "Firefox's tracker, whole reports as queries",
      async run(context) {
        const reports = await trackerReports('firefox');
        const labelled = (isOriginal: boolean): LabelledText[] =>
          reports.flatMap(({ text, group, original }) =>
            (original === undefined) === isOriginal ? { text, label: String(group) } : [],
          );
        const queries = labelled(false).filter((_, row) => row % REPORTS_ONE_IN === 0);
        return scoreSearch(labelled(true), context.sample(queries), context, {
          'original in the top ten': (ranked) => Number(ranked.includes(true)),
        });
      },
    },
  ],
};
