/** A seeded generator: Marsaglia's xorshift ("Xorshift RNGs", 2003). */
export class Random {
  #state: number;

  constructor(seed: number) {
    // Small seeds would start with small numbers, and zero would never leave zero.
    this.#state = Math.imul(seed + 1, 0x9e3779b1) | 0 || 1;
    for (let i = 0; i < 8; i++) this.next();
  }

  /** Uniform in [0, 1). */
  next(): number {
    let state = this.#state;
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    this.#state = state;
    return (state >>> 0) / 2 ** 32;
  }

  /** A whole number from 0 up to, but not including, `limit`. */
  below(limit: number): number {
    return Math.floor(this.next() * limit);
  }

  /** An index drawn in proportion to its weight. */
  weighted(weights: ArrayLike<number>): number {
    let total = 0;
    for (let i = 0; i < weights.length; i++) total += weights[i];
    let remaining = this.next() * total;
    for (let i = 0; i < weights.length; i++) {
      remaining -= weights[i];
      if (remaining < 0) return i;
    }
    return weights.length - 1;
  }

  shuffle<T>(items: T[]): T[] {
    for (let i = items.length - 1; i > 0; i--) {
      const other = this.below(i + 1);
      [items[i], items[other]] = [items[other], items[i]];
    }
    return items;
  }

  /** Up to `size` distinct indexes below `count`, in order. */
  sample(count: number, size: number): number[] {
    const all = range(count);
    if (size >= count) return all;
    return this.shuffle(all)
      .slice(0, size)
      .sort((a, b) => a - b);
  }
}

export function range(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}
