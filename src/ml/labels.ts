// A clustering is an array with a label for each point, numbered from 0.

export const NO_LABEL = -1;

export function labelCount(labels: Int32Array): number {
  return labels.reduce((highest, label) => Math.max(highest, label), NO_LABEL) + 1;
}

/** The points of each label, in order. */
export function membersByLabel(labels: Int32Array): number[][] {
  const members = Array.from({ length: labelCount(labels) }, (): number[] => []);
  labels.forEach((label, point) => {
    if (label !== NO_LABEL) members[label].push(point);
  });
  return members;
}

/** The total weight of each label's points. With no weights, their number. */
export function labelSizes(labels: Int32Array, weights?: ArrayLike<number>): number[] {
  const sizes = new Array<number>(labelCount(labels)).fill(0);
  labels.forEach((label, point) => {
    if (label !== NO_LABEL) sizes[label] += weights?.[point] ?? 1;
  });
  return sizes;
}

/** Renumbers with no gaps, largest first; of equal ones, the one with the earliest point. */
export function renumberBySize(labels: Int32Array, weights?: ArrayLike<number>): Int32Array {
  const sizes = labelSizes(labels, weights);
  const order = [...new Set(labels)].filter((label) => label !== NO_LABEL).sort((a, b) => sizes[b] - sizes[a]);
  const ranks = new Map(order.map((label, rank) => [label, rank]));
  return labels.map((label) => ranks.get(label) ?? NO_LABEL);
}

/** Numbers any values by first appearance. */
export function toLabels<T>(values: readonly T[]): Int32Array {
  const labels = new Map([...new Set(values)].map((value, label) => [value, label]));
  return Int32Array.from(values, (value) => labels.get(value) ?? NO_LABEL);
}
