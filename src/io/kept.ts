// What a process keeps from one call for the next, so that a follow-up does not read and index a file again.
// A key holds all that its value was made from, so a changed file is never answered from memory.
import { totalmem } from 'node:os';

const MOST = { bytes: Math.min(600e6, totalmem() / 16), entries: 40 };

/** Values, or lists of them, that are compared with `===`. */
export type Key = readonly unknown[];

interface Entry {
  owner: object;
  key: Key;
  bytes: number;
}

/** The least recently used first. */
const entries = new Set<Entry>();

const isSame = (a: unknown, b: unknown): boolean =>
  a === b ||
  (Array.isArray(a) && Array.isArray(b) && a.length === b.length && a.every((part, at) => isSame(part, b[at])));

/** About what a list of texts takes in memory. */
export const bytesOfTexts = (texts: readonly (string | null)[]): number =>
  texts.reduce((sum, text) => sum + 40 + 2 * (text?.length ?? 0), 0);

/** One kind of value. All kinds share the limit on memory. Neither a value nor its key may be changed once it is kept. */
export class Kept<Value> {
  readonly #values = new WeakMap<Entry, Value>();

  get(key: Key): Value | undefined {
    const entry = [...entries].find((each) => each.owner === this && isSame(each.key, key));
    if (!entry) return undefined;
    entries.delete(entry);
    entries.add(entry);
    return this.#values.get(entry);
  }

  set(key: Key, value: Value, bytes: number): Value {
    if (bytes > MOST.bytes) return value;
    const entry = { owner: this, key, bytes };
    this.#values.set(entry, value);
    entries.add(entry);
    let total = [...entries].reduce((sum, each) => sum + each.bytes, 0);
    for (const oldest of entries) {
      if (total <= MOST.bytes && entries.size <= MOST.entries) break;
      entries.delete(oldest);
      total -= oldest.bytes;
    }
    return value;
  }
}
