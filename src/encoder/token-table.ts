// A vector for each of an encoder's tokens. Their sum points roughly where the encoder's vector for the text does, at
// the cost of tokenising it. `npm run train -- token-table` makes it.
//
// The file holds a 32-bit step for each token, and then each token's vector in steps, four bits to a number.
import { readFile } from 'node:fs/promises';
import { UserError } from '../io/errors.ts';
import { packageFile } from '../io/folders.ts';
import { type Matrix, rowOf } from '../ml/matrix.ts';
import { type Bags, toBags } from '../text/bags.ts';
import { DEFAULT_ENCODER } from './catalog.ts';
import type { Tokenizer } from './tokenizer.ts';

export interface TableFile {
  path: string;
  tokens: number;
}

export const TOKEN_TABLES: Record<string, TableFile> = {
  [DEFAULT_ENCODER]: { path: packageFile('weights', 'token-table.bin'), tokens: 30_522 },
};

/** The sixteen levels lie evenly about zero, and this far apart as a share of the vector's spread. */
const LEVELS = { middle: 7.5, step: 0.34 };
/** WordPiece joins nothing across a space or an ASCII mark, so each such piece is tokenised once for all texts. */
const PIECE = /[^\s!-/:-@[-`{-~]+|\S/g;

/** Each text's tokens. Those of an empty text are none. */
export function tokenBags(texts: readonly string[], tokenizer: Tokenizer): Bags {
  // The opening mark's vector holds what all texts have in common.
  const [opening] = tokenizer.wrap([]);
  return toBags(
    texts,
    (text) => (text === '' ? [] : ['', ...(text.toLowerCase().match(PIECE) ?? [])]),
    (piece) => (piece === '' ? [opening] : tokenizer.pieceIds(piece)),
  );
}

export function packTable(table: Matrix): Uint8Array {
  const steps = new Float32Array(table.rows).map(
    (_, token) => (LEVELS.step * Math.hypot(...rowOf(table, token))) / Math.sqrt(table.columns),
  );
  const levelAt = (at: number): number =>
    Math.max(0, Math.min(15, Math.round(table.data[at] / steps[Math.floor(at / table.columns)] + LEVELS.middle)));
  const levels = new Uint8Array(table.data.length / 2).map((_, at) => levelAt(2 * at) | (levelAt(2 * at + 1) << 4));
  return Buffer.concat([new Uint8Array(steps.buffer), levels]);
}

export interface TokenTable {
  tokens: number;
  width: number;
  /** Writes these tokens' vectors to the first rows. */
  copyTo(rows: Matrix, wanted: Int32Array): void;
}

export async function loadTokenTable({ path, tokens }: TableFile, width: number): Promise<TokenTable> {
  const file = await readFile(path);
  if (file.length !== tokens * (Float32Array.BYTES_PER_ELEMENT + width / 2))
    throw new UserError('unreadable', `${path} is damaged. Install glossa again.`);
  return {
    tokens,
    width,
    copyTo({ data }, wanted) {
      const values = new Float32Array(16);
      for (let row = 0; row < wanted.length; row++) {
        const step = file.readFloatLE(wanted[row] * Float32Array.BYTES_PER_ELEMENT);
        let byte = tokens * Float32Array.BYTES_PER_ELEMENT + (wanted[row] * width) / 2;
        for (let level = 0; level < values.length; level++) values[level] = step * (level - LEVELS.middle);
        for (let at = row * width; at < (row + 1) * width; at += 2, byte++) {
          data[at] = values[file[byte] & 15];
          data[at + 1] = values[file[byte] >> 4];
        }
      }
    },
  };
}
