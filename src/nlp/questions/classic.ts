// The features of the classic Quora model: nine weighted cosines, and repairs for what they miss.
import { mean } from '../../ml/metrics/scores.ts';
import { range } from '../../ml/random.ts';
import type { WordVectors } from '../../text/word-vectors/word-vectors.ts';
import { type Features, type ReadPair, repairFeatures } from '../pairs/features.ts';
import type { ReadText } from '../pairs/reading.ts';
import { POWERS, weightedCosines } from '../pairs/weighted-cosines.ts';
import { WordSpace } from '../pairs/word-space.ts';

const UNRELATED_QUESTIONS = [
  'How long should I cook rice?',
  'Why did the king lose the war?',
  'What is a good name for a horse?',
  'Can a bank close my account?',
  'Which engine uses less oil?',
  'Is it hard to learn the piano?',
  'Where does the river meet the sea?',
  'Who wrote this famous poem?',
];

export interface ClassicEvidence {
  /** For p = 1…9. */
  cosines: number[];
  repairs: Features;
  /** What the trees take. */
  row: number[];
}

export interface ClassicMeasure {
  space: WordSpace;
  measure(pair: ReadPair): ClassicEvidence;
}

/**
 * The cosine of unrelated questions differs from one set of word vectors to another. The trees see cosines rescaled to
 * put it at 0, so trees trained on one file serve for another.
 */
export async function prepareClassic(
  pairs: readonly ReadPair[],
  read: ReadText,
  vectors: WordVectors,
): Promise<ClassicMeasure> {
  const unrelated = UNRELATED_QUESTIONS.map(read);
  const space = await WordSpace.of([...unrelated, ...pairs.flatMap(({ a, b }) => [a, b])], vectors);
  const samples = unrelated.flatMap((a, index) => unrelated.slice(0, index).map((b) => weightedCosines(a, b, space)));
  const floors = range(POWERS).map((power) => Math.min(0.95, mean(samples.map((cosines) => cosines[power]))));
  return {
    space,
    measure(pair) {
      const [cosines, repairs] = [weightedCosines(pair.a, pair.b, space), repairFeatures(pair)];
      const rescaled = cosines.map((cosine, power) => (cosine - floors[power]) / (1 - floors[power]));
      return { cosines, repairs, row: [...rescaled, ...Object.values(repairs)] };
    },
  };
}
