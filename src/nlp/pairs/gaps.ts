// A word that the other text lacks leaves a gap: 0 if a synonym stands in for it there, and 1 if nothing does.
import type { Reading, Word } from './reading.ts';
import { type WordSpace, weightiestWords } from './word-space.ts';

/** A gap costs its width times its word's idf. `widest`, `costliest` and `words` leave function words out. */
export type Gaps = Record<
  'share' | 'total' | 'widest' | 'costliest' | 'words' | 'names' | 'nouns' | 'verbs' | 'modifiers',
  number
>;

export function measureGaps(own: Reading, unmatched: Word[], other: Reading, space: WordSpace): Gaps {
  const gaps = { share: 0, total: 0, widest: 0, costliest: 0, words: 0, names: 0, nouns: 0, verbs: 0, modifiers: 0 };
  const targets = weightiestWords(other).map((word) => space.idOf(word));
  const lacking = new Set(unmatched);
  let weight = 0;
  for (const word of weightiestWords(own)) {
    const { idf, role, pos } = word;
    weight += idf;
    if (!lacking.has(word)) continue;
    const gap = 1 - space.bestCosine(space.idOf(word), targets);
    const cost = gap * idf;
    gaps.total += cost;
    if (role === 'function') continue;
    gaps.words++;
    gaps.widest = Math.max(gaps.widest, gap);
    gaps.costliest = Math.max(gaps.costliest, cost);
    if (role === 'name') gaps.names += cost;
    if (role !== 'content') continue;
    if (pos === 'NOUN') gaps.nouns += cost;
    if (pos === 'VERB') gaps.verbs += cost;
    if (pos === 'ADJ' || pos === 'ADV') gaps.modifiers += cost;
  }
  gaps.share = gaps.total / (weight || 1);
  return gaps;
}
