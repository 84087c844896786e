import { unmark } from './request.ts';
import type { Step } from './step.ts';

const CODES: Record<string, string> = {
  english: 'en',
  italian: 'it',
  french: 'fr',
  spanish: 'es',
  portuguese: 'pt',
  romanian: 'ro',
};
const LANGUAGE = `(${Object.keys(CODES).join('|')})`;
const QUOTE = '§q\\d+§';
const BARE =
  "(?!(?:word|words|and|or|translations?|in|is|as|to|the|have|has|sense|senses|meanings?)\\b)\\p{L}[\\p{L}'-]*";

/** Words with their language codes, from "en:bank", 'the Italian "banca"' or "banque in French". The rest are English. */
export function takeWordsByLanguage({ wording, request }: Step): string[] {
  const word = `(${QUOTE}|${BARE})`;
  const withCode = (language: string, typed: string): string =>
    `${CODES[language.toLowerCase()] ?? language.toLowerCase()}:${unmark(typed, request)}`;
  const tagged = [
    ...wording.takeAll(`\\b(${Object.values(CODES).join('|')}):${word}`),
    ...wording.takeAll(`(${QUOTE}) (?:in |\\()${LANGUAGE}\\b`).map(([typed, language]) => [language, typed]),
    ...wording.takeAll(`(?<!\\bin )\\b${LANGUAGE}(?: word| noun| translation| equivalent)?,? ${word}`),
    ...wording.takeAll(`(?<![\\p{L}§])${word} (?:in |\\()${LANGUAGE}\\b`).map(([typed, language]) => [language, typed]),
  ].map(([language, typed]) => withCode(language, typed));
  const quoted = wording.takeAll(`(${QUOTE})`).map(([mark]) => unmark(mark, request));
  const words = [...quoted.map((text) => (text.includes(':') ? text : `en:${text}`)), ...tagged];
  if (words.some((each) => each.startsWith('en:'))) return words;
  const [bare] =
    wording.take(
      `\\b(?:the word|(?:senses|meanings) (?:of|does|for)(?: the word)?|ambiguous is(?: the word)?|ambiguity(?: reduction)? (?:of|for|between)|disambiguates?|narrows? down) (${BARE})`,
    ) ?? [];
  return bare ? [`en:${bare}`, ...words] : words;
}
