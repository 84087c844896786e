// The phrases in a text that could stand as a heading: "steep learning curve", "card not working", "on time".
import { ENGLISH, type LanguageProfile } from '../../text/language.ts';
import { loadStemmer } from '../../text/stems.ts';
import { FUNCTION_WORDS, loadStopWords } from '../../text/stop-words.ts';
import { loadTagger, type Token } from '../../text/tagger.ts';
import { isWord, joinWords, tokenize } from '../../text/words.ts';
import { withCompounds } from './compounds.ts';

/**
 * A letter for each word: Noun, Adjective, Verb, G for a verb in -ing or -ed, Preposition, U for a verb's "up" or "out",
 * Determiner, X for "is" or "has", Can, T for "not", O for "no", and & for "and". In other languages, every word of
 * substance is a noun, and every other a preposition.
 */
const SHAPES = new RegExp(
  `^(?:${[
    '[AGN]{0,2}N',
    '[AG]',
    '[AN]?NP{1,2}D?[AN]?N',
    'A&AN?|N&N',
    'N{1,2}X?T?[AG]U?|N{1,2}C?T?VU?',
    '[VG]U?D?[AN]?N',
    '[VG]U|CTVU?|TGU?',
    'O[AN]?N',
    'GPD?N',
  ].join('|')})$`,
);
const LONGEST = 5;
/** These leave a heading none the poorer: "cancel my subscription", "the card was declined". */
const LEFT_OUT = 'DX';
/** By their last words. */
const SET_PHRASES = new Map(
  Object.entries({ time: ['on time', 'in time'], ease: ['at ease'], stock: ['out of stock'] }),
);
const LETTERS: [RegExp, string][] = [
  [/^(?:not|n't|never)$/, 'T'],
  [/^no$/, 'O'],
  [/^(?:can|ca|could|will|wo)$/, 'C'],
  [/^(?:is|are|was|were|has|have|does|do|did)$/, 'X'],
  [/^(?:a|an|the|my|your|our|their|his|her)$/, 'D'],
  [/^(?:up|out|off)$/, 'U'],
  [/^(?:of|for|to|in|on|with|at|between|from)$/, 'P'],
  [/^and$/, '&'],
];
const IN_FULL = new Map(Object.entries({ "n't": 'not', ca: 'can', wo: 'will' }));

export interface Phrase {
  /** As a heading has it. */
  text: string;
  /** Of its words of substance. */
  stems: string[];
  isNoun: boolean;
  /** A word had to be left out of it. */
  isClipped: boolean;
}

export type FindPhrases = (text: string) => Phrase[];

interface Word {
  form: string;
  letter: string;
  stem?: string;
}

function englishLetter({ text, pos }: Token, before: Token | undefined, isSubstance: boolean): string {
  const word = text.toLowerCase();
  if (/^(?:in|on)$/.test(word) && /^(?:log|sign|check|turn)(?:g?ing|g?ed)?$/i.test(before?.text ?? '')) return 'U';
  const listed = LETTERS.find(([words]) => words.test(word))?.[1];
  if (listed || !isSubstance) return listed ?? '-';
  if (pos === 'VERB') return /(?:ing|ed|en)$/.test(word) ? 'G' : 'V';
  return { NOUN: 'N', PROPN: 'N', ADJ: 'A' }[pos] ?? '-';
}

function phrasesIn(words: readonly Word[]): Phrase[] {
  const letters = words.map(({ letter }) => letter).join('');
  const forms = words.map(({ form }) => form.toLowerCase());
  const phrases: Phrase[] = [];
  for (let start = 0; start < words.length; start++) {
    for (let end = start + 1; end <= Math.min(words.length, start + LONGEST); end++) {
      const shape = letters.slice(start, end);
      const isSet = SET_PHRASES.get(forms[end - 1])?.includes(forms.slice(start, end).join(' '));
      if (!isSet && !SHAPES.test(shape)) continue;
      const span = words.slice(start, end);
      // Without its "not", a phrase would say the opposite, and without its noun, "long" would say nothing.
      const isDenied = shape !== 'N' && /[TO][DX-]?$/.test(letters.slice(Math.max(0, start - 2), start));
      const isCutShort = shape.length > 1 && /^(?:AN|GN|VN|NN)$/.test(letters.slice(end - 1, end + 1));
      if (!isSet && (isDenied || (isCutShort && !/^N+$/.test(shape)))) continue;
      const kept = span.filter(({ letter }) => !LEFT_OUT.includes(letter));
      const stems = kept.flatMap(({ stem }) => stem ?? []);
      if (new Set(stems).size < stems.length) continue;
      // "Staff were friendly" is headed "friendly staff".
      if (/^N+X?A$/.test(shape)) kept.unshift(...kept.splice(-1));
      const text = joinWords(kept.map(({ form }) => form)).replace(/\bcan not\b/i, 'cannot');
      phrases.push({ text, stems, isNoun: /^[AGN]*N(?:P|X?A$|$)/.test(shape), isClipped: kept.length < span.length });
    }
  }
  return phrases;
}

export async function loadPhraseFinder(languages: LanguageProfile): Promise<FindPhrases> {
  const [stopWords, stem] = await Promise.all([loadStopWords(languages.all), loadStemmer(languages.main)]);
  const stemOf = (form: string): string | undefined => {
    const word = form.toLowerCase();
    const isSubstance = isWord(word) && /\p{L}.*\p{L}|\p{sc=Han}/u.test(word) && word.length <= 30;
    return isSubstance && !stopWords.has(word) && !/^(?:n't|'\w+|ca|wo)$/.test(word) ? stem(word) : undefined;
  };
  if (languages.main !== ENGLISH) {
    const letterOf = (form: string): string => (/^\p{sc=Latin}{1,3}$/u.test(form) ? 'P' : '-');
    return (text) =>
      phrasesIn(
        tokenize(text).map((form) => ({ form, stem: stemOf(form), letter: stemOf(form) ? 'N' : letterOf(form) })),
      );
  }
  const tag = await loadTagger();
  return (text) =>
    phrasesIn(
      withCompounds(tag(text.replace(/\bcannot\b/gi, 'can not').replace(/\n/g, '. '))).map((token, place, tokens) => {
        const own = token.parts.flatMap((part) => stemOf(part) ?? []).join('-') || undefined;
        const letter = englishLetter(token, tokens[place - 1], own !== undefined);
        const isGrammar = FUNCTION_WORDS.has(token.text.toLowerCase()) || !'NAVG'.includes(letter);
        const plain = token.text.toLowerCase().replace('’', "'");
        const isShouted = token.text.length > 4 && token.text === token.text.toUpperCase();
        const form = IN_FULL.get(plain) ?? (isGrammar || isShouted ? plain : token.text);
        return { form, letter, stem: isGrammar ? undefined : own };
      }),
    );
}
