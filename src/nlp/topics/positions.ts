import { createMatrix, type Matrix, takeRows } from '../../ml/matrix.ts';
import { nearestAmong, nearestWithin } from '../../ml/neighbours.ts';
import { Random } from '../../ml/random.ts';
import { umap } from '../../ml/umap/umap.ts';
import { MOST_TEXTS_FITTED } from './assign.ts';
import { neighbourCount } from './cluster.ts';

/** A place on a plane for each text, like near like. Texts outside the fitted sample take their nearest one's. */
export async function placeTexts(vectors: Matrix): Promise<Matrix> {
  if (vectors.rows < 5) {
    const row = createMatrix(vectors.rows, 2);
    for (let text = 0; text < vectors.rows; text++) row.data[2 * text] = text;
    return row;
  }
  const sample = new Random(0).sample(vectors.rows, MOST_TEXTS_FITTED);
  const fitted = takeRows(vectors, sample);
  const places = umap(await nearestWithin(fitted, neighbourCount(fitted.rows)), { dimensions: 2, epochs: 200 });
  return fitted.rows === vectors.rows ? places : takeRows(places, (await nearestAmong(vectors, fitted, 1)).indexes);
}
