// Vinh, Epps and Bailey, "Information theoretic measures for clusterings comparison", 2010.

import { labelSizes, toLabels } from '../labels.ts';
import { hypergeometric } from '../statistics/hypergeometric.ts';
import { Tally } from '../tally.ts';

function entropy(sizes: number[], total: number): number {
  return sizes.reduce((sum, size) => sum - (size / total) * Math.log(size / total), 0);
}

/** The mutual information that clusterings with these sizes have by chance. */
function expectedInformation(sizesA: number[], sizesB: number[], total: number): number {
  let expected = 0;
  const countsB = Tally.from(sizesB);
  for (const [a, countA] of Tally.from(sizesA)) {
    for (const [b, countB] of countsB) {
      for (const { overlap, chance } of hypergeometric(total, a, b)) {
        if (overlap > 0)
          expected += countA * countB * chance * (overlap / total) * Math.log((total * overlap) / (a * b));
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
