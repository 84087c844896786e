// Groups by complete linkage (Sørensen, 1948), so that a chain of similar texts does not become one group.

import { range } from '../../ml/random.ts';
import type { Edge } from './collection.ts';

/** A newcomer must match this many of a group's first members. The very first is its representative. */
const WITNESSES = 12;

/** `edges` are the matching pairs, surest first. Gives each text's group, as a list that its members share. */
export function groupMatches(
  count: number,
  edges: readonly Edge[],
  matches: (a: number, b: number) => boolean,
): number[][] {
  const groupOf = range(count).map((text) => [text]);
  for (const [a, b] of edges) {
    if (groupOf[a] === groupOf[b]) continue;
    const [larger, smaller] =
      groupOf[a].length >= groupOf[b].length ? [groupOf[a], groupOf[b]] : [groupOf[b], groupOf[a]];
    const witnesses = larger.slice(0, WITNESSES);
    if (!smaller.every((member) => witnesses.every((witness) => matches(member, witness)))) continue;
    for (const member of smaller) {
      larger.push(member);
      groupOf[member] = larger;
    }
  }
  return groupOf;
}
