import { addScaled, type Matrix, rowOf, sliceRows } from '../ml/matrix.ts';
import { type FloatTensor, openSession, type Session } from '../ml/onnx/session.ts';
import type { Architecture } from './architecture.ts';
import { buildBertGraph, GRAPH_VERSION, RELATIVE_BIAS } from './bert-graph.ts';
import type { Checkpoint } from './checkpoint.ts';
import { cachedGraph } from './graph-cache.ts';
import { Weights } from './weights.ts';

const TOKENS_PER_BATCH = 384;
const TOKEN_TYPES = 'embeddings.token_type_embeddings.weight';

/** MPNet's bucket for a signed distance between tokens: exact below 8, logarithmic up to 128. */
function distanceBucket(distance: number): number {
  const size = Math.abs(distance);
  const bucket = size < 8 ? size : Math.min(15, 8 + Math.floor(2 * Math.log2(size / 8)));
  return bucket + (distance > 0 ? 16 : 0);
}

/** Runs a checkpoint: token ids in, a state for each token out. */
export class Transformer {
  readonly #architecture: Architecture;
  readonly #weights: Weights;
  readonly #session: Session;
  readonly #positions: Matrix;
  readonly #wordVectors = new Map<number, Float32Array>();

  private constructor(architecture: Architecture, weights: Weights, session: Session) {
    this.#architecture = architecture;
    this.#weights = weights;
    this.#session = session;
    const { firstPosition, maxTokens } = architecture;
    this.#positions = weights.matrix('embeddings.position_embeddings.weight', firstPosition, maxTokens);
    if (weights.has(TOKEN_TYPES)) {
      const firstSegment = weights.matrix(TOKEN_TYPES, 0, 1).data;
      for (let position = 0; position < maxTokens; position++) {
        addScaled(rowOf(this.#positions, position), firstSegment, 1);
      }
    }
  }

  static async load(
    { architecture, weightsPaths, changesPath, fingerprint }: Checkpoint,
    layers: number,
    threads?: number,
  ): Promise<Transformer> {
    const weights = new Weights(weightsPaths, changesPath);
    const graph = await cachedGraph(`${fingerprint}-${layers}.v${GRAPH_VERSION}`, () =>
      buildBertGraph(architecture, weights, layers),
    );
    const session = await openSession(graph, threads);
    return new Transformer(architecture, weights, session);
  }

  /** Each sequence's index and its tokens' states, the shortest sequences first. */
  async *statesOf(
    sequences: readonly number[][],
    onProgress?: (fraction: number) => void,
  ): AsyncGenerator<[number, Matrix]> {
    const order = [...sequences.keys()].sort((a, b) => sequences[a].length - sequences[b].length);
    for (let start = 0; start < order.length; ) {
      const tokens = sequences[order[start]].length;
      const batch = order
        .slice(start, start + Math.ceil(TOKENS_PER_BATCH / tokens))
        .filter((index) => sequences[index].length === tokens);
      const states = await this.#run(batch.map((index) => sequences[index]));
      for (const [place, index] of batch.entries())
        yield [index, sliceRows(states, place * tokens, (place + 1) * tokens)];
      start += batch.length;
      onProgress?.(start / order.length);
    }
  }

  /** One row a token, sequence after sequence. The sequences must be of one length. */
  async #run(sequences: ArrayLike<number>[]): Promise<Matrix> {
    const { width } = this.#architecture;
    const tokens = sequences[0].length;
    const words = new Float32Array(sequences.length * tokens * width);
    sequences.forEach((ids, index) => {
      for (let token = 0; token < tokens; token++) {
        words.set(this.#wordVector(ids[token]), (index * tokens + token) * width);
      }
    });
    const data = await this.#session.run({
      words: { data: words, shape: [sequences.length, tokens, width] },
      positions: { data: this.#positions.data.subarray(0, tokens * width), shape: [1, tokens, width] },
      ...(this.#weights.has(RELATIVE_BIAS) ? { distances: this.#distanceBias(tokens) } : {}),
    });
    return { data, rows: sequences.length * tokens, columns: width };
  }

  #wordVector(id: number): Float32Array {
    let vector = this.#wordVectors.get(id);
    if (!vector) {
      vector = this.#weights.matrix('embeddings.word_embeddings.weight', id, 1).data;
      this.#wordVectors.set(id, vector);
    }
    return vector;
  }

  #distanceBias(tokens: number): FloatTensor {
    const { heads } = this.#architecture;
    const biasByBucket = this.#weights.matrix(RELATIVE_BIAS);
    const data = new Float32Array(heads * tokens * tokens);
    for (let from = 0; from < tokens; from++) {
      for (let to = 0; to < tokens; to++) {
        const bias = rowOf(biasByBucket, distanceBucket(to - from));
        for (let head = 0; head < heads; head++) data[(head * tokens + from) * tokens + to] = bias[head];
      }
    }
    return { data, shape: [1, heads, tokens, tokens] };
  }
}
