// Files that a request speaks of without giving their paths.
import { readdirSync } from 'node:fs';
import { basename, parse } from 'node:path';
import type { TypedPath } from '../typed-paths.ts';
import { wordsIn } from './mentions/names.ts';
import type { State } from './state.ts';

const EARLIER_FILE = /\b(?:first|other|previous|earlier|last) (?:file|data ?set|spreadsheet)\b/i;
const TURNS_TO =
  /(?<=\b(?:back|switch|over|move|moving|on) to (?:the )?)(?!the )[\p{L}\p{N}_-]+|(?<=\b(?:do|open|try) the )[\p{L}\p{N}_-]+(?= (?:one|file|data)\b)/iu;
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

/** "Switch to the tickets" names tickets.csv, if the working folder has just one such table. */
function findFileInFolder(typed: string, folder: string): TypedPath[] {
  const match = TURNS_TO.exec(typed);
  if (!match || /^(?:topics|themes|summary|results|rows|counts)$/i.test(match[0])) return [];
  const [path, other] = readdirSync(folder).filter((file) => {
    const { name, ext } = parse(file);
    return TABLE.test(ext) && name.toLowerCase() === match[0].toLowerCase();
  });
  return path && !other ? [{ path, start: match.index, end: match.index + match[0].length, exists: true }] : [];
}

export function findNamedFile(typed: string, state: State, folder: string): TypedPath[] {
  const earlier = findEarlierFile(typed, state);
  return earlier.length > 0 ? earlier : findFileInFolder(typed, folder);
}
