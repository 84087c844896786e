// glossa's side of the jobs that time one stage. Usage: stages.js encode CSV VECTORS, or stages.js cluster VECTORS
import { readFile, writeFile } from 'node:fs/promises';
import Papa from 'papaparse';
import { DEFAULT_ENCODER } from '../src/encoder/catalog.ts';
import { loadEncoder } from '../src/encoder/encoder.ts';
import { clusterLikeBertopic } from '../src/nlp/topics/classic.ts';

const WIDTH = 384;
const [job, path, vectorsPath] = process.argv.slice(2);
const content = await readFile(path);
const start = performance.now();
let topics: number[] | undefined;
if (job === 'encode') {
  const { data } = Papa.parse<{ text: string }>(content.toString(), { header: true, skipEmptyLines: true });
  await writeFile(vectorsPath, (await (await loadEncoder(DEFAULT_ENCODER)).embed(data.map(({ text }) => text))).data);
} else {
  const data = new Float32Array(new Uint8Array(content).buffer);
  topics = [...(await clusterLikeBertopic({ data, rows: data.length / WIDTH, columns: WIDTH }, {}))];
}
process.stdout.write(`${JSON.stringify({ seconds: (performance.now() - start) / 1000, topics })}\n`);
