// Tunes the cross-encoder to feedback, where two people report one thing with no word in common.
import { feedbackPairs, stsTraining } from '../eval/data/pairs.ts';
import { joined } from '../src/encoder/cross-encoder.ts';
import { Random } from '../src/ml/random.ts';
import { tokenizerFor, tune } from './tune.ts';

const SETTINGS = { firstLayer: 3, epochs: 1, learningRate: 4e-4, keptShare: 0.8 };
/** Pairs that people scored keep the model to their scale. */
const FROM_STS = 1100;

export async function tuneForSimilarity(): Promise<void> {
  const [written, tokenizer] = [await feedbackPairs('train'), await tokenizerFor('similarity')];
  const pairs = [...written, ...written, ...new Random(0).shuffle((await stsTraining()).combined).slice(0, FROM_STS)];
  await tune('similarity', {
    ids: pairs.map((pair) => joined(pair, tokenizer)),
    scores: pairs.map(({ gold }) => gold / 5),
    ...SETTINGS,
  });
}
