// How many true neighbours the approximate search finds. Usage: recall.js JSONL
import { readFile } from 'node:fs/promises';
import { DEFAULT_ENCODER } from '../src/encoder/catalog.ts';
import { loadEncoder } from '../src/encoder/encoder.ts';
import { closeNeighbours } from '../src/ml/cell-neighbours.ts';
import { takeRows } from '../src/ml/matrix.ts';
import { mean } from '../src/ml/metrics/scores.ts';
import { nearestAmong } from '../src/ml/neighbours.ts';
import { Random } from '../src/ml/random.ts';
import { CANDIDATES } from '../src/nlp/duplicates/duplicates.ts';

const QUERIES = 3000;
const LIKELY_DUPLICATE_COSINE = 0.8;

const lines = (await readFile(process.argv[2], 'utf8')).trim().split('\n');
const vectors = await (await loadEncoder(DEFAULT_ENCODER)).embed(lines.map((line): string => JSON.parse(line).text));
const k = CANDIDATES.byMeaning;
const approximate = await closeNeighbours(vectors, k);
const queries = new Random(0).sample(vectors.rows, QUERIES);
const exact = await nearestAmong(takeRows(vectors, queries), vectors, k + 1);
const pairs = [...exact.indexes.entries()].flatMap(([slot, other]) => {
  const row = queries[Math.floor(slot / exact.k)];
  const found = Number(approximate.indexes.subarray(row * k, (row + 1) * k).includes(other));
  return other === row ? [] : [{ found, cosine: exact.similarities[slot] }];
});
const recallFrom = (least: number): string =>
  mean(pairs.filter(({ cosine }) => cosine >= least).map(({ found }) => found)).toFixed(3);
process.stdout.write(
  `neighbour recall ${recallFrom(-1)}; ${recallFrom(LIKELY_DUPLICATE_COSINE)} from a cosine of ${LIKELY_DUPLICATE_COSINE}`,
);
