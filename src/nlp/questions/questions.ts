// Whether two questions ask the same thing.

import { MPNET } from '../../encoder/catalog.ts';
import type { Encoder } from '../../encoder/encoder.ts';
import { closenessScale } from '../../encoder/similarity-scale.ts';
import { ignoreProgress, type ReportProgress } from '../../io/progress.ts';
import { logOdds, sigmoid } from '../../ml/logistic.ts';
import { type BoostedTrees, predictBoostedTrees } from '../../ml/trees/boosting.ts';
import { encoderWordVectors, type WordVectors } from '../../text/word-vectors/word-vectors.ts';
import { describeDifference, describeDifferences } from '../pairs/differences.ts';
import { type Features, type ReadPair, semanticFeatures } from '../pairs/features.ts';
import { findNearMiss } from '../pairs/near-miss.ts';
import {
  type EmbeddedPair,
  embedPairs,
  inBlocks,
  inOrder,
  readPair,
  sameTextKey,
  type TextPair,
} from '../pairs/pairs.ts';
import { loadEnglishReader, readAnyLanguage } from '../pairs/reading.ts';
import { WordSpace } from '../pairs/word-space.ts';
import { readWeights } from '../weights.ts';
import { prepareClassic } from './classic.ts';
import { type ExpertEvidence, expertLogOdds, subjectOf, underCeiling } from './experts.ts';

export interface ClassicModels {
  /** For the word vectors of the encoder that the weights record. */
  encoder: BoostedTrees;
  /** For any others. Trained on GloVe. */
  file: BoostedTrees;
}

export interface Comparison {
  probability: number;
  differences: string[];
  features: Features;
}

export interface Comparisons {
  comparisons: Comparison[];
  /** The encoder is not the one that the weights record, so its cosine stood in for them. */
  usedCosine: boolean;
}

export interface CompareOptions {
  /** Left out, the method is `classic`. */
  encoder?: Encoder;
  loadEncoder(name: string): Promise<Encoder>;
  /** For the nine cosines. */
  vectors: WordVectors;
  isEnglish: boolean;
  progress?: ReportProgress;
}

const QUESTION = /\?|^(?:wh(?:at|ich|o|en|ere|y)|how|is|are|do|does|did|can|could|should|will|would)\b/i;

type Score = Pick<Comparison, 'features'> & { logOdds: number };

export function expertEvidence(
  pair: ReadPair,
  { cosine, vectors }: EmbeddedPair,
  space: WordSpace,
  classic: number,
): ExpertEvidence {
  return {
    semantic: semanticFeatures(pair, cosine, space),
    subject: subjectOf(...vectors, cosine),
    classic,
    nearMiss: findNearMiss(pair),
    areQuestions: QUESTION.test(pair.a.text) && QUESTION.test(pair.b.text),
  };
}

/** The named differences, or failing those, the words of substance that only one question has. */
function whatDiffers({ differences }: ReadPair): string[] {
  const named = describeDifferences(differences);
  const [first, second] = differences.unmatched.map((words) =>
    words.filter(({ role }) => role === 'content').map(({ written }) => written),
  );
  return named.length > 0 || first.length + second.length === 0
    ? named
    : [describeDifference('wording', [first, second])];
}

export async function compareQuestions(pairs: readonly TextPair[], options: CompareOptions): Promise<Comparisons> {
  const { encoder, vectors, isEnglish, progress = ignoreProgress } = options;
  const classic = await readWeights('questions-classic');
  const best = encoder && { encoder, weights: await readWeights('questions-best') };
  const usedCosine = best !== undefined && best.encoder.name !== best.weights.encoder;
  const second = best && !usedCosine ? await options.loadEncoder(MPNET) : undefined;
  const read = isEnglish ? await loadEnglishReader() : readAnyLanguage;

  async function score(ordered: ReadPair[], embedded: EmbeddedPair[], seconds: EmbeddedPair[]): Promise<Score[]> {
    if (usedCosine) {
      const closeness = await closenessScale(best.encoder);
      const experts = best.weights.model;
      return embedded.map(({ cosine }, index) => ({
        logOdds: underCeiling(experts, logOdds(experts.line, [closeness(cosine)]), findNearMiss(ordered[index])),
        features: { cosine },
      }));
    }
    const isOwnVectors = vectors.name === classic.encoder;
    const { space, measure } = await prepareClassic(ordered, read, vectors);
    const ownSpace =
      best && !isOwnVectors
        ? await WordSpace.of(
            ordered.flatMap(({ a, b }) => [a, b]),
            encoderWordVectors(best.encoder),
          )
        : space;
    return ordered.map((pair, index) => {
      const { cosines, repairs, row } = measure(pair);
      const classicScore = predictBoostedTrees(classic.model[isOwnVectors ? 'encoder' : 'file'], row);
      const features = Object.assign(
        Object.fromEntries(cosines.map((cosine, power) => [`cosine_p${power + 1}`, cosine])),
        repairs,
      );
      if (!best) return { logOdds: classicScore, features };
      const evidence = expertEvidence(pair, embedded[index], ownSpace, classicScore);
      const { cosine, negation } = evidence.semantic;
      return {
        logOdds: expertLogOdds(best.weights.model, { ...evidence, secondCosine: seconds[index].cosine }),
        features: Object.assign(features, { cosine, negation }),
      };
    });
  }

  const comparisons = await inBlocks(pairs, progress, async (block, report) => {
    const given = block.map(({ a, b }) => readPair(read(a), read(b)));
    const embedded = encoder ? await embedPairs(block, encoder, second ? undefined : report) : [];
    const scores = await score(given.map(inOrder), embedded, second ? await embedPairs(block, second, report) : []);
    return scores.map(({ logOdds, features }, index): Comparison => {
      const isSame = sameTextKey(block[index].a) === sameTextKey(block[index].b);
      return {
        probability: isSame ? 1 : sigmoid(logOdds),
        differences: isSame ? [] : whatDiffers(given[index]),
        features,
      };
    });
  });
  return { comparisons, usedCosine };
}
