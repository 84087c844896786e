// The chance of each of several options, as a conditional logit (McFadden, "Conditional logit analysis of qualitative
// choice behavior", 1974). Several options may be right, and the chance of them all together is what is raised.
import { AdaGrad } from './adagrad.ts';
import { linearScore, type MixedRow, softmax } from './linear-model.ts';
import { Random } from './random.ts';
import { Tally } from './tally.ts';

const NOTHING_DENSE = new Float32Array(0);

export interface Option {
  /** Its own features, by name. */
  signs: ReadonlyMap<string, number>;
  /** The features of what is being answered. Each of the option's `traits` has its own weights on them. */
  row: MixedRow;
  traits: readonly string[];
}

const NO_ROW: MixedRow = { dense: NOTHING_DENSE, indexes: new Int32Array(0), values: NOTHING_DENSE };

/** An option that has only signs. Beside one with none, it makes a logistic regression. */
export const plainOption = (signs: Option['signs'] = new Map()): Option => ({ signs, row: NO_ROW, traits: [] });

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
  learningRates: Record<keyof Weights, number>;
  /** The share of a decision's features that are hidden each time that it is learnt from. */
  dropout: number;
  /** A sign or a trait is learnt only if this many decisions have it. */
  leastDecisions: number;
  epochs: number;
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

/** A sign is hidden from all of the options, or from none. */
function withDropout(options: readonly Indexed[], share: number, random: Random): Indexed[] {
  const draw = (): number => (random.next() < share ? 0 : 1 / (1 - share));
  const factors = new Map<number, number>();
  for (const { signs } of options)
    for (const place of signs.indexes) if (!factors.has(place)) factors.set(place, draw());
  const thinned = (values: Float32Array): Float32Array => values.map((value) => value * draw());
  const rows = new Map<MixedRow, MixedRow>();
  for (const { row } of options)
    if (!rows.has(row)) rows.set(row, { ...row, dense: thinned(row.dense), values: thinned(row.values) });
  return options.map(({ signs, row, traits }) => ({
    traits,
    row: rows.get(row) ?? row,
    signs: { ...signs, values: signs.values.map((value, at) => value * (factors.get(signs.indexes[at]) ?? 0)) },
  }));
}

/** The slope of the loss in each option's score. */
function excessesOf(chances: readonly number[], areRight: readonly boolean[]): number[] {
  const ofRight = chances.reduce((sum, chance, place) => sum + (areRight[place] ? chance : 0), Number.MIN_VALUE);
  return chances.map((chance, place) => chance - (areRight[place] ? chance / ofRight : 0));
}

export function fitChoices(
  decisions: readonly Decision[],
  { width, learningRates, dropout, leastDecisions, epochs }: ChoiceSettings,
): ChoiceModel {
  const common = (namesOf: (option: Option) => Iterable<string>): string[] => {
    const counts = new Tally<string>();
    for (const { options } of decisions)
      for (const name of new Set(options.flatMap((each) => [...namesOf(each)]))) counts.add(name);
    return [...counts.keys()].filter((name) => counts.of(name) >= leastDecisions).sort();
  };
  const places = new Map(common((option) => option.signs.keys()).map((sign, place) => [sign, place]));
  const ofSigns = new AdaGrad(places.size, learningRates.signs);
  const ofTraits = new Map(
    common(({ traits }) => traits).map((trait) => [trait, new AdaGrad(width, learningRates.traits)]),
  );
  const traits = new Map([...ofTraits].map(([trait, { weights }]) => [trait, weights]));
  const model = { places, signs: ofSigns.weights, traits };
  const lessons = decisions.map(({ options, areRight }) => ({
    areRight,
    all: options.map((option) => indexed(option, places)),
  }));
  const random = new Random(0);
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const { all, areRight } of random.shuffle(lessons)) {
      const options = withDropout(all, dropout, random);
      const excesses = excessesOf(chancesOfIndexed(model, options), areRight);
      for (const [place, { signs, row, traits: own }] of options.entries()) {
        ofSigns.addSlope(signs, excesses[place]);
        for (const trait of own) ofTraits.get(trait)?.addSlope(row, excesses[place]);
      }
      ofSigns.step();
      for (const trait of new Set(options.flatMap((option) => option.traits))) ofTraits.get(trait)?.step();
    }
  }
  return model;
}
