import { addScaled, createMatrix, type Matrix, normalizeRows, rowOf } from '../ml/matrix.ts';
import type { EncodeBlock } from './cached.ts';
import type { Checkpoint, Pooling } from './checkpoint.ts';
import { loadProjector, pool } from './pooling.ts';
import { loadTokenizer, splitEvenly } from './tokenizer.ts';
import { Transformer } from './transformer.ts';

export interface Recipe {
  layer: number;
  pooling: Pooling;
}

export const vectorWidth = ({ projections, architecture }: Checkpoint): number =>
  projections.map(loadProjector).at(-1)?.width ?? architecture.width;

/** Texts to unit vectors. A text too long for the model is split, and its parts' vectors are averaged by their length. Each part has the prompt. */
export async function loadSentenceModel(
  checkpoint: Checkpoint,
  { layer, pooling }: Recipe,
  threads?: number,
): Promise<(prompt: string) => EncodeBlock> {
  const [tokenizer, transformer] = await Promise.all([
    loadTokenizer(checkpoint),
    Transformer.load(checkpoint, layer, threads),
  ]);
  const projectors = checkpoint.projections.map(loadProjector);
  const width = vectorWidth(checkpoint);
  return (prompt) =>
    async (texts, onProgress): Promise<Matrix> => {
      const opening = tokenizer.ids(prompt);
      const chunks = texts.flatMap((text, row) =>
        splitEvenly(tokenizer.ids(text), checkpoint.maxTokens - 2 - opening.length).map((ids) => ({
          row,
          ids: tokenizer.wrap([...opening, ...ids]),
        })),
      );
      const vectors = createMatrix(texts.length, width);
      for await (const [chunk, states] of transformer.statesOf(
        chunks.map(({ ids }) => ids),
        onProgress,
      )) {
        const vector = projectors.reduce((pooled, { project }) => project(pooled), pool(states, pooling));
        addScaled(rowOf(vectors, chunks[chunk].row), vector, states.rows);
      }
      return normalizeRows(vectors);
    };
}
