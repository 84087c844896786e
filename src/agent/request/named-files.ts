// Files that a request speaks of without giving their paths.
import { readdirSync } from 'node:fs';
import { basename, parse } from 'node:path';
import type { TypedPath } from '../typed-paths.ts';
import { wordsIn } from './mentions/names.ts';
import type { State } from './state.ts';

const EARLIER_FILE = /\b(?:first|other|previous|earlier|last) (?:file|data ?set|spreadsheet)\b/i;
const TURNS_TO = '\\b(?:back|switch|over|move|moving|on) to';
const A_FILE = 'file|data|dataset|spreadsheet|csv';
/** These name a file only while there is none in hand, since "the restaurant comments" may else be on a subject. */
const ITS_ROWS = ['feedback', 'comments', 'survey', 'reviews', 'responses', 'answers', 'export'];
/** A file may be called one of these, but in a request they have meanings of their own. */
const NO_FILE = /^(?:topics?|themes?|summary|results?|rows|counts?|report|sentiment|new|labels|duplicates)$/i;
const TABLE = /^\.(?:csv|tsv|xlsx|jsonl|parquet)$/i;

/** "Back to the visit survey" and "in the first file" name a file that was read earlier. */
function findEarlierFile(typed: string, { files }: State): TypedPath[] {
  const others = files.slice(0, -1);
  const byPlace = typed.match(EARLIER_FILE);
  const matches = others.map((path) => {
    const words = wordsIn(
      basename(path)
        .replace(/\.\w+$/, '')
        .replaceAll('.', ' '),
    );
    const name = `(?:${[words.join('[ _-]?'), ...words.filter((word) => word.length > 3 && !files.at(-1)?.includes(word))].join('|')})`;
    return {
      path,
      match: typed.match(new RegExp(`(?<=\\bback (?:to|in|on) (?:the )?)${name}\\b|\\b${name} (?:file|data)\\b`, 'i')),
    };
  });
  const { path, match } = matches.find((each) => each.match) ?? {
    path: others.at(/first/i.test(byPlace?.[0] ?? '') ? 0 : -1),
    match: byPlace,
  };
  return path && match?.index !== undefined
    ? [{ path, start: match.index, end: match.index + match[0].length, exists: true }]
    : [];
}

export const tablesIn = (folder: string): string[] =>
  readdirSync(folder)
    .filter((file) => TABLE.test(parse(file).ext) && !/^[.~]/.test(file))
    .sort();

/** The pattern of a file's name, as someone would say it: "bank chats" for bank-chats.csv, and "patient" for patients.csv. */
const spoken = (file: string): string =>
  wordsIn(parse(file).name.replaceAll('.', ' '))
    .map((word) => `${word.replace(/(?<=...)s$/, '').replace(/[^\p{L}\p{N}]/gu, '.')}s?`)
    .join('[ _-]?');

/** The one table of the folder whose name stands where `around` puts it. Of two names that overlap, the longer is meant. */
function findInFolder(typed: string, folder: string, around: (name: string) => string): TypedPath[] {
  const found = tablesIn(folder).flatMap((path) => {
    const name = spoken(path);
    const match = name && !NO_FILE.test(parse(path).name) && new RegExp(`\\b(?:${around(name)})\\b`, 'iu').exec(typed);
    return match ? { path, start: match.index, end: match.index + match[0].length, exists: true } : [];
  });
  const outermost = found.filter(
    (own) => !found.some(({ start, end }) => start <= own.start && end >= own.end && end - start > own.end - own.start),
  );
  return outermost.length === 1 ? outermost : [];
}

/** With no file in hand, "what do the patients say?" is about patients.csv. */
export const fileSpokenOf = (typed: string, folder: string): string | undefined =>
  findInFolder(typed, folder, (name) => name)[0]?.path;

/** "Switch to the tickets" and "in the ticket file" name tickets.csv. */
export function findNamedFile(typed: string, state: State, folder: string): TypedPath[] {
  const earlier = findEarlierFile(typed, state);
  // "The patient survey" may be either, in a folder that has patients.csv and survey.csv.
  const isPlain = state.files.length === 0 && fileSpokenOf(typed, folder);
  const noun = [A_FILE, ...(isPlain ? ITS_ROWS : [])].join('|');
  const asAFile = (name: string): string =>
    `(?<=${TURNS_TO} (?:the )?)${name}|(?<=\\b(?:do|open|try) the )${name}(?= one)|(?:the )?${name} (?:${noun})`;
  return earlier.length > 0 ? earlier : findInFolder(typed, folder, asAFile);
}
