/** Each language's names, and its file in the Open Multilingual Wordnet. */
export const LANGUAGES = {
  en: { name: 'English', aliases: ['eng'], file: undefined },
  it: { name: 'Italian', aliases: ['ita', 'italiano'], file: 'ita/wn-data-ita.tab' },
  fr: { name: 'French', aliases: ['fra', 'français'], file: 'fra/wn-data-fra.tab' },
  es: { name: 'Spanish', aliases: ['spa', 'español'], file: 'mcr/wn-data-spa.tab' },
  pt: { name: 'Portuguese', aliases: ['por', 'português'], file: 'por/wn-data-por.tab' },
  ro: { name: 'Romanian', aliases: ['ron', 'română'], file: 'ron/wn-data-ron.tab' },
};

export type Language = keyof typeof LANGUAGES;
export type RomanceLanguage = Exclude<Language, 'en'>;

export const LANGUAGE_CODES = Object.keys(LANGUAGES) as Language[];

export interface Word {
  language: Language;
  form: string;
}

export const labelOf = ({ language, form }: Word): string => `${language}:${form}`;

/** The language with this code or name, in any case. */
export function findLanguage(name: string): Language | undefined {
  const folded = name.normalize('NFC').trim().toLowerCase();
  return LANGUAGE_CODES.find((code) =>
    [code, LANGUAGES[code].name.toLowerCase(), ...LANGUAGES[code].aliases].includes(folded),
  );
}

/** One spelling for each lemma. Romanian's ș and ț are often typed with a cedilla. */
export const normalizeForm = (form: string): string =>
  form
    .normalize('NFC')
    .toLowerCase()
    .replace(/[\s_]+/g, ' ')
    .replaceAll('’', "'")
    .replaceAll('ş', 'ș')
    .replaceAll('ţ', 'ț')
    .trim();
