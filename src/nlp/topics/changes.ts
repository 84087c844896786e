import { discoveryCutoff } from '../../ml/statistics/false-discoveries.ts';
import { fisherTest } from '../../ml/statistics/proportions.ts';

export interface Change {
  topic: number;
  direction: 'grew' | 'shrank';
}

/**
 * The topics whose share moved by more than chance, surest first. Shares are taken
 * among the earlier topics alone, so that the arrival of a new topic does not make every other one shrink.
 */
export function significantChanges(before: ReadonlyMap<number, number>, after: ReadonlyMap<number, number>): Change[] {
  const counts = [...before].map(([topic, earlier]) => ({ topic, earlier, later: after.get(topic) ?? 0 }));
  const drawn = counts.reduce((sum, { later }) => sum + later, 0);
  const total = counts.reduce((sum, { earlier }) => sum + earlier, drawn);
  const tests = counts
    .map(({ topic, earlier, later }) => ({
      topic,
      direction: later * total > drawn * (earlier + later) ? ('grew' as const) : ('shrank' as const),
      p: fisherTest({ count: later, of: drawn }, { count: earlier, of: total - drawn }),
    }))
    .sort((a, b) => a.p - b.p || a.topic - b.topic);
  const cutoff = discoveryCutoff(tests.map(({ p }) => p));
  return tests.filter(({ p }) => p <= cutoff).map(({ topic, direction }) => ({ topic, direction }));
}
