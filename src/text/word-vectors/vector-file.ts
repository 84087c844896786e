// Streams a file of word vectors and keeps only the words asked for, so that a file of gigabytes needs little memory.
import { createReadStream } from 'node:fs';
import { open } from 'node:fs/promises';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { describeError, errorCode, UserError } from '../../io/errors.ts';

const [NEWLINE, SPACE] = [10, 32];
const CHUNK_BYTES = 1 << 20;
const FORMATS = 'Give a GloVe, word2vec or Numberbatch file, gzipped or not.';

interface Layout {
  /** Where the first record starts. */
  start: number;
  width: number;
  isBinary: boolean;
}

type Found = Map<string, Float32Array>;

async function openBytes(path: string): Promise<AsyncIterable<Buffer>> {
  const file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(2), 0, 2, 0).finally(() => file.close());
  const stream = createReadStream(path, { highWaterMark: CHUNK_BYTES });
  // An error in either stream reaches whoever reads the last.
  return buffer.readUInt16BE() === 0x1f8b
    ? pipeline(stream, createGunzip({ chunkSize: CHUNK_BYTES }), () => {})
    : stream;
}

const fieldsOf = (line: string): string[] => line.replace(/[ \t\r]+$/, '').split(/[ \t]+/);

/** word2vec and Numberbatch open with "count width"; GloVe has no header. */
function detectLayout(head: Buffer): Layout {
  const [opening, , width] = head.toString('utf8', 0, 100).match(/^\ufeff?\s*(?:(\d+)[ \t]+(\d+)[ \t\r]*\n)?/) ?? [''];
  const start = Buffer.byteLength(opening);
  const numbers = fieldsOf(head.toString('utf8', start).trimStart().split('\n', 1)[0]).slice(1);
  const isText = numbers.length > 1 && numbers.every((field) => Number.isFinite(Number(field)));
  if (!isText && !Number(width)) throw new Error('it does not start with a word and its numbers');
  return { start, width: Number(width ?? numbers.length), isBinary: !isText };
}

function keep(found: Found, word: string, vector: Float32Array, width: number): void {
  if (vector.length !== width || !vector.every(Number.isFinite))
    throw new Error(`"${word}" does not have ${width} numbers`);
  if (!found.has(word)) found.set(word, vector);
}

/** Each of these reads the whole records of a buffer, and says how many bytes they took. */
function readLines(bytes: Buffer, { width }: Layout, wanted: ReadonlySet<string>, found: Found): number {
  let start = 0;
  for (let end = bytes.indexOf(NEWLINE); end >= 0; start = end + 1, end = bytes.indexOf(NEWLINE, start)) {
    let wordEnd = start;
    while (wordEnd < end && bytes[wordEnd] > SPACE) wordEnd++;
    const word = bytes.toString('utf8', start, wordEnd);
    if (word === '' || !wanted.has(word)) continue;
    const numbers = fieldsOf(bytes.toString('utf8', start, end)).slice(1);
    // A few of GloVe's keys hold spaces, and only begin with the word.
    if (numbers.length > width && Number.isNaN(Number(numbers[0]))) continue;
    keep(found, word, Float32Array.from(numbers, Number), width);
  }
  return start;
}

function readRecords(bytes: Buffer, { width }: Layout, wanted: ReadonlySet<string>, found: Found): number {
  let start = 0;
  for (let gap = bytes.indexOf(SPACE); gap >= 0 && gap + 4 * width < bytes.length; gap = bytes.indexOf(SPACE, start)) {
    // Some writers end a record with a newline, and some do not.
    const word = bytes.toString('utf8', start, gap).trimStart();
    start = gap + 1 + 4 * width;
    if (wanted.has(word))
      keep(found, word, new Float32Array(new Uint8Array(bytes.subarray(gap + 1, start)).buffer), width);
  }
  return start;
}

/** The vectors of the wanted keys, spelt exactly as in the file. */
export async function readVectorFile(path: string, wanted: ReadonlySet<string>): Promise<Found> {
  const found: Found = new Map();
  let layout: Layout | undefined;
  let pending = Buffer.alloc(0);
  const consume = (): void => {
    if (!layout) {
      layout = detectLayout(pending);
      pending = pending.subarray(layout.start);
    }
    pending = pending.subarray((layout.isBinary ? readRecords : readLines)(pending, layout, wanted, found));
    if (pending.length > CHUNK_BYTES) throw new Error('a record has no end');
  };
  try {
    for await (const chunk of await openBytes(path)) {
      pending = Buffer.concat([pending, chunk]);
      if (pending.length >= CHUNK_BYTES) consume();
    }
    consume();
    if (!layout?.isBinary) {
      pending = Buffer.concat([pending, Buffer.of(NEWLINE)]);
      consume();
    }
    if (pending.toString('latin1').trim() !== '') throw new Error('its last vector is cut short');
  } catch (error) {
    const cause = errorCode(error) === 'ENOENT' ? 'there is no such file' : describeError(error);
    throw new UserError('unreadable', `Could not read word vectors from ${path}: ${cause}. ${FORMATS}`);
  }
  return found;
}
