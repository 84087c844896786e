// How alike two texts are in meaning, on SemEval's scale from 0 to 5.

import { loadCrossEncoder } from '../../encoder/cross-encoder.ts';
import type { Encoder } from '../../encoder/encoder.ts';
import { closenessScale } from '../../encoder/similarity-scale.ts';
import { ignoreProgress, type ReportProgress } from '../../io/progress.ts';
import { encoderWordVectors } from '../../text/word-vectors/word-vectors.ts';
import { type Features, semanticFeatures } from '../pairs/features.ts';
import { embedPairs, inBlocks, inOrder, readPair, sameTextKey, type TextPair } from '../pairs/pairs.ts';
import { loadEnglishReader } from '../pairs/reading.ts';
import { WordSpace } from '../pairs/word-space.ts';
import { readWeights } from '../weights.ts';
import { type DiceUnit, loadOverlapMeasure } from './overlap.ts';
import { type BaseScores, type Evidence, onScale, type Stacker, stackedScorer } from './stacker.ts';

export interface SimilarityModel extends Stacker {
  dice: DiceUnit;
}

export interface Similarity {
  similarity: number;
  base: Partial<BaseScores & { pair: number }>;
  features: Features;
}

export interface Similarities {
  scores: Similarity[];
  /** The encoder is not the one that the weights record, so its cosine stood in for them. */
  usedCosine: boolean;
}

/** Without an encoder, the evidence of `classic`. */
export async function pairEvidence(
  pairs: readonly TextPair[],
  dice: DiceUnit,
  encoder?: Encoder,
  progress?: ReportProgress,
): Promise<Evidence[]> {
  const overlaps = pairs.map(await loadOverlapMeasure(dice));
  if (!encoder) return overlaps;
  const read = await loadEnglishReader();
  const embedded = await embedPairs(pairs, encoder, progress);
  const readPairs = pairs.map(({ a, b }) => inOrder(readPair(read(a), read(b))));
  const space = await WordSpace.of(
    readPairs.flatMap(({ a, b }) => [a, b]),
    encoderWordVectors(encoder),
  );
  return overlaps.map((overlap, index) => ({
    ...overlap,
    semantic: semanticFeatures(readPairs[index], embedded[index].cosine, space),
  }));
}

/** The cross-encoder's share of the score. STS-B's development set is best at 0.4, and feedback at more. */
const PAIR_SHARE = 0.6;

type Scored = Omit<Similarity, 'features'>;

function withPairModel({ similarity, base }: Scored, together: number | undefined): Scored {
  if (together === undefined) return { similarity, base };
  const pair = 5 * together;
  return { similarity: PAIR_SHARE * pair + (1 - PAIR_SHARE) * similarity, base: { ...base, pair } };
}

/** `best` with an encoder, `classic` without. */
export async function scoreSimilarity(
  pairs: readonly TextPair[],
  encoder?: Encoder,
  progress: ReportProgress = ignoreProgress,
): Promise<Similarities> {
  const weights = await readWeights(encoder ? 'similarity-best' : 'similarity-classic');
  const usedCosine = encoder !== undefined && encoder.name !== weights.encoder;
  const stack = stackedScorer(weights.model);
  const crossEncoder = encoder && !usedCosine ? await loadCrossEncoder(progress) : undefined;
  const scores = await inBlocks(pairs, progress, async (block, report): Promise<Similarity[]> => {
    if (!usedCosine) {
      const evidence = await pairEvidence(block, weights.model.dice, encoder);
      const together = (await crossEncoder?.(block, report)) ?? [];
      return evidence.map((pair, index) => ({
        ...withPairModel(stack(pair), together[index]),
        features: { ...pair.features, ...(pair.semantic && { cosine: pair.semantic.cosine }) },
      }));
    }
    const closeness = await closenessScale(encoder);
    return (await embedPairs(block, encoder, report)).map(({ cosine }) => {
      const similarity = onScale(5 * closeness(cosine));
      return { similarity, base: { encoder: similarity }, features: { cosine } };
    });
  });
  for (const [index, { a, b }] of pairs.entries()) {
    if (encoder && sameTextKey(a) === sameTextKey(b)) scores[index].similarity = 5;
  }
  return { scores, usedCosine };
}
