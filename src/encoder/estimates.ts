// Stand-ins for an encoder's vectors, from its token table. The encoder can read some of the texts, and the table then
// learns from those how this file uses its words.
import { type Bag, BagSums } from '../ml/bag-sums.ts';
import { dot, type Matrix, rowOf, sliceRows } from '../ml/matrix.ts';
import { mean } from '../ml/metrics/scores.ts';
import { Random } from '../ml/random.ts';
import { Tally } from '../ml/tally.ts';
import type { Bags } from '../text/bags.ts';
import type { TokenTable } from './token-table.ts';

const FITTING = { noise: 2, passes: 3, commonFrom: 30, pairFreedom: 0.4 };
/** Two tokens in a row get a vector of their own once this many of the texts that were read have them. */
const PAIRS = { fewestTexts: 2, most: 40_000 };
const MOST_KEPT_BACK = 200;

function randomSigns(): Float32Array {
  const random = new Random(0);
  return new Float32Array(1 << 16).map(() => (random.next() < 0.5 ? -1 : 1));
}

export class Estimates {
  readonly #table: TokenTable;
  /** The tokens that the texts use. The bags hold places in this list, since few texts use much of the table. */
  readonly #tokens: Int32Array;
  readonly #bags: Bags;
  #made?: BagSums;
  #cosinesTo?: (vector: Float32Array) => Float32Array;
  #featureOfPair = new Map<number, number>();
  /** The usual cosine of a direction to the true vector. */
  #likeness = 1;
  readonly #signs = randomSigns();

  constructor(table: TokenTable, bags: Bags) {
    this.#table = table;
    const places = new Int32Array(table.tokens);
    for (const token of bags.ids) places[token] = 1;
    this.#tokens = places.map((_, token) => token).filter((token) => places[token] > 0);
    for (const [place, token] of this.#tokens.entries()) places[token] = place;
    this.#bags = { starts: bags.starts, ids: bags.ids.map((token) => places[token]) };
  }

  get width(): number {
    return this.#table.width;
  }

  /** The table has nothing to go on, so only the encoder can place this text. */
  isBlank(text: number): boolean {
    return this.#bags.starts[text] === this.#bags.starts[text + 1];
  }

  /** A unit vector, which the next call overwrites. */
  directionOf(text: number): Float32Array {
    return this.#sums.directionOf(this.#bagOf(text));
  }

  /** Each text's cosine to a unit vector. */
  cosinesTo(vector: Float32Array): Float32Array {
    const { ids, starts } = this.#bags;
    const mostFeatures = (this.#featureOfPair.size > 0 ? 2 : 1) * ids.length;
    this.#cosinesTo ??= this.#sums.cosinesOf(starts.length - 1, (text) => this.#bagOf(text), mostFeatures);
    return this.#cosinesTo(vector);
  }

  /**
   * A text's direction alone would be closer to its like than its true vector is. So the part that the table cannot
   * know is filled with random signs, which are close to nothing.
   */
  writeVector(text: number, into: Float32Array): void {
    const [direction, likeness, signs] = [this.directionOf(text), this.#likeness, this.#signs];
    const rest = Math.sqrt((1 - likeness ** 2) / into.length);
    const start = (Math.imul(text, 0x9e3779b1) >>> 0) % (signs.length - into.length);
    for (let i = 0; i < into.length; i++) into[i] = likeness * direction[i] + rest * signs[start + i];
  }

  /** Learns afresh from these texts' true vectors. The first few are kept back as a test, so they must be a fair sample. */
  learn(texts: readonly number[], vectors: Matrix): void {
    const tested = texts.slice(0, Math.min(MOST_KEPT_BACK, texts.length >> 3));
    this.#fit(texts.slice(tested.length), sliceRows(vectors, tested.length, vectors.rows));
    const cosines = tested.map((text, place) => dot(this.directionOf(text), rowOf(vectors, place)));
    this.#likeness = tested.length > 0 ? Math.min(1, mean(cosines)) : 1;
  }

  #fit(texts: readonly number[], vectors: Matrix): void {
    const pairs = new Tally<number>();
    for (const text of texts) for (const pair of new Set(this.#pairsOf(text))) pairs.add(pair);
    const common = pairs.ranked().filter((pair) => pairs.of(pair) >= PAIRS.fewestTexts);
    const tokens = this.#tokens.length;
    this.#featureOfPair = new Map(common.slice(0, PAIRS.most).map((pair, place) => [pair, tokens + place]));
    this.#made = undefined;
    this.#cosinesTo = undefined;
    const bags = texts.map((text) => this.#bagOf(text));
    const freedom = freedomAmong(bags, this.#sums.table.rows, FITTING.commonFrom).map((each, feature) =>
      feature < tokens ? each : FITTING.pairFreedom * each,
    );
    this.#sums.fit(bags, vectors, { ...FITTING, freedom });
  }

  get #sums(): BagSums {
    if (!this.#made) {
      this.#made = new BagSums(this.#tokens.length + this.#featureOfPair.size, this.#table.width);
      this.#table.copyTo(this.#made.table, this.#tokens);
    }
    return this.#made;
  }

  /** Each two tokens in a row, as one number. */
  #pairsOf(text: number): number[] {
    const { ids, starts } = this.#bags;
    const pairs: number[] = [];
    for (let at = starts[text] + 1; at < starts[text + 1]; at++)
      pairs.push(ids[at - 1] * this.#tokens.length + ids[at]);
    return pairs;
  }

  #bagOf(text: number): Bag {
    const { ids, starts } = this.#bags;
    const bag: number[] = [];
    for (let at = starts[text]; at < starts[text + 1]; at++) bag.push(ids[at]);
    if (this.#featureOfPair.size === 0) return bag;
    for (const pair of this.#pairsOf(text)) {
      const feature = this.#featureOfPair.get(pair);
      if (feature !== undefined) bag.push(feature);
    }
    return bag;
  }
}

/** A feature that many bags have is well known already, and moving it would upset them all. */
export function freedomAmong(bags: readonly Bag[], features: number, commonFrom: number): Float32Array {
  const counts = new Float32Array(features);
  for (const bag of bags) for (let at = 0; at < bag.length; at++) counts[bag[at]]++;
  return counts.map((count) => commonFrom / (commonFrom + count));
}
