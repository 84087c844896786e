// Simulated surveys, where the truth is known: nothing differs, or one planted thing does.
import type { Case, Score, Suite, SuiteContext } from '../../src/eval/suite.ts';
import { Random, range } from '../../src/ml/random.ts';
import { wilsonInterval } from '../../src/ml/statistics/proportions.ts';

const RUNS = 400;
const ROWS = 1000;
const DAYS = 360;
/** From a rare label to a common one. */
const SHARES = range(20).map((label) => 0.005 * 1.22 ** label);
/** About one row in 17 has it. */
const PLANTED = 12;
/** The rate is 5% over endless runs, and a few hundred can stray this far from it. */
const MOST_FALSE = 0.07;

interface Person {
  team: string;
  day: number;
  rating: number;
}

/** How many times likelier the planted label is for a person. */
type Effect = (person: Person) => number;

function survey(random: Random, effect: Effect): Record<string, unknown>[] {
  return range(ROWS).map(() => {
    // Teams differ in size, answers come ever faster, and most ratings are 5: all are traps for a careless test.
    const person = {
      team: 'ABCDE'[random.weighted([50, 25, 15, 7, 3])],
      day: Math.floor(DAYS * Math.sqrt(random.next())),
      rating: 1 + random.weighted([8, 4, 6, 17, 65]),
    };
    const labels = SHARES.flatMap((share, label) =>
      random.next() < share * (label === PLANTED ? effect(person) : 1) ? `label ${label}` : [],
    );
    const date = new Date(Date.UTC(2026, 0, 1 + person.day)).toISOString().slice(0, 10);
    return { team: person.team, date, rating: person.rating, labels: JSON.stringify(labels) };
  });
}

type Found = { label: string; kind: string }[];

async function rateOf(
  by: string,
  effect: Effect,
  counts: (found: Found) => boolean,
  context: SuiteContext,
): Promise<Omit<Score, 'method' | 'metric'>> {
  const runs = context.sample(range(RUNS));
  let count = 0;
  for (const seed of runs) {
    const path = await context.tableFile(survey(new Random(seed), effect));
    const { findings } = await context.call('compare_groups', { path, by, of: 'labels' });
    count += Number(counts(findings as Found));
  }
  return { value: count / runs.length, interval: wilsonInterval({ count, of: runs.length }), size: runs.length };
}

function simulated(by: string, planted: Record<string, Effect>): Case {
  return {
    name: `by ${by}`,
    async run(context) {
      const noise = await rateOf(
        by,
        () => 1,
        (found) => found.length > 0,
        context,
      );
      const scores: Score[] = [
        { method: 'best', metric: 'runs with a finding, when nothing differs', ...noise, ceiling: MOST_FALSE },
      ];
      for (const [kind, effect] of Object.entries(planted)) {
        const isFound = (found: Found): boolean =>
          found.some((each) => each.label === `label ${PLANTED}` && each.kind === kind);
        scores.push({
          method: 'best',
          metric: `planted "${kind}" found`,
          ...(await rateOf(by, effect, isFound, context)),
          floor: 0.8,
        });
      }
      return scores;
    },
  };
}

export const groups: Suite = {
  name: 'groups',
  description:
    'How often compare_groups finds a difference in simulated surveys, with none there and with one planted.',
  cases: [
    simulated('team', { more: ({ team }) => (team === 'B' ? 3 : 1) }),
    simulated('date', {
      rising: ({ day }) => 0.5 + (4 * day * day) / DAYS ** 2,
      falling: ({ day }) => 4 - (3.5 * day) / DAYS,
      new: ({ day }) => (day >= 273 ? 2 : 0),
      spike: ({ day }) => (day >= 201 && day < 206 ? 12 : 1),
    }),
    simulated('rating', { lower: ({ rating }) => (rating <= 2 ? 5 : 1) }),
  ],
};
