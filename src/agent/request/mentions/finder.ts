import type { Stem } from '../../../text/stems.ts';
import type { KnownTable } from '../known-table.ts';
import type { Piece } from '../pieces.ts';

export interface Surroundings {
  /** The request as it was typed. */
  typed: string;
  table: KnownTable;
  today: Date;
  stem: Stem;
  /** Whether a word is one that requests commonly have, and so says little by itself. */
  isEveryday(word: string): boolean;
  /** Whether any example of a request has the word. */
  isKnown(word: string): boolean;
  /** The tools' arguments, which a request may spell out as name=value. */
  argumentNames: readonly string[];
  /** The names that the user gave to topics, in lower case. */
  ownNames?: readonly string[];
  /** The tool that was last run on this file's rows. */
  lastTool?: string;
}

/** Finds one kind of mention among a request's words. No finder knows what the others found. */
export type Finder = (words: readonly Piece[], surroundings: Surroundings) => Piece[];
