import { rowOf } from '../../ml/matrix.ts';
import { Random } from '../../ml/random.ts';
import { round } from '../../ml/round.ts';
import type { TopicModel } from '../../nlp/topics/model.ts';
import { placeRows } from '../../nlp/topics/positions.ts';

/** UMAP packs a topic into a dot, and repeated texts share one place. A little scatter lets each row be seen. */
const SCATTER = 0.2;

function fromZeroToOne(values: readonly number[]): number[] {
  const low = values.reduce((a, b) => Math.min(a, b), Infinity);
  const high = values.reduce((a, b) => Math.max(a, b), -Infinity);
  return values.map((value) => (high > low ? round((value - low) / (high - low), 5) : 0.5));
}

/** Where these of the model's rows lie on the map. */
export async function pointsOf(model: TopicModel, rows: readonly number[]): Promise<{ x: number[]; y: number[] }> {
  const places = await placeRows(model);
  const random = new Random(0);
  const along = (axis: number): number[] =>
    fromZeroToOne(rows.map((row) => rowOf(places, row)[axis] + SCATTER * (random.next() - random.next())));
  return { x: along(0), y: along(1) };
}
