/** Union-find over the numbers below `size`. */
export class DisjointSets {
  readonly #parents: Int32Array;

  constructor(size: number) {
    this.#parents = new Int32Array(size).map((_, index) => index);
  }

  find(item: number): number {
    let current = item;
    while (this.#parents[current] !== current) {
      this.#parents[current] = this.#parents[this.#parents[current]];
      current = this.#parents[current];
    }
    return current;
  }

  /** Moves `item`'s set into `target`'s, whose root stays the root. False if they were one already. */
  join(item: number, target: number): boolean {
    const [from, to] = [this.find(item), this.find(target)];
    this.#parents[from] = to;
    return from !== to;
  }
}
