import { cpus } from 'node:os';
import { join } from 'node:path';
import { glossaFolders } from '../io/folders.ts';
import { ignoreProgress, type ReportProgress } from '../io/progress.ts';
import { createMatrix, type Matrix } from '../ml/matrix.ts';
import { runtimeVersion, threadCount } from '../ml/onnx/session.ts';
import { charactersIn } from '../text/words.ts';
import { GRAPH_VERSION } from './bert-graph.ts';
import { type EncodeBlock, embedThroughCache } from './cached.ts';
import type { Tuning } from './catalog.ts';
import { fetchCheckpoint, type Pooling } from './checkpoint.ts';
import { Estimates } from './estimates.ts';
import type { Role } from './prompts.ts';
import { loadSentenceModel, vectorWidth } from './sentence-model.ts';
import { encodeInPool, isPoolOpenFor, openPoolEarly, type PoolRequest } from './shared-pool.ts';
import { loadTokenTable, TOKEN_TABLES, tokenBags } from './token-table.ts';
import { loadTokenizer } from './tokenizer.ts';
import { VectorCache } from './vector-cache.ts';

/** With less text than this, starting threads costs more than they save. */
const POOL_FROM = { characters: 100_000, texts: 4000 };

export interface EncoderOptions {
  /** Pool this layer's states, counted from 1, instead of the last layer's. */
  layer?: number;
  pooling?: Pooling;
  /** Changes that glossa ships for this very model. */
  tuning?: Tuning;
  threads?: number;
  /** For a model that has learnt emoji as they are. In a tool, others are given their names. */
  keepsEmoji?: boolean;
  /** For texts that come a few at a time, whose many small files would push others out of the cache. */
  skipsCache?: boolean;
}

/** Turns texts into unit vectors. A text's vector is the same whatever it is sent with, cached or not. */
export interface Encoder {
  readonly name: string;
  embed(texts: readonly string[], progress?: ReportProgress, role?: Role): Promise<Matrix>;
  /** Says that some of these texts will be sent soon, so that the model can load while other work is done. */
  expect?(texts: readonly string[]): void;
  /** Only an encoder with a token table has this. */
  estimate?(texts: readonly string[]): Promise<Estimates>;
}

/** `name` is a Hugging Face model or a local folder. `progress` follows the download, if there is one. */
export async function loadEncoder(
  name: string,
  progress: ReportProgress = ignoreProgress,
  options: EncoderOptions = {},
): Promise<Encoder> {
  const checkpoint = await fetchCheckpoint(name, progress, options.tuning);
  const { layer = checkpoint.architecture.layers, pooling = checkpoint.pooling, threads = threadCount() } = options;
  const width = vectorWidth(checkpoint);
  const cacheKey = {
    weights: checkpoint.fingerprint,
    graph: GRAPH_VERSION,
    layer,
    pooling,
    chunking: ['even', checkpoint.maxTokens],
    lowerCase: checkpoint.lowerCase,
    // The last bits of a float depend on which kernels the runtime picks.
    kernels: [runtimeVersion(), process.arch, cpus()[0]?.model],
  };
  const caches = new Map(
    Object.values(checkpoint.prompts).map((prompt) => [
      prompt,
      new VectorCache(join(glossaFolders().cache, 'vectors'), { ...cacheKey, ...(prompt && { prompt }) }),
    ]),
  );
  let model: Promise<(prompt: string) => EncodeBlock> | undefined;

  const pools = new Map<string, PoolRequest>();
  function poolFor(prompt: string): PoolRequest {
    const model = { name, tuning: options.tuning, recipe: { layer, pooling }, prompt };
    const request = pools.get(prompt) ?? { model, width, cores: threads };
    pools.set(prompt, request);
    return request;
  }
  const isWorthAPool = (texts: readonly string[]): boolean =>
    threads > 1 && (texts.length >= POOL_FROM.texts || charactersIn(texts) >= POOL_FROM.characters);
  const table = options.layer || options.pooling || options.tuning ? undefined : TOKEN_TABLES[name];

  return {
    name,
    expect(texts) {
      if (isWorthAPool(texts)) openPoolEarly(poolFor(checkpoint.prompts.text));
    },
    estimate:
      table &&
      (async (texts) =>
        new Estimates(await loadTokenTable(table, width), tokenBags(texts, await loadTokenizer(checkpoint)))),
    async embed(texts, onProgress, role = 'text') {
      const prompt = checkpoint.prompts[role];
      if (texts.length === 0) return createMatrix(0, width);
      const request = poolFor(prompt);
      const encode: EncodeBlock = async (block, onFraction) => {
        if (isPoolOpenFor(request) || isWorthAPool(block)) return encodeInPool(request)(block, onFraction);
        model ??= loadSentenceModel(checkpoint, { layer, pooling }, threads);
        return (await model)(prompt)(block, onFraction);
      };
      return embedThroughCache(texts, options.skipsCache ? undefined : caches.get(prompt), encode, onProgress);
    },
  };
}
