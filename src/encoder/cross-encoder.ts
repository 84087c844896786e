// A model that reads two texts together, and so sees what two separate vectors lose (Devlin et al., "BERT", 2019).
import type { ReportProgress } from '../io/progress.ts';
import { sigmoid } from '../ml/logistic.ts';
import { rowOf } from '../ml/matrix.ts';
import { CROSS_ENCODER } from './catalog.ts';
import { fetchCheckpoint } from './checkpoint.ts';
import { projectorOf } from './pooling.ts';
import { loadTokenizer, type Tokenizer } from './tokenizer.ts';
import { Transformer } from './transformer.ts';
import { Weights } from './weights.ts';

/** It learnt from single sentences. */
const MOST_TOKENS = 200;

/** How alike each pair is in meaning, from 0 to 1, the same in either order. Undefined for a pair that is too long. */
export type CrossEncoder = (
  pairs: readonly Record<'a' | 'b', string>[],
  progress?: ReportProgress,
) => Promise<(number | undefined)[]>;

/** The lesser text comes first, so their order cannot matter. */
export function joined({ a, b }: Record<'a' | 'b', string>, { ids, wrap }: Tokenizer): number[] {
  const [[first, second], [, separator]] = [[a, b].sort().map(ids), wrap([])];
  return wrap([...first, separator, separator, ...second]);
}

export async function loadCrossEncoder(download: ReportProgress): Promise<CrossEncoder> {
  const checkpoint = await fetchCheckpoint(CROSS_ENCODER, download, 'similarity');
  const tokenizer = await loadTokenizer(checkpoint);
  const transformer = await Transformer.load(checkpoint, checkpoint.architecture.layers);
  const weights = new Weights(checkpoint.weightsPaths);
  const [hidden, output] = [
    projectorOf(weights, 'classifier.dense', true),
    projectorOf(weights, 'classifier.out_proj', false),
  ];
  return async (pairs, progress) => {
    const inputs = pairs
      .map((texts, pair) => ({ pair, sequence: joined(texts, tokenizer) }))
      .filter(({ sequence }) => sequence.length <= MOST_TOKENS);
    const scores = new Array<number | undefined>(pairs.length).fill(undefined);
    const report = (fraction: number): void => progress?.({ stage: 'Reading pairs', fraction });
    for await (const [index, states] of transformer.statesOf(
      inputs.map(({ sequence }) => sequence),
      report,
    ))
      scores[inputs[index].pair] = sigmoid(output.project(hidden.project(rowOf(states, 0)))[0]);
    return scores;
  };
}
