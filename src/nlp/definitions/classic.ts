// Genus and differentia: among the hyponyms of the definitions' genus, the glosses that share most words with them
// (the overlap of Lesk, "Automatic sense disambiguation using machine readable dictionaries", 1986).
import { ignoreProgress, type ReportProgress } from '../../io/progress.ts';
import { loadTagger } from '../../text/tagger.ts';
import { sensesOf, synsetOf } from '../../text/wordnet/wordnet.ts';
import { type Description, isOwnWord, readDescription } from './description.ts';
import type { Guess } from './rank.ts';
import { loadTerms, type TermsOf } from './terms.ts';

const MOST_GENERA = 3;

interface Entry extends Omit<Guess, 'score'> {
  terms: Set<string>;
  hyponyms: string[];
}

function readEntry(id: string, termsOf: TermsOf): Entry {
  const { lemmas, definition, examples, pointers } = synsetOf(id);
  return {
    word: lemmas[0],
    synset: id,
    gloss: definition,
    terms: new Set(termsOf([definition, ...examples].join(' '))),
    hyponyms: pointers.filter(({ symbol }) => symbol === '~').map((pointer) => pointer.id),
  };
}

/** With no genus in sight, the commonest words that WordNet knows stand in for it. */
function generaOf({ genera, words }: Description, termsOf: TermsOf): string[] {
  const known = (list: string[]): string[] =>
    list.filter((word) => termsOf(word).length > 0 && sensesOf(word).length > 0);
  const named = known(genera.ranked());
  return (named.length > 0 ? named : known(words.ranked())).slice(0, MOST_GENERA);
}

/** A guess's score is the share of the definitions' content words that its gloss has. */
export async function rankByGenus(
  things: readonly (readonly string[])[],
  { limit = 10, progress = ignoreProgress }: { limit?: number; progress?: ReportProgress } = {},
): Promise<Guess[][]> {
  const [tag, termsOf] = await Promise.all([loadTagger(), loadTerms()]);
  const entries = new Map<string, Entry>();
  return things.map((definitions, done) => {
    progress({ stage: 'Reading glosses', fraction: done / things.length });
    const description = readDescription(definitions, tag, termsOf);
    const terms = [...description.terms];
    const total = terms.reduce((sum, [, share]) => sum + share, 0);
    const ids = new Set(generaOf(description, termsOf).flatMap((genus) => sensesOf(genus).map(({ id }) => id)));
    const guesses = new Map<string, Guess>();
    // A set's iterator reaches what is added on the way, so this walks the whole subtree.
    for (const id of ids) {
      const entry = entries.get(id) ?? readEntry(id, termsOf);
      entries.set(id, entry);
      for (const hyponym of entry.hyponyms) ids.add(hyponym);
      const { word, synset, gloss } = entry;
      const score = terms.reduce((sum, [term, share]) => sum + (entry.terms.has(term) ? share : 0), 0) / total;
      if (score > (guesses.get(word)?.score ?? 0) && !isOwnWord(description, word))
        guesses.set(word, { word, score, synset, gloss });
    }
    return [...guesses.values()].sort((a, b) => b.score - a.score).slice(0, limit);
  });
}
