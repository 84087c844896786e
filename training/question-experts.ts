import { golds } from '../eval/data/pairs.ts';
import { columnMoments, fitLogistic, fitPlatt, logOdds } from '../src/ml/logistic.ts';
import { createMatrix, type Matrix, rowOf } from '../src/ml/matrix.ts';
import { type BoostingOptions, fitBoostedTrees } from '../src/ml/trees/boosting.ts';
import { DIFFERENCE_KINDS } from '../src/nlp/pairs/differences.ts';
import type { Features } from '../src/nlp/pairs/features.ts';
import { type ExpertEvidence, type Experts, generalRow, quoraRow } from '../src/nlp/questions/experts.ts';

export type Example = ExpertEvidence & { gold: number };

export const PAIR_TREES = { loss: 'logistic', lambda: 5, minChildWeight: 10, subsample: 0.7, maxBins: 64 } as const;
const QUORA: BoostingOptions = { ...PAIR_TREES, rounds: 320, maxDepth: 6, learningRate: 0.08, monotone: [1] };
const GENERAL: BoostingOptions = { ...PAIR_TREES, rounds: 100, maxDepth: 3, learningRate: 0.1 };
const PER_DOMAIN = 12_000;
const TOLERANCE = 3e-4;

/** MiniLM has a few dimensions that hold only rounding noise. They are zeroed, or the fit would not converge. */
export function matrixOf(rows: readonly ArrayLike<number>[]): Matrix {
  const matrix = createMatrix(rows.length, rows[0].length);
  for (const [index, row] of rows.entries()) rowOf(matrix, index).set(row);
  const { deviations } = columnMoments(matrix);
  return { ...matrix, data: matrix.data.map((value, at) => (deviations[at % matrix.columns] < 1e-3 ? 0 : value)) };
}

/**
 * Domains draw the line between same and different at different cosines. Each gets its own line as an offset and an
 * equal weight, so that trees fitted across them learn only what they agree on. `line` is the first domain's.
 */
export function acrossDomains(domains: { semantic: Features; gold: number }[][]): {
  line: Experts['line'];
  offsets: number[];
  weights: number[];
} {
  const lines = domains.map((pairs) =>
    fitPlatt(
      pairs.map(({ semantic }) => semantic.cosine),
      golds(pairs),
    ),
  );
  return {
    line: lines[0],
    offsets: domains.flatMap((pairs, domain) => pairs.map(({ semantic }) => logOdds(lines[domain], [semantic.cosine]))),
    weights: domains.flatMap((pairs) => pairs.map(() => PER_DOMAIN / pairs.length)),
  };
}

export function fitQuoraExpert(pairs: Example[]): Experts['quora'] {
  const subject = fitLogistic(matrixOf(pairs.map((pair) => pair.subject)), golds(pairs), {
    penalty: 2.5,
    tolerance: TOLERANCE,
  });
  const offsets = pairs.map((pair) => logOdds(subject, pair.subject));
  return { subject, trees: fitBoostedTrees(pairs.map(quoraRow), golds(pairs), { ...QUORA, offsets }) };
}

/** How often each kind of near miss is labelled a duplicate. A kind with few examples is taken to be rarely one. */
function ceilingsOf(pairs: readonly Example[]): Record<string, number> {
  const entries = DIFFERENCE_KINDS.map((kind) => {
    const cases = pairs.filter(({ nearMiss }) => nearMiss?.kind === kind && nearMiss.isContradiction);
    const duplicates = cases.filter(({ gold }) => gold === 1).length;
    return [kind, Math.log((duplicates + 1) / (cases.length - duplicates + 9))];
  });
  return Object.fromEntries(entries);
}

export function fitGeneralExpert(quora: Example[], others: Example[][]): Omit<Experts, 'quora'> {
  const domains = [quora.slice(0, PER_DOMAIN), ...others];
  const pairs = domains.flat();
  const { line, offsets, weights } = acrossDomains(domains);
  const monotone = generalRow(pairs[0]).map(() => -1);
  const isQuora = pairs.map((_, row) => row < domains[0].length);
  return {
    line,
    general: fitBoostedTrees(pairs.map(generalRow), golds(pairs), { ...GENERAL, offsets, weights, monotone }),
    gate: fitLogistic(matrixOf(pairs.map(({ subject }) => subject.subarray(0, -1))), isQuora, {
      penalty: 0.3,
      sampleWeights: weights.map((weight, row) => (isQuora[row] ? weight : weight / others.length)),
      tolerance: TOLERANCE,
    }),
    ceilings: ceilingsOf(quora),
  };
}
