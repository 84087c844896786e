// Fits guess_word's ranker. descriptions.tsv was written by a language model for this purpose; the Hill and TLN
// definitions are kept for testing.
import { readFile } from 'node:fs/promises';
import { DEFAULT_ENCODER } from '../src/encoder/catalog.ts';
import { loadEncoder } from '../src/encoder/encoder.ts';
import { packageFile } from '../src/io/folders.ts';
import { ignoreProgress } from '../src/io/progress.ts';
import { groupedFolds } from '../src/ml/folds.ts';
import { columnMoments } from '../src/ml/logistic.ts';
import { addScaled, dot } from '../src/ml/matrix.ts';
import { mean } from '../src/ml/metrics/scores.ts';
import { candidateEvidence } from '../src/nlp/definitions/evidence.ts';
import { type Evidence, FEATURES } from '../src/nlp/definitions/features.ts';
import { type Ranker, rankEvidence } from '../src/nlp/definitions/rank.ts';
import { writeWeights } from './write-weights.ts';

const DESCRIPTIONS = 'training/descriptions.tsv';
const NAMES = Object.keys(FEATURES);
const [STEPS, RATE, MOMENTUM, PENALTY] = [150, 0.1, 0.85, 0.01];

interface Example {
  word: string;
  evidence: Evidence[];
  features: Float32Array[];
}

/** Maximises the probability of the right word, summed over its senses, by gradient ascent with momentum. */
function fitRanker(all: readonly Example[]): Ranker {
  const examples = all.filter(({ word, evidence }) => evidence.some(({ sense }) => sense.lemma === word));
  const data = Float32Array.from(examples.flatMap(({ features }) => features.flatMap((row) => [...row])));
  const matrix = { data, rows: data.length / NAMES.length, columns: NAMES.length };
  const variances = columnMoments(matrix).deviations.map((deviation) => deviation ** 2);
  const [weights, velocity] = [new Float32Array(NAMES.length), new Float32Array(NAMES.length)];
  for (let step = 0; step < STEPS; step++) {
    const gradient = new Float32Array(NAMES.length);
    for (const { word, evidence, features } of examples) {
      const odds = features.map((values) => Math.exp(dot(weights, values)));
      const rightOdds = odds.map((value, at) => (evidence[at].sense.lemma === word ? value : 0));
      const [total, rightTotal] = [odds, rightOdds].map((values) => values.reduce((sum, value) => sum + value));
      for (const [at, value] of odds.entries()) {
        addScaled(gradient, features[at], (rightOdds[at] / rightTotal - value / total) / examples.length);
      }
    }
    // Dividing by the variance makes the step and the penalty those of standardised features.
    for (const at of NAMES.keys())
      velocity[at] = MOMENTUM * velocity[at] + gradient[at] / variances[at] - PENALTY * weights[at];
    addScaled(weights, velocity, RATE);
  }
  return Object.fromEntries(NAMES.map((name, at) => [name, weights[at]]));
}

export async function trainDefinitions(): Promise<void> {
  const lines = (await readFile(packageFile(DESCRIPTIONS), 'utf8')).trim().split(/\r?\n/).slice(1);
  const pairs = lines.map((line) => line.split('\t'));
  const things = pairs.map(([, description]) => [description]);
  const examples: Example[] = [];
  for await (const evidence of candidateEvidence(things, await loadEncoder(DEFAULT_ENCODER), ignoreProgress)) {
    const features = evidence.map((item) => Float32Array.from(NAMES, (name) => FEATURES[name](item)));
    examples.push({ word: pairs[examples.length][0], evidence, features });
  }

  const places = groupedFolds(
    examples.map(({ word }) => word),
    5,
  ).flatMap(({ train, test }) => {
    const ranker = fitRanker(train.map((at) => examples[at]));
    return test.map((at) =>
      rankEvidence(examples[at].evidence, ranker).findIndex(({ word }) => word === examples[at].word),
    );
  });
  const within = (count: number): number => mean(places.map((place) => Number(place >= 0 && place < count)));
  await writeWeights('definitions', {
    data: [DESCRIPTIONS],
    encoder: DEFAULT_ENCODER,
    scores: { first: within(1), top_ten: within(10), shortlisted: within(Infinity) },
    model: fitRanker(examples),
  });
}
