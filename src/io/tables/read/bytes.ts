import { isUtf8 } from 'node:buffer';
import { readFile } from 'node:fs/promises';
import { gunzipSync } from 'node:zlib';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { errorCode, UserError } from '../../errors.ts';
import { tooLarge } from '../limits.ts';

/** A file's bytes, unpacked if its name ends in .gz. */
export async function readBytes(path: string, name: string, mostBytes: number): Promise<Buffer> {
  const bytes = await readFile(path);
  if (!/\.gz$/i.test(path)) return bytes;
  try {
    return gunzipSync(bytes, { maxOutputLength: Math.max(1, mostBytes) });
  } catch (error) {
    if (errorCode(error) === 'ERR_BUFFER_TOO_LARGE') throw tooLarge(name, 'unpacks to');
    throw new UserError(`${name} is not a whole gzip file. Download or pack it again.`);
  }
}

/**
 * Other alphabets show as long runs of accents, and UTF-8 as "Ã©". A few bad lines in a long file are let by,
 * and so is a run that only repeats itself, which is a row of dashes that the export had garbled already.
 */
function looksGarbled(text: string): boolean {
  const lines = text.slice(0, 1e6).split('\n');
  return lines.filter((line) => /([À-ÿ]{2})[À-ÿ](?!\1)[À-ÿ]{2}|Ã[©¨¼¤¶±³§]|â€/.test(line)).length > 0.02 * lines.length;
}

/** A byte-order mark decides. Without one, text is UTF-8 or else what Excel saves in the West. */
export function decodeText(bytes: Buffer, name: string): string {
  const text = legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252');
  if (text.slice(0, 64).includes('\0') || (!isUtf8(bytes) && looksGarbled(text))) {
    throw new UserError(`${name} is not text in UTF-8, UTF-16 or Windows-1252. Save it again as UTF-8.`);
  }
  return text;
}
