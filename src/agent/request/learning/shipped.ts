// The lessons of glossa's own tools, as weights/requests.json.gz holds them. `npm run train -- requests` writes it.
import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { packageFile } from '../../../io/folders.ts';
import type { Lessons } from './lessons.ts';

/** Weights are kept as whole multiples of these. */
const STEP = { job: 0.002, tagger: 0.1 };

interface Stored extends Pick<Lessons, 'spreads' | 'vocabulary'> {
  /** What it was trained on, in words. */
  data: string[];
  /** Of the examples that were learnt from. */
  digest: string;
  wordCounts: [string, number][];
  jobs: { job: string; weights: number[]; quoted: string[]; tags: string[]; features: [string, number[]][] }[];
}

export const shippedPath = (): string => packageFile('weights', 'requests.json.gz');

export function packLessons({ spreads, vocabulary, wordCounts, jobs }: Lessons, digest: string): Uint8Array {
  const inSteps = (weights: Float32Array, step: number): number[] =>
    Array.from(weights, (weight) => Math.round(weight / step));
  const stored: Stored = {
    data: ["The tools' examples", 'data/requests, model-written and model-labelled'],
    digest,
    spreads,
    vocabulary,
    wordCounts: [...wordCounts],
    jobs: jobs.map(({ job, weights, quoted, tagger }) => ({
      job,
      quoted,
      weights: inSteps(weights, STEP.job),
      tags: tagger.tags,
      features: [...tagger.weights]
        .map(([feature, own]): [string, number[]] => [feature, inSteps(own, STEP.tagger)])
        .filter(([, own]) => own.some(Boolean)),
    })),
  };
  return gzipSync(
    JSON.stringify(stored, (_, value) => (typeof value === 'number' ? Number(value.toFixed(5)) : value)),
    { level: 9 },
  );
}

export function readShipped(): Lessons & Pick<Stored, 'data' | 'digest'> {
  const { wordCounts, jobs, ...rest }: Stored = JSON.parse(gunzipSync(readFileSync(shippedPath())).toString());
  const scaled = (steps: number[], step: number): Float32Array => new Float32Array(steps).map((count) => count * step);
  return {
    ...rest,
    wordCounts: new Map(wordCounts),
    jobs: jobs.map(({ job, weights, quoted, tags, features }) => ({
      job,
      quoted,
      weights: scaled(weights, STEP.job),
      tagger: { tags, weights: new Map(features.map(([feature, own]) => [feature, scaled(own, STEP.tagger)])) },
    })),
  };
}
