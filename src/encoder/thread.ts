// One thread of a pool: it says when it is ready, and then answers each list of texts with their vectors.
import { parentPort, workerData } from 'node:worker_threads';
import { fetchCheckpoint } from './checkpoint.ts';
import { loadSentenceModel } from './sentence-model.ts';
import type { PooledModel } from './thread-pool.ts';

const { name, tuning, recipe, prompt, threads }: PooledModel & { threads: number } = workerData;
const model = await loadSentenceModel(await fetchCheckpoint(name, () => {}, tuning), recipe, threads);
const encode = model(prompt);

parentPort?.on('message', async (texts: string[]) => parentPort?.postMessage((await encode(texts, () => {})).data));
parentPort?.postMessage('ready');
