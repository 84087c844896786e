// The evidence that the pair models weigh. Every feature is the same for a pair in either order.
// Trees know features by their place, so a change of order needs new weights.
import { type Differences, isDenied, RARE_IDF, type Sides } from './differences.ts';
import { measureGaps } from './gaps.ts';
import { jaccard, piecesOf } from './pieces.ts';
import type { Reading, Word } from './reading.ts';
import type { WordSpace } from './word-space.ts';

export type Features = Record<string, number>;

export interface ReadPair {
  a: Reading;
  b: Reading;
  differences: Differences;
}

const QUESTION_CODES = ['how', 'what', 'which', 'why', 'who', 'where', 'when'];

const { min, max } = Math;

/** Sums and peaks of idf over a text's words, and counts of the telling ones. */
type Rarity = Record<'all' | 'lost' | 'rarestLost' | 'rarestShared' | 'rareWords' | 'names', number>;

/** Of the things of one kind that the texts have, how many both do. */
const shared = ([onlyA, onlyB]: Sides, inA: number, inB: number): number =>
  max(0, min(inA - onlyA.length, inB - onlyB.length));
const fewer = ([first, second]: Sides): number => min(first.length, second.length);
const more = ([first, second]: Sides): number => max(first.length, second.length);

function rarityOf({ words }: Reading, unmatched: Word[]): Rarity {
  const rarity = { all: 0, lost: 0, rarestLost: 0, rarestShared: 0, rareWords: 0, names: 0 };
  // The unmatched words are in the order of the text's.
  let next = 0;
  for (const word of words) {
    const { idf, role } = word;
    rarity.all += idf;
    if (role === 'name') rarity.names++;
    if (role === 'content' && idf >= RARE_IDF) rarity.rareWords++;
    if (word === unmatched[next]) {
      next++;
      rarity.lost += idf;
      rarity.rarestLost = max(rarity.rarestLost, idf);
    } else rarity.rarestShared = max(rarity.rarestShared, idf);
  }
  return rarity;
}

/** What the weighted cosines miss: question words, numbers, rare words and web sites, and named entities. */
export function repairFeatures({ a, b, differences }: ReadPair): Features {
  const { 'question word': asking, number, 'rare word': rare, 'web site': site, name, unmatched } = differences;
  const [first, second] = [rarityOf(a, unmatched[0]), rarityOf(b, unmatched[1])];
  const code = ({ questionWords }: Reading): number => QUESTION_CODES.indexOf(questionWords[0]) + 1;
  const lostShare = ({ lost, all }: Rarity): number => lost / (all || 1);
  return {
    question_words_unmatched_min: fewer(asking),
    question_words_unmatched_max: more(asking),
    question_words_shared: shared(asking, a.questionWords.length, b.questionWords.length),
    question_type_min: min(code(a), code(b)),
    question_type_max: max(code(a), code(b)),
    numbers_unmatched_min: fewer(number),
    numbers_unmatched_max: more(number),
    numbers_shared: shared(number, new Set(a.numbers).size, new Set(b.numbers).size),
    rare_words_unmatched_min: fewer(rare),
    rare_words_unmatched_max: more(rare),
    rare_words_shared: shared(rare, first.rareWords, second.rareWords),
    rarest_unmatched_min: min(first.rarestLost, second.rarestLost),
    rarest_unmatched_max: max(first.rarestLost, second.rarestLost),
    rarity_unmatched_min: min(lostShare(first), lostShare(second)),
    rarity_unmatched_max: max(lostShare(first), lostShare(second)),
    rarity_shared: min(first.all - first.lost, second.all - second.lost),
    rarest_shared: min(first.rarestShared, second.rarestShared),
    sites_unmatched_min: fewer(site),
    sites_unmatched_max: more(site),
    sites_shared: shared(site, a.sites.length, b.sites.length),
    names_unmatched_min: fewer(name),
    names_unmatched_max: more(name),
    names_shared: shared(name, first.names, second.names),
  };
}

/** Negation, and how well the words that differ stand in for each other. */
function alignmentFeatures({ a, b, differences }: ReadPair, space: WordSpace): Features {
  const first = measureGaps(a, differences.unmatched[0], b, space);
  const second = measureGaps(b, differences.unmatched[1], a, space);
  const [piecesA, piecesB] = [piecesOf(a), piecesOf(b)];
  const [shorter, longer] = [min(a.sequence.length, b.sequence.length), max(a.sequence.length, b.sequence.length)];
  return {
    negation: differences.negation[0].length + differences.negation[1].length,
    denied: Number(isDenied(differences)),
    opposite: differences.opposite[0].length,
    swapped: differences['word order'][0].length,
    word_overlap: jaccard(piecesA.words, piecesB.words),
    bigram_overlap: jaccard(piecesA.bigrams, piecesB.bigrams),
    letter_overlap: jaccard(piecesA.letterTrigrams, piecesB.letterTrigrams),
    same_first: Number(a.sequence[0] === b.sequence[0]),
    same_last: Number(a.sequence.at(-1) === b.sequence.at(-1)),
    length_ratio: shorter / max(longer, 1),
    length_min: shorter,
    length_max: longer,
    gap_share_min: min(first.share, second.share),
    gap_share_max: max(first.share, second.share),
    gap_total_min: min(first.total, second.total),
    gap_total_max: max(first.total, second.total),
    gap_widest_min: min(first.widest, second.widest),
    gap_widest_max: max(first.widest, second.widest),
    gap_costliest_min: min(first.costliest, second.costliest),
    gap_costliest_max: max(first.costliest, second.costliest),
    gap_words_min: min(first.words, second.words),
    gap_words_max: max(first.words, second.words),
    gap_names_min: min(first.names, second.names),
    gap_names_max: max(first.names, second.names),
    gap_nouns_min: min(first.nouns, second.nouns),
    gap_nouns_max: max(first.nouns, second.nouns),
    gap_verbs_min: min(first.verbs, second.verbs),
    gap_verbs_max: max(first.verbs, second.verbs),
    gap_modifiers_min: min(first.modifiers, second.modifiers),
    gap_modifiers_max: max(first.modifiers, second.modifiers),
  };
}

/** The encoder's cosine, then everything that it misses. */
export function semanticFeatures(pair: ReadPair, cosine: number, space: WordSpace): Features {
  return Object.assign({ cosine }, repairFeatures(pair), alignmentFeatures(pair, space));
}

/** The values of `semanticFeatures`. Joining their names would take longer than working them out. */
export function semanticRow(pair: ReadPair, cosine: number, space: WordSpace): number[] {
  return [cosine].concat(Object.values(repairFeatures(pair)), Object.values(alignmentFeatures(pair, space)));
}

/** True of a feature that measures a difference, and so can only count against a match. */
export const isDifference = (name: string): boolean =>
  /unmatched|^gap_|^(?:negation|denied|opposite|swapped)$/.test(name);
