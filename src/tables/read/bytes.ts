import { readFile } from 'node:fs/promises';
import { gunzipSync } from 'node:zlib';
import { errorCode, UserError } from '../../io/errors.ts';
import { tooLarge } from '../limits.ts';

/** A file's bytes, unpacked if its name ends in .gz. */
export async function readBytes(path: string, name: string, mostBytes: number): Promise<Buffer> {
  const bytes = await readFile(path);
  if (!/\.gz$/i.test(path) || bytes.length === 0) return bytes;
  try {
    return gunzipSync(bytes, { maxOutputLength: Math.max(1, mostBytes) });
  } catch (error) {
    if (errorCode(error) === 'ERR_BUFFER_TOO_LARGE') throw tooLarge(name, 'unpacks to');
    throw new UserError('unreadable', `${name} is not a whole gzip file. Download or pack it again.`);
  }
}

/** Workbooks and Word files are zip archives. This throws for anything else, and unpacks nothing. */
export async function checkArchive(bytes: Buffer, name: string, mostBytes: number): Promise<void> {
  let unpacked = 0;
  (await import('fflate')).unzipSync(bytes, {
    filter: ({ originalSize }) => {
      unpacked += originalSize;
      return false;
    },
  });
  if (unpacked > mostBytes) throw tooLarge(name, 'unpacks to');
}
