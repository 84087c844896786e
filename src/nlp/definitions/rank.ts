// A reverse dictionary (Hill, Cho, Korhonen and Bengio, "Learning to understand phrases by embedding the
// dictionary", 2016): a log-linear model over the shortlisted senses.

import type { Encoder } from '../../encoder/encoder.ts';
import { ignoreProgress, type ReportProgress } from '../../io/progress.ts';
import { readWeights } from '../weights.ts';
import { candidateEvidence } from './evidence.ts';
import { type Evidence, FEATURES } from './features.ts';

/** A weight for each feature, by name. */
export type Ranker = Record<string, number>;

export interface Guess {
  word: string;
  /** From `rankWords`, its share of the probability over the shortlist. */
  score: number;
  /** The sense of the word that fits best. */
  synset: string;
  gloss: string;
}

export interface RankOptions {
  /** DEFAULT_ENCODER, on which the weights were trained. */
  encoder: Encoder;
  /** How many words to give for each thing. */
  limit?: number;
  progress?: ReportProgress;
}

/** A word's probability is the sum over its senses. */
export function rankEvidence(evidence: readonly Evidence[], ranker: Ranker): Guess[] {
  const features = Object.entries(FEATURES);
  const senses = evidence
    .map((item) => ({ item, odds: Math.exp(features.reduce((sum, [name, of]) => sum + ranker[name] * of(item), 0)) }))
    .sort((a, b) => b.odds - a.odds);
  const total = senses.reduce((sum, { odds }) => sum + odds, 0);
  const guesses = new Map<string, Guess>();
  for (const { item, odds } of senses) {
    const { word, sense, synset } = item;
    const guess = guesses.get(sense.lemma) ?? { word, score: 0, synset: synset.id, gloss: synset.definition };
    guess.score += odds / total;
    guesses.set(sense.lemma, guess);
  }
  return [...guesses.values()].sort((a, b) => b.score - a.score);
}

/** For each thing, given by one or more English definitions, the words that it could be, likeliest first. */
export async function rankWords(
  things: readonly (readonly string[])[],
  { encoder, limit = 10, progress = ignoreProgress }: RankOptions,
): Promise<Guess[][]> {
  const { model } = await readWeights('definitions');
  const rankings: Guess[][] = [];
  for await (const evidence of candidateEvidence(things, encoder, progress)) {
    rankings.push(rankEvidence(evidence, model).slice(0, limit));
  }
  return rankings;
}
