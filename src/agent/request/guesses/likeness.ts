// How near in meaning some words are to a column or a value.
import { dot } from '../../../ml/matrix.ts';
import { mean } from '../../../ml/metrics/scores.ts';
import type { Meanings } from '../learning/meanings.ts';
import { descriptionOf, nameOf, type Target } from './targets.ts';

/** Cosines of some words with a target. */
export interface Likeness {
  name: number;
  /** With the nearest word of its name. */
  word: number;
  description: number;
  /** The mean over a column's values, if it has any. */
  values: number;
  /** Over the nearest target that is of the same sort, and not among these. */
  lead: number;
}

export const nearnessOf = ({ name, word, description }: Omit<Likeness, 'lead'>): number =>
  (name + word + description) / 3;

/** Measures every text against every target, and gives a way to look the cosines up. */
export async function cosinesWith(
  texts: readonly string[],
  targets: readonly Target[],
  meaningsOf: Meanings,
): Promise<(text: string, target: Target) => Omit<Likeness, 'lead'>> {
  const all = [
    ...new Set([...texts, ...targets.flatMap((target) => [nameOf(target), descriptionOf(target), ...target.telling])]),
  ];
  const vectorOf = await meaningsOf(all);
  const cosine = (a: string, b: string): number => dot(vectorOf(a), vectorOf(b));
  const valuesOf = new Map(
    targets.map((target) => [
      target,
      target.value ? [] : targets.filter(({ column, value }) => column === target.column && value),
    ]),
  );
  const measure = (text: string, target: Target): Omit<Likeness, 'lead'> => {
    const values = valuesOf.get(target) ?? [];
    return {
      name: cosine(text, nameOf(target)),
      word: Math.max(0, ...target.telling.map((word) => cosine(text, word))),
      description: cosine(text, descriptionOf(target)),
      values: values.length > 0 ? mean(values.map((value) => cosine(text, nameOf(value)))) : 0,
    };
  };
  const measured = new Map(
    texts.map((text) => [text, new Map(targets.map((target) => [target, measure(text, target)]))]),
  );
  return (text, target) => measured.get(text)?.get(target) ?? measure(text, target);
}
