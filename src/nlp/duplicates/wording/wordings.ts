// Compares the wording of a file's candidate pairs, on every core if there are many.
import { on } from 'node:events';
import { Worker } from 'node:worker_threads';
import { packageFile } from '../../../io/folders.ts';
import type { ReportProgress } from '../../../io/progress.ts';
import { DisjointSets } from '../../../ml/disjoint-sets.ts';
import { threadCount } from '../../../ml/onnx/session.ts';
import { range } from '../../../ml/random.ts';
import type { BoostedTrees } from '../../../ml/trees/boosting.ts';
import type { WordVectors } from '../../../text/word-vectors/word-vectors.ts';
import type { ReadText } from '../../pairs/reading.ts';
import type { Edge } from '../collection.ts';
import { prepareComparison, type Share, type Wording } from './compare.ts';
import type { ThreadJob } from './thread.ts';

/** A thread loads its own tagger and holds every word's vector, which fewer pairs than this would not repay. */
const THREADS = { pairsEach: 25_000, most: 8 };
const PAIRS_TO_A_REPORT = 1000;

export interface WordingOptions {
  cosine(a: number, b: number): number;
  trees: BoostedTrees;
  isEnglish: boolean;
  read: ReadText;
  vectors: WordVectors;
  progress: ReportProgress;
}

/** Pairs that are linked stay together, so that few texts are read by two threads. */
function divide(edges: readonly Edge[], texts: number, parts: number): Edge[][] {
  const linked = new DisjointSets(texts);
  for (const [a, b] of edges) linked.join(a, b);
  const sorted = edges.toSorted(([a], [b]) => linked.find(a) - linked.find(b));
  const size = Math.ceil(edges.length / parts);
  return range(parts).map((part) => sorted.slice(part * size, (part + 1) * size));
}

interface Thread {
  worker: Worker;
  /** Its next message. If it has failed, this throws why. */
  next<Message>(): Promise<Message>;
}

function startThread(workerData: ThreadJob): Thread {
  const worker = new Worker(packageFile('dist/wordings.js'), { workerData, execArgv: [] });
  const messages = on(worker, 'message');
  return { worker, next: async () => (await messages.next()).value[0] };
}

/** The encoder reads all the threads' words at once, since most are common to them. */
const sharedWith = (threads: readonly Thread[], source: WordVectors): WordVectors => ({
  name: source.name,
  async lookup(words) {
    const theirs = await Promise.all(threads.map((thread) => thread.next<Set<string>>()));
    const vectors = await source.lookup([words, ...theirs].flatMap((each) => [...each]));
    for (const { worker } of threads) worker.postMessage(vectors);
    return vectors;
  },
});

/** The `edges` are compared now, and any other pair when it is asked about. No finding depends on the number of threads. */
export async function compareWordings(
  texts: readonly string[],
  edges: readonly Edge[],
  { cosine, trees, isEnglish, read, vectors, progress }: WordingOptions,
): Promise<(a: number, b: number) => Wording> {
  const count = Math.max(1, Math.min(threadCount(), THREADS.most, Math.floor(edges.length / THREADS.pairsEach)));
  const parts = divide(edges, texts.length, count);
  const [own, ...others] = parts.map(
    (part): Share => ({ texts, edges: part, cosines: Float64Array.from(part, (edge) => cosine(...edge)), trees }),
  );
  const threads = others.map((share) => startThread({ share, isEnglish, threads: others.length }));
  try {
    const compare = await prepareComparison(own, read, sharedWith(threads, vectors));
    const ours = own.edges.map(([a, b], place) => {
      if (place % PAIRS_TO_A_REPORT === 0)
        progress({ stage: 'Comparing wordings', fraction: place / own.edges.length });
      return compare(a, b, own.cosines[place]);
    });
    const wordings = [ours, ...(await Promise.all(threads.map((thread) => thread.next<Wording[]>())))].flat();
    const known = new Map(parts.flat().map(([a, b], place) => [a * texts.length + b, wordings[place]]));
    return (a, b) => known.get(a * texts.length + b) ?? compare(a, b, cosine(a, b));
  } finally {
    await Promise.all(threads.map(({ worker }) => worker.terminate()));
  }
}
