// What the definitions of one thing say, before any word is looked for.

import { Tally } from '../../ml/tally.ts';
import type { Tagger, Token } from '../../text/tagger.ts';
import type { PartOfSpeech } from '../../text/wordnet/wordnet.ts';
import { lowerCaseWords, wordSet } from '../../text/words.ts';
import type { TermsOf } from './terms.ts';

/** In "a kind of bird", the genus is what follows. */
const EMPTY_HEADS = wordSet('kind type sort form piece bit variety');
const PERSON = wordSet('someone somebody anyone person he she');
const BEFORE_GENUS = wordSet('DET ADJ ADV NUM PUNCT CCONJ');

/** Each tally holds the share of the definitions that have the item. */
export interface Description {
  definitions: string[];
  terms: Tally<string>;
  /** Its words as written, and their lemmas. */
  words: Tally<string>;
  /** The class that the thing is said to belong to: "insect" in "small red insect with spots". */
  genera: Tally<string>;
  /** The part of speech that the wording suggests. */
  parts: Tally<PartOfSpeech>;
}

function findGenus(tokens: readonly Token[]): string | undefined {
  for (let at = 0; at < tokens.length; at++) {
    const { lemma, pos, text } = tokens[at];
    const next = tokens[at + 1];
    if (PERSON.has(lemma)) return 'person';
    if (lemma === 'to' && at === 0) return next?.lemma;
    if (EMPTY_HEADS.has(lemma) && next?.lemma === 'of') at++;
    else if (pos === 'NOUN' && next?.pos !== 'NOUN') return lemma;
    else if (pos !== 'NOUN' && !BEFORE_GENUS.has(pos) && !/(?:ing|ed)$/.test(text)) return undefined;
  }
  return undefined;
}

function suggestPart(tokens: readonly Token[], genus: string | undefined): PartOfSpeech | undefined {
  const [first] = tokens;
  if (!first) return undefined;
  if (first.lemma === 'to') return 'v';
  if (/^(?:not|having|being|able|very|describ\w+|\w{3,}ing)$/.test(first.text)) return 'a';
  return genus || /^(?:an?|the|something)$/.test(first.text) ? 'n' : undefined;
}

export function readDescription(given: readonly string[], tag: Tagger, termsOf: TermsOf): Description {
  // Sorted, so that their order cannot change the last bits of a sum.
  const definitions = given.filter((text) => text.trim() !== '').sort();
  const description: Description = {
    definitions,
    terms: new Tally(),
    words: new Tally(),
    genera: new Tally(),
    parts: new Tally(),
  };
  const share = 1 / definitions.length;
  for (const definition of definitions) {
    const tokens = tag(definition.toLowerCase().replace(/^\W*(?:it|this|that)(?:['’]s| is) /, ''));
    for (const term of new Set(termsOf(definition))) description.terms.add(term, share);
    const words = new Set([...lowerCaseWords(definition), ...tokens.map(({ lemma }) => lemma)]);
    for (const word of words) description.words.add(word, share);
    const genus = findGenus(tokens);
    const part = suggestPart(tokens, genus);
    if (genus) description.genera.add(genus, share);
    if (part) description.parts.add(part, share);
  }
  return description;
}

/** Nobody defines a word by itself, though one writer among many may slip. */
export const isOwnWord = ({ words }: Description, word: string): boolean => words.of(word.toLowerCase()) > 0.501;
