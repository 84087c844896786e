// One thread's share of a file's pairs. It posts the words that it needs, is sent their vectors, and posts its findings.
import { once } from 'node:events';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { prepareComparison, type Share } from './compare.ts';
import { openReader } from './reader.ts';

export interface ThreadJob {
  share: Share;
  isEnglish: boolean;
  /** How many such threads there are. */
  threads: number;
}

const { share, isEnglish, threads }: ThreadJob = workerData;
const parent = parentPort as MessagePort;

const compare = await prepareComparison(share, await openReader(isEnglish, threads), {
  name: "the parent's",
  async lookup(words) {
    parent.postMessage(words);
    const [vectors] = await once(parent, 'message');
    return vectors;
  },
});
parent.postMessage(share.edges.map(([a, b], place) => compare(a, b, share.cosines[place])));
