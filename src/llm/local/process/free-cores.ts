// llama.cpp's threads spin while they wait for each other. If one has to share a core, all run several times slower.
import { cpus } from 'node:os';

const MEASURE_OVER_MS = 400;
/** A core counts as free though other programs take this much of it. */
const TOLERATED_SHARE = 0.3;

function sample(): { time: number; freeMs: number } {
  const { user, system } = process.cpuUsage();
  const idle = cpus().reduce((sum, { times }) => sum + times.idle, 0);
  return { time: performance.now(), freeMs: idle + (user + system) / 1000 };
}

/** Gives how many of `most` cores other programs have lately left to this one. */
export function watchFreeCores(most: number): () => number {
  let last = sample();
  let free = most;
  return () => {
    if (performance.now() - last.time < MEASURE_OVER_MS) return free;
    const now = sample();
    const cores = (now.freeMs - last.freeMs) / (now.time - last.time);
    free = Math.max(1, Math.min(most, Math.floor(cores + TOLERATED_SHARE)));
    last = now;
    return free;
  };
}
