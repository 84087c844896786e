// How far down a query's shortlist the encoder reads. Where the estimates have put the best texts near the top, the rest
// is not needed.
import { placesOfLargest } from '../../ml/quantile.ts';

/** It reads so many texts more than are wanted, and then on until it has gone so many times as deep as the best were found. */
const READING = { spareAtFirst: 50, timesAsDeep: 4, fewestWanted: 10 };

interface Listed {
  text: number;
  /** Its estimated closeness and its bonus. */
  merit: number;
  bonus: number;
}

export class Shortlist {
  readonly #listed: readonly Listed[];
  readonly #wanted: number;
  #depth: number;

  /** The likeliest come first. */
  constructor(listed: readonly Listed[], wanted: number) {
    this.#listed = listed;
    this.#wanted = Math.max(wanted, READING.fewestWanted);
    this.#depth = this.#withTies(this.#wanted + READING.spareAtFirst);
  }

  get toRead(): number[] {
    return this.#listed.slice(0, this.#depth).map(({ text }) => text);
  }

  /** Takes the true closeness of the texts that were to be read. False if they are enough. */
  deepen(closenessOf: (text: number) => number): boolean {
    const merits = Float32Array.from(
      this.#listed.slice(0, this.#depth),
      ({ text, bonus }) => closenessOf(text) + bonus,
    );
    const deepest = placesOfLargest(merits, this.#wanted).reduce((most, place) => Math.max(most, place), 0);
    const depth = this.#withTies(READING.timesAsDeep * this.#withTies(deepest + 1));
    if (depth <= this.#depth) return false;
    this.#depth = depth;
    return true;
  }

  /** Equals are read together, so that the order of the rows does not matter. */
  #withTies(depth: number): number {
    const listed = this.#listed;
    let end = Math.min(depth, listed.length);
    while (end < listed.length && listed[end].merit === listed[end - 1].merit) end++;
    return end;
  }
}
