import { addScaled, createMatrix, type Matrix, normalizeRows, rowOf, sliceRows } from '../ml/matrix.ts';
import type { EncodeBlock } from './cached.ts';
import type { Checkpoint, Pooling } from './checkpoint.ts';
import { loadProjector, pool } from './pooling.ts';
import { loadTokenizer, splitEvenly } from './tokenizer.ts';
import { Transformer } from './transformer.ts';

const TOKENS_PER_BATCH = 384;

export interface Recipe {
  layer: number;
  pooling: Pooling;
}

export const vectorWidth = ({ projections, architecture }: Checkpoint): number =>
  projections.map(loadProjector).at(-1)?.width ?? architecture.width;

/** Texts to unit vectors. A text too long for the model is split, and its parts' vectors are averaged by their length. */
export async function loadSentenceModel(
  checkpoint: Checkpoint,
  { layer, pooling }: Recipe,
  threads?: number,
): Promise<EncodeBlock> {
  const [tokenizer, transformer] = await Promise.all([
    loadTokenizer(checkpoint),
    Transformer.load(checkpoint, layer, threads),
  ]);
  const projectors = checkpoint.projections.map(loadProjector);
  const width = vectorWidth(checkpoint);
  return async (texts, onProgress): Promise<Matrix> => {
    const chunks = texts.flatMap((text, row) =>
      splitEvenly(tokenizer.ids(text), checkpoint.maxTokens - 2).map((ids) => ({ row, ids: tokenizer.wrap(ids) })),
    );
    chunks.sort((a, b) => a.ids.length - b.ids.length);

    const vectors = createMatrix(texts.length, width);
    for (let start = 0; start < chunks.length; ) {
      const tokens = chunks[start].ids.length;
      const batch = chunks
        .slice(start, start + Math.ceil(TOKENS_PER_BATCH / tokens))
        .filter(({ ids }) => ids.length === tokens);
      const states = await transformer.run(batch.map(({ ids }) => ids));
      for (const [index, { row }] of batch.entries()) {
        const pooled = pool(sliceRows(states, index * tokens, (index + 1) * tokens), pooling);
        addScaled(
          rowOf(vectors, row),
          projectors.reduce((vector, { project }) => project(vector), pooled),
          tokens,
        );
      }
      start += batch.length;
      onProgress(start / chunks.length);
    }
    return normalizeRows(vectors);
  };
}
