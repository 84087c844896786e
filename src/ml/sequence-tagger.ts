// An averaged structured perceptron with Viterbi decoding (Collins, "Discriminative training methods for hidden Markov
// models", 2002).
import { indexOfLargest } from './linear-model.ts';
import { Random, range } from './random.ts';

/** Each item of a sequence is the names of its features. */
export type Items = readonly (readonly string[])[];

export interface Tagger {
  tags: string[];
  /** For each feature, its weight for each tag. */
  weights: Map<string, Float32Array>;
}

/** The tag before an item is one more of its features. */
const after = (tag: number): string => `\0${tag}`;
const START = -1;

function bestPath({ tags, weights }: Tagger, items: Items): number[] {
  const none = new Float32Array(tags.length);
  const transitions = range(tags.length).map((tag) => weights.get(after(tag)) ?? none);
  const origins: Int32Array[] = [];
  let totals = none;
  for (const [place, features] of items.entries()) {
    const next =
      place === 0 ? (weights.get(after(START)) ?? none).slice() : new Float32Array(tags.length).fill(-Infinity);
    const origin = new Int32Array(tags.length);
    for (let before = 0; place > 0 && before < tags.length; before++) {
      for (let tag = 0; tag < tags.length; tag++) {
        const total = totals[before] + transitions[before][tag];
        if (total <= next[tag]) continue;
        next[tag] = total;
        origin[tag] = before;
      }
    }
    for (const feature of features) {
      const own = weights.get(feature);
      for (let tag = 0; own && tag < tags.length; tag++) next[tag] += own[tag];
    }
    origins.push(origin);
    totals = next;
  }
  const path = items.length > 0 ? [indexOfLargest(totals)] : [];
  for (let place = items.length - 1; place > 0; place--) path.unshift(origins[place][path[0]]);
  return path;
}

export const tagSequence = (tagger: Tagger, items: Items): string[] =>
  bestPath(tagger, items).map((tag) => tagger.tags[tag]);

/** Where nothing speaks for any tag, an item gets `usual`. */
export function fitTagger(
  sequences: readonly { items: Items; tags: readonly string[] }[],
  usual: string,
  passes = 5,
): Tagger {
  const tags = [...new Set([usual, ...sequences.flatMap((sequence) => sequence.tags)])];
  const tagger: Tagger = { tags, weights: new Map() };
  // Each change, weighted by when it was made, gives the average at the end.
  const timed: Tagger['weights'] = new Map();
  let step = 1;
  const add = (table: Tagger['weights'], feature: string, tag: number, amount: number): void => {
    const own = table.get(feature) ?? new Float32Array(tags.length);
    own[tag] += amount;
    table.set(feature, own);
  };
  const reward = (items: Items, path: readonly number[], place: number, sign: number): void => {
    for (const feature of [...items[place], after(path[place - 1] ?? START)]) {
      add(tagger.weights, feature, path[place], sign);
      add(timed, feature, path[place], sign * step);
    }
  };
  const random = new Random(0);
  for (let pass = 0; pass < passes && tags.length > 1; pass++) {
    for (const { items, tags: named } of random.shuffle([...sequences])) {
      const [truth, guess] = [named.map((tag) => tags.indexOf(tag)), bestPath(tagger, items)];
      for (const place of items.keys()) {
        if (truth[place] === guess[place] && truth[place - 1] === guess[place - 1]) continue;
        reward(items, truth, place, 1);
        reward(items, guess, place, -1);
      }
      step++;
    }
  }
  for (const [feature, own] of tagger.weights)
    for (const tag of tags.keys()) own[tag] -= (timed.get(feature)?.[tag] ?? 0) / step;
  return tagger;
}
