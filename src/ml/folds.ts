// Seeded k-fold splits. They follow the order of the items, so put those in a canonical order first.
import { membersByLabel, toLabels } from './labels.ts';
import { Random, range } from './random.ts';

/** Indexes of items, in order. Every item is in the `test` of exactly one fold. */
export interface Fold {
  train: number[];
  test: number[];
}

/** With fewer items or groups than `k`, there are fewer folds: none has an empty `test`. */
function toFolds(foldOfItem: Int32Array, k: number): Fold[] {
  const items = range(foldOfItem.length);
  return range(k)
    .map((fold) => ({
      train: items.filter((item) => foldOfItem[item] !== fold),
      test: items.filter((item) => foldOfItem[item] === fold),
    }))
    .filter(({ test }) => test.length > 0);
}

export function plainFolds(count: number, k: number, seed = 0): Fold[] {
  return stratifiedFolds(new Array<number>(count).fill(0), k, seed);
}

/** Each fold gets its share of every class, to within one item. */
export function stratifiedFolds<T>(classes: ArrayLike<T>, k: number, seed = 0): Fold[] {
  const random = new Random(seed);
  const foldOfItem = new Int32Array(classes.length);
  const dealt = membersByLabel(toLabels(Array.from(classes))).flatMap((members) => random.shuffle(members));
  for (const [turn, item] of dealt.entries()) foldOfItem[item] = turn % k;
  return toFolds(foldOfItem, k);
}

/** Items of one group, such as twin sentences, stay in one fold. Each group, largest first, joins the smallest fold. */
export function groupedFolds<T>(groups: ArrayLike<T>, k: number, seed = 0): Fold[] {
  const shuffled = new Random(seed).shuffle(membersByLabel(toLabels(Array.from(groups))));
  const foldOfItem = new Int32Array(groups.length);
  const sizes = new Array<number>(k).fill(0);
  for (const members of shuffled.sort((a, b) => b.length - a.length)) {
    const fold = sizes.indexOf(Math.min(...sizes));
    sizes[fold] += members.length;
    for (const item of members) foldOfItem[item] = fold;
  }
  return toFolds(foldOfItem, k);
}
