// Vectors on disk, in files that are written once and whole. Processes therefore share the cache with no locks,
// and a file that is damaged or evicted under a reader is only a miss.
//
// A file is named RECIPE-COUNT-CHECKSUM.v1 and holds COUNT text hashes, then COUNT vectors of 32-bit floats.
import { createHash } from 'node:crypto';
import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { readdir, readFile, rm, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { sha256 } from '../io/hash.ts';
import { writePrivateFile } from '../io/whole-files.ts';
import type { Matrix } from '../ml/matrix.ts';

const KEY_BYTES = 16;
const PREFIX_BYTES = 3;
const DEFAULT_LIMIT_BYTES = 2e9;
/** Every lookup opens every file, so their number is bounded too. */
const MOST_FILES = 2000;

const keyOf = (text: string): Buffer => createHash('sha256').update(text, 'utf16le').digest().subarray(0, KEY_BYTES);
const shortHash = (data: string | Uint8Array): string => sha256(data).slice(0, 2 * KEY_BYTES);

export class VectorCache {
  readonly #folder: string;
  readonly #recipe: string;
  readonly #limitBytes: number;

  /** `recipe` is everything but the text that shapes a vector. */
  constructor(folder: string, recipe: object, limitBytes = DEFAULT_LIMIT_BYTES) {
    this.#folder = folder;
    this.#recipe = shortHash(JSON.stringify(recipe));
    this.#limitBytes = limitBytes;
  }

  /** Hands over the vector of each of these distinct texts that is cached. */
  async read(texts: readonly string[], found: (index: number, vector: Float32Array) => void): Promise<void> {
    const keys = texts.map(keyOf);
    const wanted = new Map(keys.map((key, index) => [key.toString('latin1'), index]));
    // Most stored keys are not wanted, and their first bytes show that without making a string of each.
    const prefixes = new Set(keys.map((key) => key.readIntLE(0, PREFIX_BYTES)));
    for (const name of await this.#fileNames()) {
      const [, recipe, count, checksum] = name.match(/^(\w+)-(\d+)-(\w+)\.v1$/) ?? [];
      if (recipe !== this.#recipe || wanted.size === 0) continue;
      const path = join(this.#folder, name);
      const stored = readKeys(path, Number(count));
      const hits: [row: number, index: number][] = [];
      for (let at = 0; at < stored.length; at += KEY_BYTES) {
        if (!prefixes.has(stored.readIntLE(at, PREFIX_BYTES))) continue;
        const index = wanted.get(stored.toString('latin1', at, at + KEY_BYTES));
        if (index !== undefined) hits.push([at / KEY_BYTES, index]);
      }
      if (hits.length === 0) continue;
      const vectors = await readVectors(path, Number(count), checksum).catch(() => undefined);
      if (!vectors) continue;
      const width = vectors.length / Number(count);
      for (const [row, index] of hits) {
        found(index, vectors.subarray(row * width, (row + 1) * width));
        wanted.delete(keys[index].toString('latin1'));
      }
    }
  }

  async write(texts: readonly string[], { data }: Matrix): Promise<void> {
    const content = Buffer.concat([...texts.map(keyOf), new Uint8Array(data.buffer, data.byteOffset, data.byteLength)]);
    await writePrivateFile(join(this.#folder, `${this.#recipe}-${texts.length}-${shortHash(content)}.v1`), content);
    await this.#evictLeastRecentlyUsed();
  }

  #fileNames(): Promise<string[]> {
    return readdir(this.#folder).catch(() => []);
  }

  async #evictLeastRecentlyUsed(): Promise<void> {
    const files = (await this.#fileNames()).map((name) => {
      const path = join(this.#folder, name);
      const { size = 0, mtimeMs = 0 } = statSync(path, { throwIfNoEntry: false }) ?? {};
      return { path, size, mtimeMs };
    });
    let total = 0;
    for (const [rank, { path, size }] of files.sort((a, b) => b.mtimeMs - a.mtimeMs).entries()) {
      total += size;
      if (total > this.#limitBytes || rank >= MOST_FILES) await rm(path, { force: true });
    }
  }
}

/** It blocks, since awaiting each of many small reads is far slower. */
function readKeys(path: string, count: number): Buffer {
  let file: number | undefined;
  try {
    file = openSync(path, 'r');
    const keys = Buffer.alloc(count * KEY_BYTES);
    readSync(file, keys);
    return keys;
  } catch {
    return Buffer.alloc(0);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

async function readVectors(path: string, count: number, checksum: string): Promise<Float32Array | undefined> {
  const content = await readFile(path);
  if (shortHash(content) !== checksum) {
    await rm(path, { force: true });
    return undefined;
  }
  await utimes(path, new Date(), new Date());
  return new Float32Array(new Uint8Array(content.subarray(count * KEY_BYTES)).buffer);
}
