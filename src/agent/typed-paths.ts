// Finds the paths in what a person typed, with or without quotes, spaces included.
import { type Stats, statSync } from 'node:fs';
import { resolvePath } from '../io/access.ts';
import { formatOf, isDataFile } from '../tables/formats.ts';

/** Files that are not tables: maps, word vectors, selections, and those that a tool will explain it cannot read. */
const OTHER_FILE = /[^\s/\\]\.(?:html?|bin|vec|selection|pdf|doc)(?:\.gz)?$/i;
const isFileName = (path: string): boolean => isDataFile(path) || OTHER_FILE.test(path);
const MOST_WORDS = 8;
const MOST_TYPED_WORDS = 2000;

export interface TypedPath {
  path: string;
  /** Its place in the text, quotes included. */
  start: number;
  end: number;
  exists: boolean;
}

function statOf(base: string, path: string): Stats | undefined {
  try {
    return statSync(resolvePath(base, path));
  } catch {
    return undefined;
  }
}

/** The path that a run of words stands for, less the punctuation around it and a shell's escapes. */
function trimToPath(
  text: string,
  start: number,
  end: number,
): { path: string; start: number; end: number; isMarked: boolean } {
  const [, opening, path, closing] =
    text.slice(start, end).match(/^(\(?@?["'`“‘]?)(.*?)((?:["'`”’]?[),;:!?]*|["'`”’]?\)?(?<![./])\.))$/s) ?? [];
  return {
    path: path.replaceAll('\\ ', ' '),
    start: start + Number(opening.startsWith('(')),
    end: end - closing.replace(/^["'`”’]/, '').length,
    isMarked: opening.includes('@'),
  };
}

export function findTypedPaths(text: string, base: string): TypedPath[] {
  const words = [...text.matchAll(/\S{1,1000}/g)]
    .slice(0, MOST_TYPED_WORDS)
    .map(({ 0: word, index }) => ({ word, start: index, end: index + word.length }));
  const found: TypedPath[] = [];
  for (let first = 0; first < words.length; first++) {
    for (let last = Math.min(words.length, first + MOST_WORDS) - 1; last >= first; last--) {
      const { path, start, end, isMarked } = trimToPath(text, words[first].start, words[last].end);
      // "examples" is a word before it is a folder, unless the sentence says otherwise.
      const isCalledFolder =
        /^(?:in|inside|under|folder|directory)$/i.test(words[first - 1]?.word ?? '') ||
        /^(?:folder|directory)\b/i.test(words[last + 1]?.word ?? '');
      const looksLikePath =
        isFileName(path) || formatOf(path) !== undefined || (/[/\\]/.test(path) && /[\p{L}\p{N}.]/u.test(path));
      if (path === '' || !(looksLikePath || isMarked || isCalledFolder)) continue;
      const exists = statOf(base, path) !== undefined;
      const isOneUnit = /^(["'`“‘])[^"'`“‘]*["'`”’]$/.test(text.slice(start, end))
        ? last - first < 4
        : !/(?<!\\)\s/.test(text.slice(start, end));
      if (
        !exists &&
        !(isOneUnit && !path.includes('://') && (isFileName(path) || /^(?:\.{0,2}|~)\/\w|\/\*/.test(path)))
      )
        continue;
      found.push({ path, start, end, exists });
      first = last;
      break;
    }
  }
  return found;
}
