import { hypergeometric } from '../../ml/hypergeometric.ts';

const FALSE_DISCOVERY_RATE = 0.05;

export interface Change {
  topic: number;
  direction: 'grew' | 'shrank';
}

/** Fisher's exact test, made two-sided by doubling the smaller tail. */
function exactTest(seen: number, outcomes: readonly { overlap: number; chance: number }[]): number {
  const tail = (side: number): number =>
    outcomes.reduce((sum, { overlap, chance }) => sum + (side * (overlap - seen) >= 0 ? chance : 0), 0);
  return 2 * Math.min(tail(-1), tail(1));
}

/**
 * The topics whose share moved by more than chance, surest first (Benjamini and Hochberg, 1995). Shares are taken
 * among the earlier topics alone, so that the arrival of a new topic does not make every other one shrink.
 */
export function significantChanges(before: ReadonlyMap<number, number>, after: ReadonlyMap<number, number>): Change[] {
  const counts = [...before].map(([topic, earlier]) => ({ topic, earlier, later: after.get(topic) ?? 0 }));
  const drawn = counts.reduce((sum, { later }) => sum + later, 0);
  const total = counts.reduce((sum, { earlier }) => sum + earlier, drawn);
  const outcomesOf = hypergeometric(total);
  const tests = counts
    .map(({ topic, earlier, later }) => ({
      topic,
      direction: later * total > drawn * (earlier + later) ? ('grew' as const) : ('shrank' as const),
      p: exactTest(later, outcomesOf(drawn, earlier + later)),
    }))
    .sort((a, b) => a.p - b.p || a.topic - b.topic);
  const last = tests.findLastIndex(({ p }, rank) => p <= (FALSE_DISCOVERY_RATE * (rank + 1)) / tests.length);
  return tests.slice(0, last + 1).map(({ topic, direction }) => ({ topic, direction }));
}
