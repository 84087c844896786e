/** The context of a unigram: the n-gram of no words. */
export const ROOT = 0;
export const ABSENT = -1;

/**
 * Numbers the n-grams of one length from 0. Each is its last word after a context, the number of an n-gram one
 * shorter. An open-addressed hash table in typed arrays holds millions in a fraction of a Map's memory.
 */
export class NgramTable {
  size = 0;
  readonly contexts: Int32Array;
  readonly words: Int32Array;
  /** An n-gram's number plus 1, or 0 for a free slot. */
  readonly #slots: Int32Array;

  constructor(capacity: number) {
    this.contexts = new Int32Array(capacity);
    this.words = new Int32Array(capacity);
    this.#slots = new Int32Array(2 ** Math.ceil(Math.log2(1.25 * capacity + 2)));
  }

  #slotOf(context: number, word: number): number {
    const mask = this.#slots.length - 1;
    const hash = Math.imul(Math.imul(context, 0x9e3779b1) ^ word, 0x85ebca6b);
    for (let slot = (hash ^ (hash >>> 15)) & mask; ; slot = (slot + 1) & mask) {
      const ngram = this.#slots[slot] - 1;
      if (ngram === ABSENT || (this.contexts[ngram] === context && this.words[ngram] === word)) return slot;
    }
  }

  find(context: number, word: number): number {
    return this.#slots[this.#slotOf(context, word)] - 1;
  }

  findOrAdd(context: number, word: number): number {
    const slot = this.#slotOf(context, word);
    if (this.#slots[slot] === 0) {
      this.contexts[this.size] = context;
      this.words[this.size] = word;
      this.#slots[slot] = ++this.size;
    }
    return this.#slots[slot] - 1;
  }
}
