import { createMatrix, type Matrix, someRows, takeRows, type Vectors } from '../../ml/matrix.ts';
import { nearestAmong, nearestWithin } from '../../ml/neighbours.ts';
import { Random } from '../../ml/random.ts';
import { umap } from '../../ml/umap/umap.ts';
import { MOST_FITTED, neighbourCount } from './cluster.ts';
import type { TopicModel } from './model.ts';

/** A place on a plane for each text, like near like. Texts outside the fitted sample take their nearest one's. */
async function placeTexts(vectors: Vectors): Promise<Matrix> {
  if (vectors.rows < 5) {
    const row = createMatrix(vectors.rows, 2);
    for (let text = 0; text < vectors.rows; text++) row.data[2 * text] = text;
    return row;
  }
  const sample = new Random(0).sample(vectors.rows, MOST_FITTED);
  const fitted = takeRows(vectors, sample);
  const places = umap(await nearestWithin(fitted, neighbourCount(fitted.rows)), { dimensions: 2, epochs: 200 });
  return fitted.rows === vectors.rows ? places : takeRows(places, (await nearestAmong(vectors, fitted, 1)).indexes);
}

/** Each row lies where the passage that raised its main topic does. */
export async function placeRows({ passages, mentions }: TopicModel): Promise<Matrix> {
  const ofRow = mentions.map(([main], row) => main?.passage ?? passages.ofRow[row][0]);
  const placed = [...new Set(ofRow)].sort((a, b) => a - b);
  const placeOf = new Map(placed.map((passage, place) => [passage, place]));
  const places = await placeTexts(someRows(passages.vectors, placed));
  return takeRows(
    places,
    ofRow.map((passage) => placeOf.get(passage) ?? 0),
  );
}
