// Which word is in which language, from `words` or from a file's columns.
import { listNames, UserError } from '../../io/errors.ts';
import { findLanguage, LANGUAGE_CODES, LANGUAGES, type Language, type Word } from '../../nlp/senses/languages.ts';
import { findColumn, foldName } from '../../tables/columns.ts';
import type { Table } from '../../tables/table.ts';

const CODES = LANGUAGE_CODES.join(', ');

function splitPrefix(text: string): [prefix: string | undefined, rest: string] {
  const [, prefix, rest] = text.match(/^\s*(\p{L}+)\s*:(.*)$/su) ?? [];
  return [prefix, (rest ?? text).trim()];
}

const repeatedLanguage = (items: readonly { language: Language }[]): Language | undefined =>
  items.map(({ language }) => language).find((language, index, all) => all.indexOf(language) < index);

/** "it:banca". A word with no code is English. */
export function parseWords(given: readonly string[]): Word[] {
  const items = given.flatMap((item) => item.trim().split(/(?<=[^\s,;])[\s,;]+(?=\p{L}+:)/u));
  const words = items.map((item) => {
    const [prefix = 'en', form] = splitPrefix(item);
    const language = findLanguage(prefix);
    if (!language)
      throw new UserError(
        'invalid_argument',
        `There is no wordnet here for ${listNames([prefix])}. Use one of ${CODES}.`,
        { argument: 'words', value: prefix, choices: LANGUAGE_CODES },
      );
    if (form === '')
      throw new UserError('invalid_argument', `${listNames([item])} has no word. Write it like en:bank.`, {
        argument: 'words',
        value: item,
      });
    return { language, form };
  });
  const repeated = repeatedLanguage(words);
  if (repeated)
    throw new UserError(
      'invalid_argument',
      `Two of the words are ${LANGUAGES[repeated].name}. Give one for each language, like en:bank and it:banca.`,
      { argument: 'words' },
    );
  return words;
}

export interface LanguageColumn {
  language: Language;
  column: number;
}

const languageOfHeader = (name: string): Language | undefined =>
  findLanguage(foldName(name).replace(/^(?:word|lemma) | (?:word|lemma)$/, ''));

/** The named columns ("it:parola"), or else all that are headed by a language's code or name. */
export function findLanguageColumns(table: Table, named: readonly string[] = []): LanguageColumn[] {
  const headed = table.columns.flatMap(({ name, role }, column) => {
    const language = role ? undefined : languageOfHeader(name);
    return language ? [{ language, column }] : [];
  });
  const chosen = named.map((item) => {
    const [prefix = '', rest] = splitPrefix(item);
    const stated = findLanguage(prefix);
    const column =
      headed.find(({ language }) => language === findLanguage(item))?.column ?? findColumn(table, stated ? rest : item);
    const language = stated ?? languageOfHeader(table.columns[column].name);
    if (!language)
      throw new UserError(
        'unsuitable',
        `The language of ${listNames([item])} is not known. Put its code first, like it:COLUMN.`,
      );
    return { language, column };
  });
  const columns = chosen.length > 0 ? chosen : headed;
  if (columns.length < 2 || repeatedLanguage(columns)) {
    throw new UserError(
      'unsuitable',
      `The file needs one column for each of two or more languages, and has ${listNames(table.columns.filter(({ role }) => !role).map(({ name }) => name))}. ` +
        `Head them ${CODES}, or set column to pairs like en:COLUMN and it:COLUMN.`,
      { argument: 'column' },
    );
  }
  return columns;
}
