// An encoder on any OpenAI-compatible /v1/embeddings service. Only the user's own flag or config selects it.
import { join } from 'node:path';
import { z } from 'zod';
import { describeError, UserError } from '../io/errors.ts';
import { glossaFolders } from '../io/folders.ts';
import { networkCause } from '../io/http.ts';
import { createOpenAiClient, openAiBaseUrl, withoutKey } from '../io/openai-client.ts';
import { addScaled, createMatrix, type Matrix, normalize, normalizeRows, rowOf } from '../ml/matrix.ts';
import { embedThroughCache } from './cached.ts';
import type { Encoder } from './encoder.ts';
import { VectorCache } from './vector-cache.ts';

/** Text Embeddings Inference takes no more inputs in a request than this, unless it was told to. */
const TEXTS_PER_REQUEST = 32;
const AT_A_TIME = 8;
/** About 250 tokens of English, which every encoder takes whole. Longer texts are split, and their parts averaged. */
const PIECE = /[\s\S]{1,1000}(?=\s|$)|[\s\S]{1,400}/gu;

/** Gemini leaves out an index of 0. */
const reply = z.object({
  data: z.array(
    z.object({
      index: z
        .int()
        .nullish()
        .transform((index) => index ?? 0),
      embedding: z.array(z.number()).min(1),
    }),
  ),
});

export function remoteEncoder(name: string): Encoder {
  const model = name.replace(/^openai:/, '');
  const baseUrl = process.env.GLOSSA_EMBEDDINGS_URL || openAiBaseUrl(name);
  // The key belongs to the server that OPENAI_BASE_URL names, so a separate service has a key of its own.
  const service = {
    baseUrl,
    keyVariable: process.env.GLOSSA_EMBEDDINGS_URL ? 'GLOSSA_EMBEDDINGS_KEY' : 'OPENAI_API_KEY',
  };
  const cache = new VectorCache(join(glossaFolders().cache, 'vectors'), { baseUrl, model, chunking: PIECE.source });

  async function request(input: string[]): Promise<Float32Array[]> {
    try {
      const client = await createOpenAiClient(service);
      const { data } = reply.parse(await client.embeddings.create({ model, input, encoding_format: 'float' }));
      if (data.length !== input.length) throw new Error(`${data.length} vectors came back for ${input.length} texts`);
      return data.sort((a, b) => a.index - b.index).map(({ embedding }) => normalize(Float32Array.from(embedding)));
    } catch (error) {
      const cause =
        error instanceof z.ZodError
          ? 'its reply holds no vectors'
          : withoutKey(describeError(networkCause(error)), service);
      throw new UserError(
        'unavailable',
        `${new URL(baseUrl).host} could not encode with ${model} (${cause.slice(0, 300)}). Check the service and try again: finished rows are kept.`,
      );
    }
  }

  async function encode(texts: string[], onProgress: (fraction: number) => void): Promise<Matrix> {
    const pieces = texts.flatMap((text, row) =>
      (text.match(PIECE)?.filter((piece) => piece.trim()) ?? []).map((piece) => ({ row, piece })),
    );
    const vectors: Float32Array[] = [];
    let [next, finished] = [0, 0];
    const worker = async (): Promise<void> => {
      while (next < pieces.length) {
        const start = next;
        next += TEXTS_PER_REQUEST;
        const batch = await request(pieces.slice(start, next).map(({ piece }) => piece)).catch((error: unknown) => {
          next = Infinity;
          throw error;
        });
        for (const [offset, vector] of batch.entries()) vectors[start + offset] = vector;
        finished += batch.length;
        onProgress(finished / pieces.length);
      }
    };
    await Promise.all(Array.from({ length: AT_A_TIME }, worker));
    const matrix = createMatrix(texts.length, (vectors[0] ?? (await request(['text']))[0]).length);
    for (const [index, { row, piece }] of pieces.entries()) addScaled(rowOf(matrix, row), vectors[index], piece.length);
    return normalizeRows(matrix);
  }

  return { name, embed: (texts, progress) => embedThroughCache(texts, cache, encode, progress) };
}
