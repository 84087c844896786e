import { cpus } from 'node:os';
import { join } from 'node:path';
import { glossaFolders } from '../io/folders.ts';
import { ignoreProgress, type ReportProgress } from '../io/progress.ts';
import { addScaled, createMatrix, type Matrix, normalizeRows, rowOf, sliceRows } from '../ml/matrix.ts';
import { runtimeVersion } from '../ml/onnx/session.ts';
import { GRAPH_VERSION } from './bert-graph.ts';
import { embedThroughCache } from './cached.ts';
import { type Checkpoint, fetchCheckpoint, type Pooling } from './checkpoint.ts';
import { loadProjector, type Projector, pool } from './pooling.ts';
import { loadTokenizer, splitEvenly, type Tokenizer } from './tokenizer.ts';
import { Transformer } from './transformer.ts';
import { VectorCache } from './vector-cache.ts';

const TOKENS_PER_BATCH = 512;

export interface EncoderOptions {
  /** Pool this layer's states, counted from 1, instead of the last layer's. */
  layer?: number;
  pooling?: Pooling;
  threads?: number;
}

/** Turns texts into unit vectors. A text's vector is the same whatever it is sent with, cached or not. */
export interface Encoder {
  readonly name: string;
  embed(texts: readonly string[], progress?: ReportProgress): Promise<Matrix>;
}

/** `name` is a Hugging Face model or a local folder. `progress` follows the download, if there is one. */
export async function loadEncoder(
  name: string,
  progress: ReportProgress = ignoreProgress,
  options: EncoderOptions = {},
): Promise<Encoder> {
  return new LocalEncoder(name, await fetchCheckpoint(name, progress), options);
}

class LocalEncoder implements Encoder {
  readonly name: string;
  readonly #checkpoint: Checkpoint;
  readonly #layer: number;
  readonly #pooling: Pooling;
  readonly #threads: number | undefined;
  readonly #projectors: Projector[];
  readonly #width: number;
  readonly #cache: VectorCache;
  #model: Promise<[Tokenizer, Transformer]> | undefined;

  constructor(name: string, checkpoint: Checkpoint, options: EncoderOptions) {
    this.name = name;
    this.#checkpoint = checkpoint;
    this.#layer = options.layer ?? checkpoint.architecture.layers;
    this.#pooling = options.pooling ?? checkpoint.pooling;
    this.#threads = options.threads;
    this.#projectors = checkpoint.projections.map(loadProjector);
    this.#width = this.#projectors.at(-1)?.width ?? checkpoint.architecture.width;
    this.#cache = new VectorCache(join(glossaFolders().cache, 'vectors'), {
      weights: checkpoint.fingerprint,
      graph: GRAPH_VERSION,
      layer: this.#layer,
      pooling: this.#pooling,
      chunking: ['even', checkpoint.maxTokens],
      lowerCase: checkpoint.lowerCase,
      // The last bits of a float depend on which kernels the runtime picks.
      kernels: [runtimeVersion(), process.arch, cpus()[0]?.model],
    });
  }

  embed(texts: readonly string[], progress?: ReportProgress): Promise<Matrix> {
    if (texts.length === 0) return Promise.resolve(createMatrix(0, this.#width));
    return embedThroughCache(texts, this.#cache, (block, onProgress) => this.#encode(block, onProgress), progress);
  }

  /** A text too long for the model is split, and its parts' vectors are averaged by their length. */
  async #encode(texts: string[], onProgress: (fraction: number) => void): Promise<Matrix> {
    this.#model ??= Promise.all([
      loadTokenizer(this.#checkpoint),
      Transformer.load(this.#checkpoint, this.#layer, this.#threads),
    ]);
    const [tokenizer, transformer] = await this.#model;
    const chunks = texts.flatMap((text, row) =>
      splitEvenly(tokenizer.ids(text), this.#checkpoint.maxTokens - 2).map((ids) => ({
        row,
        ids: tokenizer.wrap(ids),
      })),
    );
    chunks.sort((a, b) => a.ids.length - b.ids.length);

    const vectors = createMatrix(texts.length, this.#width);
    for (let start = 0; start < chunks.length; ) {
      const tokens = chunks[start].ids.length;
      const batch = chunks
        .slice(start, start + Math.ceil(TOKENS_PER_BATCH / tokens))
        .filter(({ ids }) => ids.length === tokens);
      const states = await transformer.run(batch.map(({ ids }) => ids));
      for (const [index, { row }] of batch.entries()) {
        const pooled = pool(sliceRows(states, index * tokens, (index + 1) * tokens), this.#pooling);
        const projected = this.#projectors.reduce((vector, { project }) => project(vector), pooled);
        addScaled(rowOf(vectors, row), projected, tokens);
      }
      start += batch.length;
      onProgress(start / chunks.length);
    }
    return normalizeRows(vectors);
  }
}
