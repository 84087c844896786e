import { type Case, meanEstimate, type OutputRow, type Score, type Suite } from '../../src/eval/suite.ts';
import { bootstrapPaired } from '../../src/ml/metrics/bootstrap.ts';
import { adjustedMutualInformation } from '../../src/ml/metrics/mutual-information.ts';
import { Random } from '../../src/ml/random.ts';
import { TOPIC_COLLECTIONS } from '../data/collections.ts';

const TOLD = 'best, told the class count';
/** The true classes are as fine as topics in one collection, and as broad as themes in another. */
const BETTER = 'best, the better level';
const RESAMPLES = 100;
/** A sample has few rows of each class, and its topics are coarser. */
const SAMPLED_SHARE_OF_FLOOR = 0.75;
/** Any change to the texts gives other neighbours, and so other topics. */
const DRIFT = { set: 0.07, mean: 0.025 };

const bounds = (floor: number): Pick<Score, 'floor' | 'sampledFloor'> => ({
  floor,
  sampledFloor: Number((SAMPLED_SHARE_OF_FLOOR * floor).toFixed(2)),
});

/** `floor` is BERTopic's score with the same encoder and its outliers reassigned. */
function collection(name: keyof typeof TOPIC_COLLECTIONS, floor: number, sampledFloor?: number): Case {
  return {
    name,
    async run({ sample, annotate }) {
      const rows = sample(await TOPIC_COLLECTIONS[name]());
      const truth = rows.map(({ label }) => label);
      const classes = new Set(truth).size;
      const measure = (method: string, topics: unknown[]): Score => ({
        method,
        metric: 'AMI',
        drift: DRIFT.set,
        ...bootstrapPaired(truth, topics, adjustedMutualInformation, RESAMPLES),
      });
      // Rows that were set aside and rows with no topic are scored too, as a group each.
      const tableWith = (args: object): Promise<OutputRow[]> =>
        annotate('find_topics', { texts: rows.map(({ text }) => text), ...args });
      const topicsWith = async (args: object): Promise<string[]> => (await tableWith(args)).map(({ topic }) => topic);
      const table = await tableWith({});
      const [fine, broad] = [table.map(({ topic }) => topic), table.map(({ topic, theme = topic }) => theme)];
      const levels = [measure('best', fine), measure('best, themes', broad)];
      const random = new Random(0);
      return [
        { ...levels[0], ...bounds(floor), ...(sampledFloor && { sampledFloor }) },
        levels[1],
        { ...levels[Number(levels[1].value > levels[0].value)], method: BETTER },
        measure(TOLD, await topicsWith({ topics: classes })),
        measure('classic', await topicsWith({ method: 'classic' })),
        measure(
          'baseline: random groups',
          rows.map(() => random.below(classes)),
        ),
      ];
    },
  };
}

export const topics: Suite = {
  name: 'topics',
  description: "Adjusted mutual information between find_topics' topics or themes and the true classes, over all rows.",
  cases: [
    collection('banking77 test', 0.761, 0.6),
    collection('bbc', 0.565),
    collection('agnews test', 0.325),
    collection('20newsgroups test', 0.498),
  ],
  overall: (cases) =>
    cases[0].map(({ method }, index) => ({
      method,
      metric: 'mean AMI',
      drift: DRIFT.mean,
      ...meanEstimate(cases.map((scores) => scores[index])),
      ...{ best: { ...bounds(0.64), heldTo: 0.6 }, [BETTER]: bounds(0.66), [TOLD]: bounds(0.7) }[method],
    })),
};
