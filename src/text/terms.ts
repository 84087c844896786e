// The words of a text that could name what it is about.
import { ENGLISH, type LanguageProfile } from './language.ts';
import { loadStemmer } from './stems.ts';
import { loadStopWords } from './stop-words.ts';
import { isUnspaced, isWord, tokenize, wordSet } from './words.ts';

export interface Term {
  /** Shared by a word's inflections. */
  stem: string;
  /** As written. */
  form: string;
}

export type FindTerms = (text: string) => Term[];

/** What holds of a token wherever it stands. Only a term has a key. */
interface TokenFacts {
  form: string;
  word: string;
  key: string | undefined;
}

const ELISION = /^(?:[cdjlmnst]|qu|un|all|dell|dall|nell|sull)'/i;
const PARTICLES = wordSet('up in out off on');

/** Verbs that the collection also writes with a hyphen, so that "top up" and "top-up" are one term. */
function hyphenatedVerbs(texts: readonly string[]): Set<string> {
  const pattern = new RegExp(`\\b[a-z]{3,12}-(?:${[...PARTICLES].join('|')})\\b(?!-)`, 'gi');
  return new Set(texts.flatMap((text) => (text.includes('-') ? (text.toLowerCase().match(pattern) ?? []) : [])));
}

export async function loadTermFinder(texts: readonly string[], languages: LanguageProfile): Promise<FindTerms> {
  const [stopWords, stem] = await Promise.all([loadStopWords(languages.all), loadStemmer(languages.main)]);
  const hasElision = languages.all.some((language) => ['fr', 'it', 'ca'].includes(language));
  const isEnglish = languages.main === ENGLISH;
  const compounds = new Set([...hyphenatedVerbs(isEnglish ? texts : [])].map((word) => word.replace(/^\w+/, stem)));

  const isTerm = (word: string): boolean =>
    !stopWords.has(word) &&
    word.length <= 30 &&
    // Lone letters, numbers, ordinals and short runs of kana name nothing.
    (isUnspaced(word)
      ? !/^[\p{sc=Hiragana}ー]{1,3}$/u.test(word)
      : /\p{L}.*\p{L}/u.test(word) && !/^\d+(?:st|nd|rd|th|am|pm)$/.test(word));

  function keyOf(word: string): string {
    const [head, ...rest] = word.split('-');
    return PARTICLES.has(rest.join('-')) ? stem(head) + rest[0] : stem(word);
  }

  const knownTokens = new Map<string, TokenFacts>();
  function factsOf(token: string): TokenFacts {
    let facts = knownTokens.get(token);
    if (!facts) {
      let form = hasElision ? token.replace(ELISION, '') : token;
      if (!stopWords.has(form.toLowerCase())) form = form.replace(/'s$/i, '');
      const word = form.toLowerCase();
      facts = {
        form,
        word,
        key: isWord(word) && isTerm(word) ? keyOf(word) : undefined,
      };
      knownTokens.set(token, facts);
    }
    return facts;
  }

  return (text) => {
    const tokens = tokenize(text);
    const terms: Term[] = [];
    for (let index = 0; index < tokens.length; index++) {
      const { form, word, key } = factsOf(tokens[index]);
      if (key === undefined) continue;
      const particle = tokens[index + 1]?.toLowerCase();
      if (PARTICLES.has(particle) && compounds.has(`${stem(word)}-${particle}`)) {
        terms.push({ stem: keyOf(`${word}-${particle}`), form: `${form}-${particle}` });
        index++;
      } else terms.push({ stem: key, form });
    }
    return terms;
  };
}
