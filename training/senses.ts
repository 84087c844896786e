// Trains the ranker of a word's senses in a sentence.
import { senseExamples } from '../eval/data/sense-examples.ts';
import { MPNET } from '../src/encoder/catalog.ts';
import { loadEncoder } from '../src/encoder/encoder.ts';
import { accuracyOf, fitRanker, type Ranker } from '../src/ml/ranker.ts';
import { findUsage, senseFeatures } from '../src/nlp/senses/in-context.ts';
import { loadTagger } from '../src/text/tagger.ts';
import { writeWeights } from './write-weights.ts';

/** Four weights need few examples. */
const EXAMPLES = { all: 400, heldOut: 200 };

export async function trainSenses(): Promise<void> {
  const [tag, encoder] = [await loadTagger(), await loadEncoder(MPNET)];
  const usages = senseExamples('train', EXAMPLES.all).flatMap(({ word, context, meant }) => {
    const usage = findUsage(word, context, tag);
    const answer = usage?.senses.findIndex(({ id }) => id === meant) ?? -1;
    return usage && answer >= 0 ? { ...usage, answer } : [];
  });
  const features = await senseFeatures(usages, encoder);
  const choices = usages.map(({ answer }, index) => ({ features: features[index], answer }));
  await writeWeights<Ranker>('senses', {
    data: ["WordNet 3.0's examples, for half of the words"],
    encoder: encoder.name,
    scores: { accuracy: accuracyOf(fitRanker(choices.slice(EXAMPLES.heldOut)), choices.slice(0, EXAMPLES.heldOut)) },
    model: fitRanker(choices),
  });
}
