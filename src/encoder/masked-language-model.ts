// RoBERTa's masked-language-model head (Liu et al., "RoBERTa", 2019): how likely a hidden token is, given the rest.
import { cpus } from 'node:os';
import { join } from 'node:path';
import { glossaFolders } from '../io/folders.ts';
import { ignoreProgress, type ReportProgress } from '../io/progress.ts';
import { dotProducts } from '../ml/dot-products.ts';
import { addScaled, createMatrix, dot, type Matrix, rowOf } from '../ml/matrix.ts';
import { runtimeVersion } from '../ml/onnx/session.ts';
import { GRAPH_VERSION } from './bert-graph.ts';
import { ROBERTA } from './catalog.ts';
import { type Checkpoint, fetchCheckpoint } from './checkpoint.ts';
import { loadTokenizer, type Tokenizer } from './tokenizer.ts';
import { Transformer } from './transformer.ts';
import { VectorCache } from './vector-cache.ts';
import { Weights } from './weights.ts';

const TOKENS_PER_BATCH = 512;
/** Each hidden token needs a score for the whole vocabulary, so this bounds the memory. Scores are saved as often. */
const CLOZES_PER_BLOCK = 256;

/** A run of token ids, of which those from `start` up to `end` are hidden together. */
export interface Cloze {
  ids: number[];
  start: number;
  end: number;
}

/** With Abramowitz and Stegun's formula 7.1.26 for the error function. */
function gelu(value: number): number {
  const size = Math.abs(value) / Math.SQRT2;
  const t = 1 / (1 + 0.3275911 * size);
  const series = t * (0.254829592 + t * (-0.284496736 + t * (1.421413741 + t * (-1.453152027 + t * 1.061405429))));
  return (value + Math.abs(value) * (1 - series * Math.exp(-size * size))) / 2;
}

function logSoftmaxAt(logits: Float32Array, index: number): number {
  let [highest, total] = [-Infinity, 0];
  for (let i = 0; i < logits.length; i++) if (logits[i] > highest) highest = logits[i];
  for (let i = 0; i < logits.length; i++) total += Math.exp(logits[i] - highest);
  return logits[index] - highest - Math.log(total);
}

type Head = (states: Matrix, targets: readonly number[]) => Promise<number[]>;

/** Gives the log-probability of each target token from the state in its place. */
function loadHead({ weightsPath, architecture }: Checkpoint): Head {
  const weights = new Weights(weightsPath);
  const [dense, vocabulary] = ['lm_head.dense.weight', 'embeddings.word_embeddings.weight'].map((name) =>
    weights.matrix(name),
  );
  const [denseBias, gain, offset, bias] = ['dense.bias', 'layer_norm.weight', 'layer_norm.bias', 'bias'].map(
    (name) => weights.matrix(`lm_head.${name}`).data,
  );
  return async (states, targets) => {
    const hidden = await dotProducts(states, dense);
    for (const row of targets.keys()) {
      const active = rowOf(hidden, row).map((value, i) => gelu(value + denseBias[i]));
      const mean = active.reduce((sum, value) => sum + value) / active.length;
      const centred = active.map((value) => value - mean);
      const deviation = Math.sqrt(dot(centred, centred) / centred.length + architecture.epsilon);
      rowOf(hidden, row).set(centred.map((value, i) => (gain[i] * value) / deviation + offset[i]));
    }
    const logits = await dotProducts(hidden, vocabulary);
    return targets.map((target, row) => {
      addScaled(rowOf(logits, row), bias, 1);
      return logSoftmaxAt(rowOf(logits, row), target);
    });
  };
}

export class MaskedLanguageModel {
  readonly tokenizer: Tokenizer;
  readonly #checkpoint: Checkpoint;
  readonly #cache: VectorCache;
  #network: Promise<[Transformer, Head]> | undefined;

  private constructor(checkpoint: Checkpoint, tokenizer: Tokenizer) {
    this.tokenizer = tokenizer;
    this.#checkpoint = checkpoint;
    // In a folder of their own, so that these many small files do not evict the encoders' vectors.
    this.#cache = new VectorCache(join(glossaFolders().cache, 'cloze-scores'), {
      weights: checkpoint.fingerprint,
      graph: GRAPH_VERSION,
      kernels: [runtimeVersion(), process.arch, cpus()[0]?.model],
    });
  }

  static async load(progress: ReportProgress = ignoreProgress): Promise<MaskedLanguageModel> {
    const checkpoint = await fetchCheckpoint(ROBERTA, progress);
    return new MaskedLanguageModel(checkpoint, await loadTokenizer(checkpoint));
  }

  /** The summed log-probability of each cloze's hidden tokens: the same whatever it is sent with, cached or not. */
  async score(clozes: readonly Cloze[], progress: ReportProgress = ignoreProgress): Promise<Float32Array> {
    const keys = clozes.map(({ ids, start, end }) => `${start}-${end}:${ids}`);
    const clozeByKey = new Map(keys.map((key, index) => [key, clozes[index]]));
    const distinct = [...clozeByKey.keys()];
    const scores = new Map<string, number>();
    await this.#cache.read(distinct, (index, vector) => {
      scores.set(distinct[index], vector[0]);
    });
    const missing = [...clozeByKey].filter(([key]) => !scores.has(key));
    missing.sort(([, a], [, b]) => a.ids.length - b.ids.length);
    for (let start = 0; start < missing.length; start += CLOZES_PER_BLOCK) {
      progress({ stage: 'Scoring readings', fraction: start / missing.length });
      const block = missing.slice(start, start + CLOZES_PER_BLOCK);
      const blockKeys = block.map(([key]) => key);
      const fresh = await this.#compute(block.map(([, cloze]) => cloze));
      for (const [index, key] of blockKeys.entries()) scores.set(key, fresh.data[index]);
      // A full or read-only disk costs the next run time, not this run its result.
      await this.#cache.write(blockKeys, fresh).catch(() => {});
    }
    return Float32Array.from(keys, (key) => scores.get(key) ?? 0);
  }

  /** The clozes come shortest first. */
  async #compute(clozes: readonly Cloze[]): Promise<Matrix> {
    const { layers, width } = this.#checkpoint.architecture;
    this.#network ??= Promise.all([Transformer.load(this.#checkpoint, layers), loadHead(this.#checkpoint)]);
    const [transformer, head] = await this.#network;
    const [mask] = this.tokenizer.ids('<mask>');
    const targets = clozes.flatMap(({ ids, start, end }) => ids.slice(start, end));
    // A lone row would be multiplied by another kernel, and differ in its last bits.
    const hiddenStates = createMatrix(Math.max(2, targets.length), width);
    for (let first = 0, filled = 0; first < clozes.length; ) {
      const tokens = clozes[first].ids.length + 2;
      const batch = clozes
        .slice(first, first + Math.ceil(TOKENS_PER_BATCH / tokens))
        .filter(({ ids }) => ids.length + 2 === tokens);
      const states = await transformer.run(
        batch.map(({ ids, start, end }) => this.tokenizer.wrap([...ids].fill(mask, start, end))),
      );
      for (const [index, { start, end }] of batch.entries()) {
        for (let at = start; at < end; at++) rowOf(hiddenStates, filled++).set(rowOf(states, index * tokens + at + 1));
      }
      first += batch.length;
    }
    const logProbabilities = await head(hiddenStates, targets);
    const sums = clozes.map(({ start, end }) => logProbabilities.splice(0, end - start).reduce((a, b) => a + b, 0));
    return { data: Float32Array.from(sums), rows: clozes.length, columns: 1 };
  }
}
