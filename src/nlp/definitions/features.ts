// The evidence that a sense is the one described.
import type { Tally } from '../../ml/tally.ts';
import { synsetOf } from '../../text/wordnet/wordnet.ts';
import type { Description } from './description.ts';
import type { Candidate } from './shortlist.ts';

const GENUS_DEPTH = 6;
/** Mentions in glosses tell a known word from an obscure one, and say little beyond that. */
const ENOUGH_MENTIONS = 8;

export interface Evidence extends Candidate {
  description: Description;
  glossCosine: number;
  wordCosine: number;
  /** The best `glossCosine` and `overlap` among the synset and its shortlisted hyponyms. */
  familyCosine: number;
  familyOverlap: number;
  /** The description's terms that their glosses have between them. */
  familyTerms: string[];
  /** How many synsets' entries use the rarest of the word's stems. */
  mentions: number;
  /** Undefined for a word that is not an everyday one. */
  frequency: number | undefined;
  /** The stems of the word. */
  terms: string[];
}

const classesById = new Map<string, Set<string>>();

/** The names of the classes above a synset. */
function classesOf(id: string): Set<string> {
  let classes = classesById.get(id);
  if (classes) return classes;
  classes = new Set();
  for (let level = synsetOf(id).hypernyms, depth = 0; depth < GENUS_DEPTH; depth++) {
    const synsets = level.map(synsetOf);
    for (const { lemmas } of synsets) for (const lemma of lemmas) classes.add(lemma);
    level = synsets.flatMap(({ hypernyms }) => hypernyms);
  }
  if (classesById.size >= 20_000) classesById.clear();
  classesById.set(id, classes);
  return classes;
}

const weightOf = (terms: readonly string[], weights: Tally<string>): number =>
  terms.reduce((sum, term) => sum + weights.of(term), 0);
const tagCountOf = ({ senses }: Candidate): number => senses.reduce((sum, { tagCount }) => sum + tagCount, 0);

export const FEATURES: Record<string, (evidence: Evidence) => number> = {
  gloss_cosine: ({ glossCosine }) => glossCosine,
  word_cosine: ({ wordCosine }) => wordCosine,
  // The encoder knows a rare word only by its pieces, so its vector deserves another weight.
  rare_word_cosine: ({ wordCosine, frequency }) => (frequency === undefined ? wordCosine : 0),
  gloss_overlap: ({ overlap }) => overlap,
  family_cosine: ({ familyCosine }) => familyCosine,
  family_overlap: ({ familyOverlap }) => familyOverlap,
  family_coverage: ({ description: { terms }, familyTerms }) =>
    weightOf(familyTerms, terms) / (weightOf([...terms.keys()], terms) || 1),
  hyponyms: ({ synset }) => Math.log1p(synset.pointers.filter(({ symbol }) => symbol === '~').length),
  has_hyponyms: ({ synset }) => Number(synset.pointers.some(({ symbol }) => symbol === '~')),
  synonyms: ({ synset }) => Math.log(synset.lemmas.length),
  mentions: ({ mentions }) => Math.log1p(Math.min(mentions, ENOUGH_MENTIONS)),
  under_genus: ({ description, synset }) =>
    [...description.genera].reduce((sum, [genus, share]) => sum + (classesOf(synset.id).has(genus) ? share : 0), 0),
  part_of_speech: ({ description, sense }) => description.parts.of(sense.pos),
  word_tag_count: (candidate) => Math.log1p(tagCountOf(candidate)),
  sense_share: (candidate) =>
    Math.log((candidate.sense.tagCount + 1) / (tagCountOf(candidate) + candidate.senses.length)),
  sense_number: ({ sense }) => Math.log(sense.number),
  everyday_word: ({ frequency }) => Number(frequency !== undefined),
  word_frequency: ({ frequency }) => frequency ?? 0,
  first_lemma: ({ word, synset }) => Number(word === synset.lemmas[0]),
  phrase: ({ word }) => Number(/[ -]/.test(word)),
  proper_name: ({ word }) => Number(/[A-Z]/.test(word)),
  inflected_look: ({ word }) => Number(/(?:ing|ed|[^su]s)$/.test(word)),
  // The encoder overrates a word that is spelt with one of the description's.
  contains_description: ({ description, word }) =>
    Math.max(
      0,
      ...Array.from(description.terms, ([term, share]) => (term.length > 3 && word.includes(term) ? share : 0)),
    ),
  repeats_description: ({ description, terms }) => Math.max(0, ...terms.map((term) => description.terms.of(term))),
};
