import { readFile } from 'node:fs/promises';
import type { Checkpoint } from './checkpoint.ts';

/** The tokenizer's time grows faster than its input, so long texts reach it in pieces that end before a space. */
const PIECE = /[\s\S]{1,2000}(?=\s|$)|[\s\S]{1,2000}/gu;

export interface Tokenizer {
  /** A text's token ids, without the marks that open and close an input. */
  ids(text: string): number[];
  /** The ids between those marks, ready for the model. */
  wrap(ids: number[]): number[];
}

export async function loadTokenizer({ tokenizerPath, lowerCase }: Checkpoint): Promise<Tokenizer> {
  const library = await import('@huggingface/tokenizers');
  const tokenizer = new library.Tokenizer(JSON.parse(await readFile(tokenizerPath, 'utf8')), {});
  const [open, close]: number[] = tokenizer.encode('').ids;
  const encodePiece = (piece: string): number[] => tokenizer.encode(piece, { add_special_tokens: false }).ids;
  return {
    ids: (text) => ((lowerCase ? text.toLowerCase() : text).trim().match(PIECE) ?? []).flatMap(encodePiece),
    wrap: (ids) => [open, ...ids, close],
  };
}

/** The fewest runs of nearly equal length that hold every id, none longer than `most`. */
export function splitEvenly(ids: number[], most: number): number[][] {
  const count = Math.max(1, Math.ceil(ids.length / most));
  const edge = (index: number): number => Math.round((index * ids.length) / count);
  return Array.from({ length: count }, (_, index) => ids.slice(edge(index), edge(index + 1)));
}
