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

/** A byte-order mark decides. Without one, text is UTF-8 or else what Excel saves in the West. */
export function decodeText(bytes: Buffer, name: string): string {
  const text = legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252');
  // Binary files show as NULs, other alphabets as long runs of accents, and broken UTF-8 as "Ã©".
  if (text.slice(0, 64).includes('\0') || (!isUtf8(bytes) && /[À-ÿ]{6}|Ã[©¨¼¤¶±³§]|â€/.test(text))) {
    throw new UserError(`${name} is not text in UTF-8, UTF-16 or Windows-1252. Save it again as UTF-8.`);
  }
  return text;
}
