// The evidence that the pair models weigh. Every feature is the same for a pair in either order.
import { type Differences, isDenied, RARE_IDF, type Sides } from './differences.ts';
import type { Reading, Word } from './reading.ts';
import { type WordSpace, weightiestWords } from './word-space.ts';

export type Features = Record<string, number>;

export interface ReadPair {
  a: Reading;
  b: Reading;
  differences: Differences;
}

const QUESTION_CODES = ['how', 'what', 'which', 'why', 'who', 'where', 'when'];

const total = (words: readonly Word[], weigh: (word: Word) => number): number =>
  words.reduce((sum, word) => sum + weigh(word), 0);
const greatest = (values: readonly number[]): number => values.reduce((most, value) => Math.max(most, value), 0);

export function jaccard(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  let shared = 0;
  for (const item of a) if (b.has(item)) shared++;
  return shared / (a.size + b.size - shared || 1);
}

export function ngrams(items: readonly string[], size: number): Set<string> {
  return new Set(items.slice(size - 1).map((_, start) => items.slice(start, start + size).join(' ')));
}

/** A measure of each side, recorded as the lesser and the greater. */
function setBoth(features: Features, name: string, first: number, second: number): void {
  features[`${name}_min`] = Math.min(first, second);
  features[`${name}_max`] = Math.max(first, second);
}

/** What the weighted cosines miss: question words, numbers, rare words and web sites, and named entities. */
export function repairFeatures({ a, b, differences }: ReadPair): Features {
  const features: Features = {};
  const [onlyA, onlyB] = differences.unmatched;
  const count = (name: string, [first, second]: Sides, inA: number, inB: number): void => {
    setBoth(features, `${name}_unmatched`, first.length, second.length);
    features[`${name}_shared`] = Math.max(0, Math.min(inA - first.length, inB - second.length));
  };
  const words = ({ words }: Reading, test: (word: Word) => boolean): number => words.filter(test).length;
  const isName = ({ role }: Word): boolean => role === 'name';
  const isRare = ({ role, idf }: Word): boolean => role === 'content' && idf >= RARE_IDF;
  const code = ({ questionWords }: Reading): number => QUESTION_CODES.indexOf(questionWords[0]) + 1;
  const idf = (word: Word): number => word.idf;

  count('question_words', differences['question word'], a.questionWords.length, b.questionWords.length);
  setBoth(features, 'question_type', code(a), code(b));
  count('numbers', differences.number, new Set(a.numbers).size, new Set(b.numbers).size);
  count('rare_words', differences['rare word'], words(a, isRare), words(b, isRare));
  const [lostA, lostB, allA, allB] = [onlyA, onlyB, a.words, b.words].map((list) => total(list, idf));
  setBoth(features, 'rarest_unmatched', greatest(onlyA.map(idf)), greatest(onlyB.map(idf)));
  setBoth(features, 'rarity_unmatched', lostA / (allA || 1), lostB / (allB || 1));
  features.rarity_shared = Math.min(allA - lostA, allB - lostB);
  const rarestShared = (own: Reading, only: Word[]): number => {
    const unmatched = new Set(only);
    return greatest(own.words.filter((word) => !unmatched.has(word)).map(idf));
  };
  features.rarest_shared = Math.min(rarestShared(a, onlyA), rarestShared(b, onlyB));
  count('sites', differences['web site'], a.sites.length, b.sites.length);
  count('names', differences.name, words(a, isName), words(b, isName));
  return features;
}

/** For each word that the other text lacks, how far it is from the nearest there: 0 for a synonym, 1 for none. */
function gapsOf(own: Reading, unmatched: Word[], other: Reading, space: WordSpace): [Word, number][] {
  const targets = weightiestWords(other).map((word) => space.idOf(word));
  const lacking = new Set(unmatched);
  return weightiestWords(own)
    .filter((word) => lacking.has(word))
    .map((word) => [word, 1 - greatest(targets.map((target) => space.cosine(space.idOf(word), target)))]);
}

/** Negation, and how well the words that differ stand in for each other. */
export function alignmentFeatures({ a, b, differences }: ReadPair, space: WordSpace): Features {
  const features: Features = {
    negation: differences.negation[0].length + differences.negation[1].length,
    denied: Number(isDenied(differences)),
    opposite: differences.opposite[0].length,
    swapped: differences['word order'][0].length,
    word_overlap: jaccard(new Set(a.sequence), new Set(b.sequence)),
    bigram_overlap: jaccard(ngrams(a.sequence, 2), ngrams(b.sequence, 2)),
    letter_overlap: jaccard(...([a, b].map(letterTrigrams) as [Set<string>, Set<string>])),
    same_first: Number(a.sequence[0] === b.sequence[0]),
    same_last: Number(a.sequence.at(-1) === b.sequence.at(-1)),
    length_ratio: Math.min(a.sequence.length, b.sequence.length) / Math.max(a.sequence.length, b.sequence.length, 1),
  };
  setBoth(features, 'length', a.sequence.length, b.sequence.length);
  const [first, second] = [
    { reading: a, gaps: gapsOf(a, differences.unmatched[0], b, space) },
    { reading: b, gaps: gapsOf(b, differences.unmatched[1], a, space) },
  ].map(({ reading, gaps }): Features => {
    const content = gaps.filter(([{ role }]) => role !== 'function');
    const cost = (test: (word: Word) => boolean): number =>
      gaps.reduce((sum, [word, gap]) => sum + (test(word) ? gap * word.idf : 0), 0);
    const all = cost(() => true);
    return {
      gap_share: all / (total(weightiestWords(reading), ({ idf }) => idf) || 1),
      gap_total: all,
      gap_widest: greatest(content.map(([, gap]) => gap)),
      gap_costliest: greatest(content.map(([{ idf }, gap]) => gap * idf)),
      gap_words: content.length,
      gap_names: cost(({ role }) => role === 'name'),
      gap_nouns: cost(({ role, pos }) => role === 'content' && pos === 'NOUN'),
      gap_verbs: cost(({ role, pos }) => role === 'content' && pos === 'VERB'),
      gap_modifiers: cost(({ role, pos }) => role === 'content' && (pos === 'ADJ' || pos === 'ADV')),
    };
  });
  for (const name of Object.keys(first)) setBoth(features, name, first[name], second[name]);
  return features;
}

function letterTrigrams({ words }: Reading): Set<string> {
  const trigrams = new Set<string>();
  for (const { form, role } of words) {
    if (role === 'function') continue;
    for (let start = 0; start === 0 || start + 3 <= form.length; start++) trigrams.add(form.slice(start, start + 3));
  }
  return trigrams;
}

/** The encoder's cosine, then everything that it misses. */
export function semanticFeatures(pair: ReadPair, cosine: number, space: WordSpace): Features {
  return Object.assign({ cosine }, repairFeatures(pair), alignmentFeatures(pair, space));
}

/** True of a feature that measures a difference, and so can only count against a match. */
export const isDifference = (name: string): boolean =>
  /unmatched|^gap_|^(?:negation|denied|opposite|swapped)$/.test(name);
