// A suite that a user writes in YAML: a tool, a labelled file, a metric and a threshold.
import { basename, dirname, extname, resolve } from 'node:path';
import { z } from 'zod';
import { listNames, UserError } from '../io/errors.ts';
import { bootstrapPaired } from '../ml/metrics/bootstrap.ts';
import { adjustedMutualInformation } from '../ml/metrics/mutual-information.ts';
import { accuracy, areaUnderCurve, classScores, macroF1, pearson, spearman } from '../ml/metrics/scores.ts';
import { Tally } from '../ml/tally.ts';
import { findColumn } from '../tables/columns.ts';
import { parseNumber } from '../tables/numbers.ts';
import { foldText } from '../tables/query/values.ts';
import { readSource } from '../tables/read/source.ts';
import { cellsOf, isBlank } from '../tables/table.ts';
import { TOOLS } from '../tools/index.ts';
import type { OutputRow, Score, Suite, SuiteContext } from './suite.ts';

type Metric = (truth: readonly string[], predicted: readonly string[]) => number;

const YES = /^(?:true|yes|y)$/;
const toNumber = (cell: string): number => parseNumber(cell, '.') ?? Number(YES.test(cell));
const isYes = (cell: string): boolean => toNumber(cell) >= 0.5;
const isYesOrNo = (cell: string): boolean => /^(?:0|1|0\.0|1\.0|true|false|yes|no|y|n)$/.test(cell);

const METRICS = {
  // Yes-or-no labels may stand against a probability.
  accuracy: (truth, predicted) =>
    truth.every(isYesOrNo) ? accuracy(truth.map(isYes), predicted.map(isYes)) : accuracy(truth, predicted),
  macro_f1: macroF1,
  f1: (truth, predicted) => classScores(truth.map(isYes), predicted.map(isYes), true).f1,
  auc: (truth, predicted) => areaUnderCurve(truth.map(isYes), predicted.map(toNumber)),
  pearson: (truth, predicted) => pearson(truth.map(toNumber), predicted.map(toNumber)),
  spearman: (truth, predicted) => spearman(truth.map(toNumber), predicted.map(toNumber)),
  ami: adjustedMutualInformation,
} satisfies Record<string, Metric>;

export const userSuiteSchema = z.strictObject({
  version: z.literal(1).default(1),
  name: z.string().optional(),
  tool: z.string(),
  file: z.string(),
  arguments: z.record(z.string(), z.unknown()).default({}),
  label: z.string(),
  prediction: z.string().optional(),
  metric: z.enum(Object.keys(METRICS) as (keyof typeof METRICS)[]),
  threshold: z.number(),
});

type UserSuite = z.output<typeof userSuiteSchema>;

/** The columns that tools put their answers in. */
const ANSWER_COLUMNS = [
  'topic',
  'similarity',
  'duplicate_probability',
  'predicted_label',
  'sentiment',
  'sarcasm_probability',
  'antecedent',
  'ambiguity_reduction',
  'word',
];

function checkLabels({ metric, label }: UserSuite, truth: readonly string[]): void {
  if (truth.length === 0)
    throw new UserError('unsuitable', `No row has a label in "${label}". Label some, or name another column.`);
  const needsYesOrNo = metric === 'f1' || metric === 'auc';
  const needsNumbers = metric === 'pearson' || metric === 'spearman';
  const odd = truth.find(
    (cell) => (needsYesOrNo && !isYesOrNo(cell)) || (needsNumbers && parseNumber(cell, '.') === undefined),
  );
  if (odd !== undefined) {
    throw new UserError(
      'unsuitable',
      `${metric} needs ${needsNumbers ? 'numbers' : '1 or 0, or yes or no,'} in "${label}", which has "${odd}". Change the labels or the metric.`,
    );
  }
}

async function score(suite: UserSuite, folder: string, context: SuiteContext): Promise<Score[]> {
  const { sheet, ...args } = suite.arguments;
  const { table } = await readSource({ base: folder }, suite.file, { sheet: sheet?.toString() });
  const labelColumn = findColumn(table, suite.label);
  const labels = cellsOf(table, labelColumn);
  const labelled = context.sample([...labels.keys()].filter((row) => !isBlank(labels[row])));
  checkLabels(
    suite,
    labelled.map((row) => foldText(labels[row])),
  );

  // The tool never sees the labels. `source_row` of the copy leads back to them.
  const shown = [...table.columns.keys()].filter((column) => column !== labelColumn && !table.columns[column].role);
  const path = await context.tableFile(
    labelled.map((row) =>
      Object.fromEntries(shown.map((column) => [table.columns[column].name, table.rows[row][column]])),
    ),
  );
  const answerOf = (row: OutputRow): string => {
    const added = Object.keys(row).slice(shown.length);
    const column =
      suite.prediction ??
      ANSWER_COLUMNS.find((name) => added.includes(name)) ??
      ANSWER_COLUMNS.find((name) => name in row) ??
      '';
    if (!(column in row))
      throw new UserError(
        'unsuitable',
        `Set prediction to one of the columns of ${suite.tool}'s output: ${listNames(Object.keys(row))}.`,
      );
    return foldText(row[column]);
  };

  const hasMethods = TOOLS.some(({ name, input }) => name === suite.tool && 'method' in input.shape);
  const methods = hasMethods && !args.method ? ['best', 'classic'] : [args.method];
  const metric: Metric = METRICS[suite.metric];
  const scores: Score[] = [];
  let truth: string[] = [];
  for (const method of methods) {
    const rows = await context.annotate(suite.tool, { ...args, path, method });
    truth = rows.map((row) => foldText(labels[labelled[Number(row.source_row) - 1]]));
    const floor = scores.length === 0 ? suite.threshold : undefined;
    scores.push({
      method: String(method ?? 'best'),
      metric: suite.metric,
      floor,
      ...bootstrapPaired(truth, rows.map(answerOf), metric),
    });
  }
  const counts = Tally.from(truth);
  const constant = suite.metric === 'f1' ? '1' : counts.ranked()[0];
  return [
    ...scores,
    {
      method: 'baseline: one answer',
      metric: suite.metric,
      ...bootstrapPaired(
        truth,
        truth.map(() => constant),
        metric,
      ),
    },
  ];
}

export function userSuite(path: string, suite: UserSuite): Suite {
  return {
    name: suite.name ?? basename(path, extname(path)),
    description: `${suite.tool} on ${suite.file}`,
    cases: [{ name: suite.file, run: (context) => score(suite, dirname(resolve(path)), context) }],
  };
}
