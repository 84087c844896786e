// Finds where a request has a name, in any case or inflection, and with any punctuation between its words.
import type { Stem } from '../../../text/stems.ts';
import { isMark, type Piece } from '../pieces.ts';
import { wordsOf } from '../words.ts';

/** "created_at" and "createdAt" are both "created" and "at". */
export const wordsIn = (name: string): string[] =>
  wordsOf(name.replace(/(?<=\p{Ll})(?=\p{Lu}\p{Ll})/gu, ' '))
    .filter((word) => !isMark(word))
    .flatMap(({ text }) => text.split('_').filter(Boolean));

export const keyOf = (name: string, stem: Stem): string => wordsIn(name).map(stem).join('');

export interface Run {
  pieces: Piece[];
  /** The run's place among the request's words. */
  first: number;
  key: string;
}

const LONGEST_NAME = 30;

/** Every run of words that could be a name, and every quoted text. A question's own "?" goes with it. */
export function runsIn(words: readonly Piece[], stem: Stem): Run[] {
  const keys = words.map((word) => (word.kind === 'path' ? '\0' : keyOf(word.text.replace(/(?<=\d)s$/, ''), stem)));
  return words.flatMap((word, first): Run[] => {
    if (word.kind === 'quote') return [{ pieces: [word], first, key: keys[first] }];
    const runs: Run[] = [];
    for (let end = first + 1; keys[first] && end <= Math.min(words.length, first + LONGEST_NAME); end++) {
      if (words[end - 1].kind !== 'word') break;
      if (keys[end - 1]) runs.push({ pieces: words.slice(first, end), first, key: keys.slice(first, end).join('') });
    }
    return runs;
  });
}
