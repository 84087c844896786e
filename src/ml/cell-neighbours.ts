// Neighbours through an inverted file (Sivic and Zisserman, "Video Google", 2003): each row is compared only with the
// rows of the few cells nearest to it. Close neighbours are nearly always found; distant ones may be missed.
import { type Matrix, normalizeRows, sumByLabel, takeRows } from './matrix.ts';
import { emptyNeighbours, type Neighbours, nearestAmong, nearestWithin, offer } from './neighbours.ts';
import { Random } from './random.ts';

/** Up to this many rows, the exact search costs little beside encoding them. */
const MOST_FOR_EXACT = 15_000;
const PROBES = 10;
const TRAINING = { rowsPerCell: 40, rounds: 3 };

async function placeCells(vectors: Matrix, cells: number): Promise<Matrix> {
  const random = new Random(0);
  const sample = takeRows(vectors, random.sample(vectors.rows, TRAINING.rowsPerCell * cells));
  let centres = takeRows(sample, random.sample(sample.rows, cells));
  for (let round = 0; round < TRAINING.rounds; round++) {
    centres = normalizeRows(sumByLabel(sample, (await nearestAmong(sample, centres, 1)).indexes, cells));
  }
  return centres;
}

/** As `nearestWithin`, for unit vectors. A slot that found no row has a similarity of -Infinity. */
export async function closeNeighbours(vectors: Matrix, k: number, mostForExact = MOST_FOR_EXACT): Promise<Neighbours> {
  if (vectors.rows <= mostForExact) return nearestWithin(vectors, k);
  const cells = Math.ceil(Math.sqrt(vectors.rows));
  const probes = await nearestAmong(vectors, await placeCells(vectors, cells), PROBES);
  const [residents, visitors] = [0, 1].map(() => Array.from({ length: cells }, (): number[] => []));
  for (const [slot, cell] of probes.indexes.entries()) {
    visitors[cell].push(Math.floor(slot / probes.k));
    if (slot % probes.k === 0) residents[cell].push(slot / probes.k);
  }
  const best = emptyNeighbours(vectors.rows, k);
  for (const [cell, rows] of residents.entries()) {
    if (rows.length === 0) continue;
    const found = await nearestAmong(takeRows(vectors, visitors[cell]), takeRows(vectors, rows), k + 1);
    for (let at = 0; at < found.indexes.length; at++) {
      const row = visitors[cell][Math.floor(at / found.k)];
      const other = rows[found.indexes[at]];
      if (other !== row) offer(best, row, other, found.similarities[at]);
    }
  }
  return best;
}
