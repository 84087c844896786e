// The chance of each of several options, as a conditional logit (McFadden, "Conditional logit analysis of qualitative
// choice behavior", 1974). Several options may be right, and the chance of them all together is what is raised.
import { minimize } from './lbfgs.ts';
import { addRow, linearScore, type MixedRow, softmax } from './linear-model.ts';
import { Tally } from './tally.ts';

const NOTHING_DENSE = new Float32Array(0);

export interface Option {
  /** Its own features, by name. */
  signs: ReadonlyMap<string, number>;
  /** The features of what is being answered. Each of the option's `traits` has its own weights on them. */
  row: MixedRow;
  traits: readonly string[];
}

interface Indexed extends Omit<Option, 'signs'> {
  signs: MixedRow;
}

interface Weights {
  signs: Float32Array;
  traits: Map<string, Float32Array>;
}

export interface ChoiceModel extends Weights {
  /** Where each sign's weight is. */
  places: Map<string, number>;
}

export interface Decision {
  options: readonly Option[];
  areRight: readonly boolean[];
}

export interface ChoiceSettings {
  /** Of a row. */
  width: number;
  /** The loss adds penalty × weight² / 2. */
  penalties: Record<keyof Weights, number>;
  /** A sign or a trait is learnt only if this many decisions have it. */
  leastDecisions: number;
  iterations: number;
}

/** Works a value out once for each pair of a row and a trait, which many options share. */
function byRowAndTrait<T>(make: (row: MixedRow, trait: string) => T): (row: MixedRow, trait: string) => T {
  const known = new Map<MixedRow, Map<string, T>>();
  return (row, trait) => {
    const own = known.get(row) ?? new Map<string, T>();
    known.set(row, own);
    if (!own.has(trait)) own.set(trait, make(row, trait));
    return own.get(trait) as T;
  };
}

/** An option with its signs as a sparse row. Those that the model lacks are left out. */
function indexed({ signs, row, traits }: Option, places: ChoiceModel['places']): Indexed {
  const known = [...signs].filter(([sign]) => places.has(sign));
  const indexes = Int32Array.from(known, ([sign]) => places.get(sign) ?? 0);
  return {
    row,
    traits,
    signs: { dense: NOTHING_DENSE, indexes, values: Float32Array.from(known, ([, value]) => value) },
  };
}

function chancesOfIndexed({ signs, traits }: Weights, options: readonly Indexed[]): number[] {
  const scoreOf = byRowAndTrait((row, trait) => {
    const weights = traits.get(trait);
    return weights ? linearScore(weights, row) : 0;
  });
  return softmax(
    options.map((option) =>
      option.traits.reduce((sum, trait) => sum + scoreOf(option.row, trait), linearScore(signs, option.signs)),
    ),
  );
}

export const chancesOf = (model: ChoiceModel, options: readonly Option[]): number[] =>
  chancesOfIndexed(
    model,
    options.map((option) => indexed(option, model.places)),
  );

/** Gives a decision's loss, and adds its gradient to `slopes`. */
function addSlopes(
  weights: Weights,
  options: readonly Indexed[],
  areRight: readonly boolean[],
  slopes: Weights,
): number {
  const chances = chancesOfIndexed(weights, options);
  const ofRight = Math.max(
    Number.MIN_VALUE,
    chances.reduce((sum, chance, place) => sum + (areRight[place] ? chance : 0), 0),
  );
  const steps: { row: MixedRow; trait: string; step: number }[] = [];
  const stepOf = byRowAndTrait((row, trait) => steps[steps.push({ row, trait, step: 0 }) - 1]);
  for (const [place, { signs, row, traits }] of options.entries()) {
    const excess = chances[place] - (areRight[place] ? chances[place] / ofRight : 0);
    addRow(slopes.signs, signs, excess);
    for (const trait of traits) stepOf(row, trait).step += excess;
  }
  for (const { row, trait, step } of steps) {
    const slope = slopes.traits.get(trait);
    if (!slope) continue;
    addRow(slope, row, step);
    slope[slope.length - 1] += step;
  }
  return -Math.log(ofRight);
}

export function fitChoices(
  decisions: readonly Decision[],
  { width, penalties, leastDecisions, iterations }: ChoiceSettings,
): ChoiceModel {
  const common = (namesOf: (option: Option) => Iterable<string>): string[] => {
    const counts = new Tally<string>();
    for (const { options } of decisions)
      for (const name of new Set(options.flatMap((each) => [...namesOf(each)]))) counts.add(name);
    return [...counts.keys()].filter((name) => counts.of(name) >= leastDecisions).sort();
  };
  const places = new Map(common((option) => option.signs.keys()).map((sign, place) => [sign, place]));
  const traits = common((option) => option.traits);
  const choices = decisions.map(({ options }) => options.map((option) => indexed(option, places)));
  // Each list of weights ends in a bias. That of the signs would favour no option, and stays 0.
  const startOf = (trait: number): number => places.size + 1 + trait * (width + 1);
  const weightsAt = (point: Float64Array): Weights => ({
    signs: new Float32Array(point.subarray(0, startOf(0))),
    traits: new Map(
      traits.map((trait, place) => [trait, new Float32Array(point.subarray(startOf(place), startOf(place + 1)))]),
    ),
  });
  const objective = (point: Float64Array, gradient: Float64Array): number => {
    const [weights, slopes] = [weightsAt(point), weightsAt(gradient)];
    let loss = decisions.reduce((sum, { areRight }, at) => sum + addSlopes(weights, choices[at], areRight, slopes), 0);
    gradient.set(slopes.signs);
    for (const [place, slope] of [...slopes.traits.values()].entries()) gradient.set(slope, startOf(place));
    for (let at = 0; at < point.length; at++) {
      const penalty = at < places.size ? penalties.signs : penalties.traits;
      loss += (penalty * point[at] ** 2) / 2;
      gradient[at] += penalty * point[at];
    }
    return loss;
  };
  return { places, ...weightsAt(minimize(objective, startOf(traits.length), 1e-2, iterations)) };
}
