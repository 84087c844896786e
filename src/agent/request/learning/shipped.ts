// What the planner has learnt, as the files in weights/ hold it. `npm run train -- requests` writes them.
import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { packageFile } from '../../../io/folders.ts';
import type { ChoiceModel } from '../../../ml/choice-model.ts';
import type { AsideLesson } from './asides.ts';
import type { Lessons } from './lessons.ts';

/** Weights are kept as whole multiples of these. */
const STEP = { job: 0.002, tagger: 0.1, trait: 0.01 };

export const LESSONS_PATH = packageFile('weights', 'requests.json.gz');

/** One model weighs what loose words stand for, and the other a request's whole readings. */
export type Choices = 'guesses' | 'readings';
export const choicesPath = (name: Choices): string => packageFile('weights', `${name}.json.gz`);

interface Provenance {
  /** What it was trained on, in words. */
  data: string[];
  /** Of the examples that were learnt from. */
  digest: string;
}

export interface ShippedLessons extends Lessons, Provenance {
  asides: AsideLesson;
}

interface StoredLessons extends Provenance, Pick<Lessons, 'spreads' | 'vocabulary'> {
  wordCounts: [string, number][];
  jobs: { job: string; weights: number[]; quoted: string[]; tags: string[]; features: [string, number[]][] }[];
  asides: Pick<AsideLesson, 'vocabulary'> & { weights: number[] };
}

interface StoredChoices extends Provenance {
  names: string[];
  signs: number[];
  traits: [string, number[]][];
}

const inSteps = (weights: Float32Array, step: number): number[] =>
  Array.from(weights, (weight) => Math.round(weight / step));
const fromSteps = (steps: number[], step: number): Float32Array => new Float32Array(steps).map((count) => count * step);

const pack = (stored: StoredLessons | StoredChoices): Uint8Array =>
  gzipSync(
    JSON.stringify(stored, (_, value) => (typeof value === 'number' ? Number(value.toFixed(5)) : value)),
    { level: 9 },
  );
const unpack = <Stored>(path: string): Stored => JSON.parse(gunzipSync(readFileSync(path)).toString());

export const packLessons = ({ wordCounts, jobs, asides, ...rest }: ShippedLessons): Uint8Array =>
  pack({
    ...rest,
    wordCounts: [...wordCounts],
    asides: { ...asides, weights: inSteps(asides.weights, STEP.job) },
    jobs: jobs.map(({ job, weights, quoted, tagger }) => ({
      job,
      quoted,
      weights: inSteps(weights, STEP.job),
      tags: tagger.tags,
      features: [...tagger.weights]
        .map(([feature, own]): [string, number[]] => [feature, inSteps(own, STEP.tagger)])
        .filter(([, own]) => own.some(Boolean)),
    })),
  });

export function readShipped(): ShippedLessons {
  const { wordCounts, jobs, asides, ...rest } = unpack<StoredLessons>(LESSONS_PATH);
  return {
    ...rest,
    wordCounts: new Map(wordCounts),
    asides: { ...asides, weights: fromSteps(asides.weights, STEP.job) },
    jobs: jobs.map(({ job, weights, quoted, tags, features }) => ({
      job,
      quoted,
      weights: fromSteps(weights, STEP.job),
      tagger: { tags, weights: new Map(features.map(([feature, own]) => [feature, fromSteps(own, STEP.tagger)])) },
    })),
  };
}

export const packChoices = ({ places, signs, traits, ...rest }: ChoiceModel & Provenance): Uint8Array =>
  pack({
    ...rest,
    names: [...places.keys()],
    signs: inSteps(signs, STEP.job),
    traits: [...traits].map(([trait, weights]) => [trait, inSteps(weights, STEP.trait)]),
  });

export function readChoices(name: Choices): ChoiceModel & Provenance {
  const { names, signs, traits, ...rest } = unpack<StoredChoices>(choicesPath(name));
  return {
    ...rest,
    places: new Map(names.map((sign, place) => [sign, place])),
    signs: fromSteps(signs, STEP.job),
    traits: new Map(traits.map(([trait, steps]) => [trait, fromSteps(steps, STEP.trait)])),
  };
}
