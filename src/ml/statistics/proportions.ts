// Intervals and tests for counts.
import { hypergeometric } from './hypergeometric.ts';

export interface Proportion {
  count: number;
  of: number;
}

/** Outcomes this nearly as likely as the one seen are as likely, but for rounding. */
const ROUNDING = 1 + 1e-7;

export const shareOf = ({ count, of }: Proportion): number => count / (of || 1);

/** Wilson's 95% interval, which does not collapse when a few items all agree. */
export function wilsonInterval(proportion: Proportion): [number, number] {
  const [share, spread] = [shareOf(proportion), 1.96 ** 2 / proportion.of];
  const margin = Math.sqrt(spread * share * (1 - share) + spread ** 2 / 4);
  const bound = (sign: number): number => Math.min(1, Math.max(0, (share + spread / 2 + sign * margin) / (1 + spread)));
  return [bound(-1), bound(1)];
}

/** Fisher's exact test of two proportions. With `greater`, only a higher first one counts against chance. */
export function fisherTest(a: Proportion, b: Proportion, side: 'both' | 'greater' = 'both'): number {
  const outcomes = hypergeometric(a.of + b.of, a.of, a.count + b.count);
  const seen = outcomes.find(({ overlap }) => overlap === a.count)?.chance ?? 0;
  const extreme = outcomes.filter(({ overlap, chance }) =>
    side === 'greater' ? overlap >= a.count : chance <= seen * ROUNDING,
  );
  return Math.min(
    1,
    extreme.reduce((sum, { chance }) => sum + chance, 0),
  );
}
