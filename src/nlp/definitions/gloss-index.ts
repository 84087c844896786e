// Okapi BM25 over WordNet's synsets (Robertson and Zaragoza, "The probabilistic relevance framework", 2009).
import { Tally } from '../../ml/tally.ts';
import { allSynsets } from '../../text/wordnet/wordnet.ts';
import type { TermsOf } from './terms.ts';

const SATURATION = 1.2;
const LENGTH_WEIGHT = 0.6;
/** What a term counts for outside the definition itself. */
const FIELD_WEIGHTS = { lemmas: 0.7, hypernyms: 0.6, examples: 0.3 };

/** Plain data, so that it can be cached. Term t's postings lie from starts[t] up to starts[t + 1]. */
export interface GlossIndex {
  ids: string[];
  terms: Map<string, number>;
  starts: Int32Array;
  synsets: Int32Array;
  weights: Float32Array;
}

export function buildGlossIndex(termsOf: TermsOf): GlossIndex {
  const entries = Array.from(allSynsets(), ({ id, definition, lemmas, examples, hypernyms }) => ({
    id,
    hypernyms,
    definition: termsOf(definition),
    lemmas: [...new Set(termsOf(lemmas.join(' ')))],
    examples: [...new Set(termsOf(examples.join(' ')))],
  }));
  const lemmasById = new Map(entries.map(({ id, lemmas }) => [id, lemmas]));
  const meanLength = entries.reduce((sum, { definition }) => sum + definition.length, 0) / entries.length;

  const postings = new Map<string, number[]>();
  let total = 0;
  for (const [synset, entry] of entries.entries()) {
    const counts = Tally.from(entry.definition);
    for (const term of entry.lemmas) counts.add(term, FIELD_WEIGHTS.lemmas);
    for (const term of entry.examples) counts.add(term, FIELD_WEIGHTS.examples);
    for (const id of entry.hypernyms)
      for (const term of lemmasById.get(id) ?? []) counts.add(term, FIELD_WEIGHTS.hypernyms);
    const damping = SATURATION * (1 - LENGTH_WEIGHT + (LENGTH_WEIGHT * entry.definition.length) / meanLength);
    for (const [term, count] of counts) {
      const list = postings.get(term) ?? [];
      if (list.length === 0) postings.set(term, list);
      list.push(synset, (count * (SATURATION + 1)) / (count + damping));
    }
    total += counts.size;
  }

  const index: GlossIndex = {
    ids: entries.map(({ id }) => id),
    terms: new Map(),
    starts: new Int32Array(postings.size + 1),
    synsets: new Int32Array(total),
    weights: new Float32Array(total),
  };
  let at = 0;
  for (const [term, list] of postings) {
    const spread = list.length / 2;
    const rarity = Math.log(1 + (entries.length - spread + 0.5) / (spread + 0.5));
    for (let i = 0; i < list.length; i += 2, at++) {
      index.synsets[at] = list[i];
      index.weights[at] = rarity * list[i + 1];
    }
    index.terms.set(term, index.terms.size);
    index.starts[index.terms.size] = at;
  }
  return index;
}

/** Each synset's score for a query of weighted terms, in the order of `ids`. */
export function scoreGlosses(index: GlossIndex, query: ReadonlyMap<string, number>): Float32Array {
  const scores = new Float32Array(index.ids.length);
  for (const [term, weight] of query) {
    const row = index.terms.get(term);
    if (row === undefined) continue;
    for (let at = index.starts[row]; at < index.starts[row + 1]; at++)
      scores[index.synsets[at]] += weight * index.weights[at];
  }
  return scores;
}

/** How many synsets have a term. */
export function spreadOf({ terms, starts }: GlossIndex, term: string): number {
  const row = terms.get(term);
  return row === undefined ? 0 : starts[row + 1] - starts[row];
}
