import { DEFAULT_ENCODER } from '../../src/encoder/catalog.ts';
import { type Encoder, loadEncoder } from '../../src/encoder/encoder.ts';
import type { Score, Suite, SuiteContext } from '../../src/eval/suite.ts';
import { bootstrap } from '../../src/ml/metrics/bootstrap.ts';
import { mean } from '../../src/ml/metrics/scores.ts';
import { placesOfLargest } from '../../src/ml/quantile.ts';
import { Random } from '../../src/ml/random.ts';
import { SearchIndex, type SearchScores } from '../../src/nlp/search/search.ts';
import { cleanTexts } from '../../src/text/clean.ts';
import { ENGLISH } from '../../src/text/language.ts';
import { banking77, type LabelledText } from '../data/collections.ts';
import { trackerReports } from '../data/trackers.ts';

const DEPTH = 10;
const METHODS = ['best', 'best, reading every row', 'meaning alone', 'classic: words alone', 'baseline: random rows'];
const MOST_LOST_TO_A_SHORTLIST = 0.01;
/** Long texts take long to encode. */
const REPORTS_ONE_IN = 2;

const BY_INTENT: Record<string, (ranked: boolean[]) => number> = {
  'precision at 10': (ranked) => mean(ranked.map(Number)),
  'reciprocal rank': (ranked) => (ranked.includes(true) ? 1 / (1 + ranked.indexOf(true)) : 0),
};

const topRows = (scores: Float32Array): number[] => placesOfLargest(scores, DEPTH).slice(0, DEPTH);

/** The tool's own index, built once: a call for each of thousands of queries would read the file as many times. */
export async function scoreSearch(
  rows: LabelledText[],
  queries: LabelledText[],
  { progress }: Pick<SuiteContext, 'progress'>,
  metrics = BY_INTENT,
): Promise<Score[]> {
  const encoder = await loadEncoder(DEFAULT_ENCODER, progress);
  const raw = rows.map(({ text }) => text);
  const texts = { raw, cleaned: cleanTexts(raw, { keepCode: true }), language: ENGLISH };
  const scoresWith = async (reader: Encoder): Promise<AsyncIterable<[number, SearchScores]>> =>
    (await SearchIndex.build(texts, reader)).scoreAll(
      queries.map(({ text }) => text),
      DEPTH,
      progress,
    );
  const hitsOf = (query: number, scores: Float32Array): boolean[] =>
    topRows(scores).map((row) => rows[row].label === queries[query].label);
  const random = new Random(0);
  const hits: boolean[][][] = [];
  for await (const [query, { fused, meaning, words }] of await scoresWith({ ...encoder, estimate: undefined }))
    hits[query] = [fused, meaning, words, fused.map(() => random.next())].map((scores) => hitsOf(query, scores));
  for await (const [query, { fused }] of await scoresWith(encoder)) hits[query].unshift(hitsOf(query, fused));
  return Object.entries(metrics).flatMap(([metric, measure]) => {
    const [best, whole, ...others] = METHODS.map((method, column) => ({
      method,
      metric,
      ...bootstrap(
        hits.map((ranked) => measure(ranked[column])),
        mean,
      ),
    }));
    // The fusion must not lose to either of its halves, nor a shortlist by much to reading every row.
    const floor = Math.max(whole.value - MOST_LOST_TO_A_SHORTLIST, ...others.map(({ value }) => value));
    return [{ ...best, floor: Number(floor.toFixed(4)) }, whole, ...others];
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
