// Problems that agreement alone settles, made from templates. The public sets have almost none, by design, so a model
// trained only on them would never learn that "she" is not John.
import { Random, range } from '../../src/ml/random.ts';
import type { Schema } from './winograd.ts';

const MEN = ['Peter', 'Omar', 'Luis', 'David', 'my uncle', 'the boy', 'the king', 'Mr Chen'];
const WOMEN = ['Laura', 'Priya', 'Emily', 'Fatima', 'my aunt', 'the girl', 'the queen', 'Mrs Okafor'];
const PEOPLE = ['the doctor', 'the driver', 'the student', 'the neighbour', 'the cook', 'the pilot'];
const CROWDS = ['the tourists', 'the children', 'the workers', 'the guests', 'the players'];
const THINGS = ['the bus', 'the parcel', 'the taxi', 'the boat', 'the letter', 'the truck'];
const GOODS = ['the boxes', 'the tickets', 'the chairs', 'the bottles'];

/** A pronoun, what it can stand for, and what it cannot. */
const CONTRASTS: [string, string[], string[]][] = [
  ['he', MEN, WOMEN],
  ['she', WOMEN, MEN],
  ['he', [...MEN, ...PEOPLE], CROWDS],
  ['she', [...WOMEN, ...PEOPLE], THINGS],
  ['it', THINGS, [...MEN, ...WOMEN, ...PEOPLE]],
  ['it', THINGS, GOODS],
  ['they', [...CROWDS, ...GOODS], [...THINGS, 'my uncle', 'the girl']],
];
const OPENINGS = ['A came after B because', 'A followed B, but', 'We saw A near B before', 'A left with B, and then'];
const ENDINGS = ['got lost.', 'had to wait.', 'went missing.', 'arrived late.', 'fell.'];

export function agreementProblems(count: number): Schema[] {
  const random = new Random(0);
  const any = (items: readonly string[]): string => items[random.below(items.length)];
  return range(count).map((index) => {
    const [pronoun, fitting, clashing] = CONTRASTS[index % CONTRASTS.length];
    const candidates = [any(fitting), any(clashing)];
    const answer = random.below(2);
    if (answer === 1) candidates.reverse();
    const opening = any(OPENINGS).replace(/\b[AB]\b/g, (slot) => candidates[slot === 'A' ? 0 : 1]);
    const before = `${opening[0].toUpperCase()}${opening.slice(1)} `;
    return { before, pronoun, after: ` ${any(ENDINGS)}`, candidates, answer, twins: `agreement ${index}` };
  });
}
