// What the pair models take from one text, worked out once however many pairs it is in.
import { findEmoji } from '../../text/emoji.ts';
import { FUNCTION_WORDS } from '../../text/stop-words.ts';
import { loadTagger, type Token } from '../../text/tagger.ts';
import { isWord, tokenize, wordSet } from '../../text/words.ts';
import { findIdentifiers } from './identifiers.ts';
import { type Lexicon, loadLexicon } from './lexicon.ts';
import { findNumbers, isNumberWord } from './numbers.ts';
import { FOREIGN_NEGATIONS, NEGATIONS, UNSPACED_NEGATION } from './polarity.ts';

export interface Word {
  /** In lower case. */
  form: string;
  lemma: string;
  written: string;
  pos: string;
  idf: number;
  count: number;
  role: 'content' | 'function' | 'name' | 'number' | 'negation' | 'site';
}

export type Pieces = Record<'words' | 'bigrams' | 'letterTrigrams', Set<string>>;

export interface Reading {
  text: string;
  /** Each once, in order of first appearance. */
  words: Word[];
  /** Every word's lemma, in order. */
  sequence: string[];
  /** Its words' forms and lemmas. */
  vocabulary: Set<string>;
  numbers: string[];
  sites: string[];
  /** Packages, paths and names from source code, in lower case. */
  identifiers: string[];
  emoji: string[];
  questionWords: string[];
  negations: string[];
  /** Filled by `piecesOf`, when first needed. */
  pieces: Pieces | undefined;
}

export type ReadText = (text: string) => Reading;

const QUESTION_WORDS = wordSet('what which who whom whose when where why how');
const SITE =
  /(?:https?:\/\/|www\.)[^\s<>"')\]]+|(?<![\w.@+-])[\w.@+-]{1,80}\.(?:com|org|net|edu|gov|io|co|in|uk)\b(?:\/[^\s<>"')\]]*)?/gi;
/** These deny nothing. */
const IDLE_NEGATION = /^(?:or not|if not|no matter)$/;

export function findSites(text: string): string[] {
  const bare = (site: string): string => site.toLowerCase().replace(/^(?:https?:\/\/)?(?:www\.)?|[./,;:!?]$/g, '');
  return [...new Set(text.match(SITE)?.map(bare))];
}

/** In A Headline Like This, or in shouting, a capital does not mark a name. */
function isHeadline(tokens: readonly Token[]): boolean {
  const words = tokens.filter(({ text }) => /^\p{L}{4}/u.test(text) && !FUNCTION_WORDS.has(text.toLowerCase()));
  return words.length >= 3 && words.every(({ text }) => /^\p{Lu}/u.test(text));
}

/** `mayMarkName` is false where any word would have a capital. */
function roleOf({ text, pos, kind }: Token, mayMarkName: boolean, lexicon: Lexicon): Word['role'] {
  const form = text.toLowerCase();
  if (kind === 'url' || kind === 'email') return 'site';
  if (NEGATIONS.has(form.replace('’', "'"))) return 'negation';
  if (isNumberWord(form)) return 'number';
  if (text === 'US' || (mayMarkName && /^(?:A|May|IT)$/.test(text)) || /\d|[+#]$/.test(form)) return 'name';
  if (pos === 'AUX' || pos === 'PART' || FUNCTION_WORDS.has(form)) return 'function';
  const isCapitalised = /\p{Lu}/u.test(text);
  const isName = {
    always: true,
    unknown: isCapitalised,
    'if capitalised': isCapitalised && mayMarkName,
    never: isCapitalised && mayMarkName && pos === 'PROPN',
  }[lexicon.nameness(form)];
  return isName ? 'name' : 'content';
}

function assemble(text: string, all: readonly Word[], negations: string[]): Reading {
  const words = new Map<string, Word>();
  for (const word of all) {
    const first = words.get(word.form);
    if (first) first.count++;
    else words.set(word.form, word);
  }
  return {
    text,
    words: [...words.values()],
    sequence: all.map(({ lemma }) => lemma),
    vocabulary: new Set(all.flatMap(({ form, lemma }) => [form, lemma])),
    numbers: findNumbers(text.replace(SITE, ' ')),
    sites: findSites(text),
    identifiers: findIdentifiers(text.replace(SITE, ' ')),
    emoji: findEmoji(text),
    questionWords: [...words.keys()].filter((form) => QUESTION_WORDS.has(form)),
    negations,
    pieces: undefined,
  };
}

export async function loadEnglishReader(): Promise<ReadText> {
  const [tag, lexicon] = await Promise.all([loadTagger(), loadLexicon()]);
  return (text) => {
    const tokens = tag(text)
      .filter((token) => isWord(token.text))
      .map((token) => {
        // The tagger would make C, C++ and C# one word.
        const signs = text.slice(token.end, token.end + 3).match(/^(?:\+\+|#)(?!\w)/)?.[0];
        return signs ? { ...token, text: token.text + signs, lemma: token.lemma + signs } : token;
      });
    const isAllCapitalised = isHeadline(tokens);
    const all = tokens.map((token, index): Word => {
      const form = token.text.toLowerCase().replace('’', "'");
      const isInitial = token.sentence !== tokens[index - 1]?.sentence || text[token.start - 1] === '\n';
      const role = roleOf(token, !isInitial && !isAllCapitalised, lexicon);
      return { form, lemma: token.lemma, written: token.text, pos: token.pos, idf: lexicon.idf(form), count: 1, role };
    });
    const isIdle = (index: number): boolean =>
      [index - 1, index].some((start) => IDLE_NEGATION.test(`${all[start]?.form} ${all[start + 1]?.form}`));
    const negations = all.filter(({ role }, index) => role === 'negation' && !isIdle(index));
    return assemble(
      text,
      all,
      negations.map(({ form }) => form.replace("n't", 'not')),
    );
  };
}

/** For any language: no lemmas, and a name is a capitalised word inside a sentence. */
export function readAnyLanguage(text: string): Reading {
  const tokens = tokenize(text);
  const all = tokens.flatMap((written, index): Word[] => {
    if (!isWord(written)) return [];
    const form = written.toLowerCase();
    let role: Word['role'] = form.length > 3 || /[^\p{sc=Latin}]/u.test(form) ? 'content' : 'function';
    if (/\p{Lu}/u.test(written) && isWord(tokens[index - 1] ?? '')) role = 'name';
    if (/^\d/.test(form)) role = 'number';
    if (FOREIGN_NEGATIONS.has(form) || form.match(UNSPACED_NEGATION)) role = 'negation';
    return [{ form, lemma: form, written, pos: 'X', idf: 1, count: 1, role }];
  });
  return assemble(
    text,
    all,
    all.filter(({ role }) => role === 'negation').map(({ form }) => form),
  );
}

/** The words of `a` that `b` has in no form. */
export function unmatchedWords(a: Reading, b: Reading): Word[] {
  return a.words.filter(({ form, lemma }) => !b.vocabulary.has(form) && !b.vocabulary.has(lemma));
}
