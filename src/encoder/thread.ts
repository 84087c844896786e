// One thread of a pool: it answers each list of texts with their vectors.
import { parentPort, workerData } from 'node:worker_threads';
import { fetchCheckpoint } from './checkpoint.ts';
import { loadSentenceModel, type Recipe } from './sentence-model.ts';

const { name, recipe, threads }: { name: string; recipe: Recipe; threads: number } = workerData;
const encode = await loadSentenceModel(await fetchCheckpoint(name, () => {}), recipe, threads);

parentPort?.on('message', async (texts: string[]) => parentPort?.postMessage((await encode(texts, () => {})).data));
