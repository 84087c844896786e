// Vinh, Epps and Bailey, "Information theoretic measures for clusterings comparison", 2010.
import { labelSizes, toLabels } from '../labels.ts';

function entropy(sizes: number[], total: number): number {
  return sizes.reduce((sum, size) => sum - (size / total) * Math.log(size / total), 0);
}

/** The mutual information that clusterings with these sizes have by chance. */
function expectedInformation(sizesA: number[], sizesB: number[], total: number): number {
  const logFactorial = new Float64Array(total + 1);
  for (let n = 2; n <= total; n++) logFactorial[n] = logFactorial[n - 1] + Math.log(n);
  const logChoose = (n: number, k: number): number => logFactorial[n] - logFactorial[k] - logFactorial[n - k];
  let expected = 0;
  for (const a of sizesA) {
    for (const b of sizesB) {
      for (let shared = Math.max(1, a + b - total); shared <= Math.min(a, b); shared++) {
        const chance = Math.exp(logChoose(a, shared) + logChoose(total - a, b - shared) - logChoose(total, b));
        expected += chance * (shared / total) * Math.log((total * shared) / (a * b));
      }
    }
  }
  return expected;
}

/** 1 for the same grouping, about 0 for unrelated ones. Any value names a group, -1 too. */
export function adjustedMutualInformation<A, B>(groupsA: readonly A[], groupsB: readonly B[]): number {
  const total = groupsA.length;
  const [a, b] = [toLabels(groupsA), toLabels(groupsB)];
  const [sizesA, sizesB] = [labelSizes(a), labelSizes(b)];
  const jointSizes = labelSizes(toLabels(Array.from(a, (label, item) => label * sizesB.length + b[item])));
  if (jointSizes.length === sizesA.length && jointSizes.length === sizesB.length) return 1;
  const meanEntropy = (entropy(sizesA, total) + entropy(sizesB, total)) / 2;
  const information = 2 * meanEntropy - entropy(jointSizes, total);
  const expected = expectedInformation(sizesA, sizesB, total);
  return (information - expected) / (meanEntropy - expected);
}
