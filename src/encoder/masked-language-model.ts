// RoBERTa's masked-language-model head (Liu et al., "RoBERTa", 2019): how well a token would fill a blank.
import type { ReportProgress } from '../io/progress.ts';
import { dot, type Matrix, rowOf } from '../ml/matrix.ts';
import { ROBERTA, type Tuning } from './catalog.ts';
import { fetchCheckpoint } from './checkpoint.ts';
import { projectorOf } from './pooling.ts';
import { loadTokenizer, type Tokenizer } from './tokenizer.ts';
import { Transformer } from './transformer.ts';
import { Weights } from './weights.ts';

export const MASK = '<mask>';

/** A sequence that is ready for the model, and the place of its blank. */
export interface Cloze {
  ids: number[];
  place: number;
}

export interface Guess {
  /** Of every token in the sequence. */
  states: Matrix;
  /** The token's log-probability in the blank, less a constant. */
  scoreOf(token: number): number;
}

export interface MaskedLanguageModel {
  tokenizer: Tokenizer;
  /** Gives what `use` makes of each guess, which is the same whatever the cloze is sent with. */
  fill<Own extends Cloze, Result>(
    clozes: readonly Own[],
    use: (guess: Guess, cloze: Own) => Result,
    progress?: ReportProgress,
  ): Promise<Result[]>;
}

/** With Abramowitz and Stegun's formula 7.1.26 for the error function. */
function gelu(value: number): number {
  const size = Math.abs(value) / Math.SQRT2;
  const t = 1 / (1 + 0.3275911 * size);
  const series = t * (0.254829592 + t * (-0.284496736 + t * (1.421413741 + t * (-1.453152027 + t * 1.061405429))));
  return (value + Math.abs(value) * (1 - series * Math.exp(-size * size))) / 2;
}

function headOf(weights: Weights, epsilon: number): (state: Float32Array) => Guess['scoreOf'] {
  const dense = projectorOf(weights, 'lm_head.dense', false);
  const [gain, offset, bias] = ['layer_norm.weight', 'layer_norm.bias', 'bias'].map(
    (name) => weights.matrix(`lm_head.${name}`).data,
  );
  return (state) => {
    const active = dense.project(state).map(gelu);
    const mean = active.reduce((sum, value) => sum + value) / active.length;
    const centred = active.map((value) => value - mean);
    const deviation = Math.sqrt(dot(centred, centred) / centred.length + epsilon);
    const hidden = centred.map((value, i) => (gain[i] * value) / deviation + offset[i]);
    return (token) => dot(hidden, weights.matrix('embeddings.word_embeddings.weight', token, 1).data) + bias[token];
  };
}

export async function loadMaskedLanguageModel(download: ReportProgress, tuning?: Tuning): Promise<MaskedLanguageModel> {
  const checkpoint = await fetchCheckpoint(ROBERTA, download, tuning);
  const { layers, epsilon } = checkpoint.architecture;
  const [tokenizer, transformer] = await Promise.all([loadTokenizer(checkpoint), Transformer.load(checkpoint, layers)]);
  const head = headOf(new Weights(checkpoint.weightsPaths), epsilon);
  return {
    tokenizer,
    async fill(clozes, use, progress) {
      const results = new Array<ReturnType<typeof use>>(clozes.length);
      const report = (fraction: number): void => progress?.({ stage: 'Reading', fraction });
      for await (const [index, states] of transformer.statesOf(
        clozes.map(({ ids }) => ids),
        report,
      ))
        results[index] = use({ states, scoreOf: head(rowOf(states, clozes[index].place)) }, clozes[index]);
      return results;
    },
  };
}

/** A user's <mask> or </s> stays text. */
export const withoutMarks = (text: string): string => text.replaceAll('<', '‹');

/** The text must have one mask. */
export function clozeOf(text: string, { ids, wrap }: Tokenizer): Cloze {
  const sequence = wrap(ids(text));
  return { ids: sequence, place: sequence.indexOf(ids(MASK)[0]) };
}

/** The first token of a word in the middle of a sentence, which holds the space before it. */
export const firstToken = (word: string, { ids }: Tokenizer): number => ids(`a ${word}`)[1];
