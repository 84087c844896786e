/** Counts of things. */
export class Tally<T> extends Map<T, number> {
  static from<T>(items: Iterable<T>): Tally<T> {
    const tally = new Tally<T>();
    for (const item of items) tally.add(item);
    return tally;
  }

  add(item: T, weight = 1): void {
    this.set(item, (this.get(item) ?? 0) + weight);
  }

  of(item: T): number {
    return this.get(item) ?? 0;
  }

  /** Commonest first; of equals, the first added. */
  ranked(): T[] {
    return [...this].sort((a, b) => b[1] - a[1]).map(([item]) => item);
  }
}
