import {
  type Case,
  meanEstimate,
  type OutputRow,
  type Score,
  type Suite,
  type SuiteContext,
} from '../../src/eval/suite.ts';
import { packageFile } from '../../src/io/folders.ts';
import { bootstrap, bootstrapPaired } from '../../src/ml/metrics/bootstrap.ts';
import { areaUnderCurve, classScores, mean } from '../../src/ml/metrics/scores.ts';
import { FLAG_AT } from '../../src/nlp/sarcasm/labels.ts';
import { banking77 } from '../data/collections.ts';
import { type Remark, SARCASM_TESTS, writtenRemarks } from '../data/sarcasm.ts';
import { nhsVerdicts } from '../data/sentiment.ts';

const MOST_FLAGGED = 0.02;
const PLAIN_ROWS = 770;
const LEAST_MEAN_AUC = 0.74;
const F1_FLOORS: Record<string, Record<string, number>> = {
  'figlang twitter test': { best: 0.75, classic: 0.72 },
  'isarcasmeval test': { best: 0.45 },
};
/** The classic model is shown on its own test set, and on one other to show that it does not carry over. */
const CLASSIC_SETS = /twitter|isarcasm/;

/** A row that was set aside counts as not sarcastic. */
const chancesOf = (output: readonly OutputRow[]): number[] => output.map((row) => Number(row.sarcasm_probability));

function f1(truth: readonly boolean[], chances: readonly number[]): number {
  const flags = chances.map((chance) => chance >= FLAG_AT);
  return classScores(truth, flags, true).f1;
}

function labelled(name: string, load: () => Promise<Remark[]>): Case {
  return {
    name,
    async run({ sample, annotate, tableFile }) {
      const remarks = sample(await load());
      const truth = remarks.map(({ sarcastic }) => sarcastic);
      const path = await tableFile(remarks.map(({ text, context = '' }) => ({ text, context })));
      const detect = async (args: object): Promise<number[]> =>
        chancesOf(await annotate('detect_sarcasm', { path, column: 'text', ...args }));
      const measure = (method: string, chances: number[]): Score[] => [
        { method, metric: 'AUC', ...bootstrapPaired(truth, chances, areaUnderCurve) },
        {
          method,
          metric: 'F1',
          ...bootstrapPaired(truth, chances, f1),
          floor: F1_FLOORS[name]?.[method],
        },
      ];
      return [
        ...measure('best', await detect({ context_column: 'context' })),
        ...(remarks[0].context ? measure('best, without context', await detect({})) : []),
        ...(CLASSIC_SETS.test(name) ? measure('classic', await detect({ method: 'classic' })) : []),
        ...measure(
          'baseline: all sarcastic',
          truth.map(() => 1),
        ),
      ];
    },
  };
}

function plain(name: string, input: (context: SuiteContext) => Promise<object>, ceiling = MOST_FLAGGED): Case {
  return {
    name,
    async run(context) {
      const args = await input(context);
      const flagged = async (method: string): Promise<Score> => {
        const chances = chancesOf(await context.annotate('detect_sarcasm', { ...args, method }));
        const flags = chances.map((chance) => Number(chance >= FLAG_AT));
        return { method, metric: 'share flagged', lowerIsBetter: true, ...bootstrap(flags, mean) };
      };
      return [{ ...(await flagged('best')), ceiling }, await flagged('classic')];
    },
  };
}

async function bankingRequests({ sample }: SuiteContext): Promise<object> {
  const rows = await banking77('test');
  const spread = rows.filter((_, row) => row % (rows.length / PLAIN_ROWS) === 0);
  return { texts: sample(spread).map(({ text }) => text) };
}

const sarcasmSets = Object.entries(SARCASM_TESTS).map(([name, load]) => labelled(name, load));

export const sarcasm: Suite = {
  name: 'sarcasm',
  description: 'How well detect_sarcasm ranks and flags sarcasm, and how much plain text it flags by mistake.',
  cases: [
    ...sarcasmSets,
    labelled('model-written feedback', writtenRemarks),
    plain('banking77 test, a quarter', bankingRequests),
    plain("patients' answers, one in five", async ({ sample }) => ({
      texts: sample((await nhsVerdicts()).filter((_, row) => row % 5 === 0)).map(({ text }) => text),
    })),
    // Some of these are sarcastic.
    plain('examples/tickets.csv', async () => ({ path: packageFile('examples', 'tickets.csv'), column: 'body' }), 0.03),
  ],
  overall: (cases) => [
    {
      method: 'best',
      metric: 'mean AUC',
      ...meanEstimate(cases.slice(0, sarcasmSets.length).map(([bestAuc]) => bestAuc)),
      floor: LEAST_MEAN_AUC,
    },
  ],
};
