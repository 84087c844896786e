// A vector for a bag of features, as the sum of a row for each.
import { type Kernels, openKernels } from './kernels.ts';
import { addScaled, createMatrix, type Matrix, rowOf } from './matrix.ts';
import { Random, range } from './random.ts';

/** Features, which may repeat. */
export type Bag = ArrayLike<number>;

export interface Fitting {
  /** How far from its sum a bag's direction may be left, against how far a row may move. */
  noise: number;
  /** For each feature, how freely its row moves. */
  freedom: ArrayLike<number>;
  passes: number;
}

export class BagSums {
  /** A row for each feature. */
  readonly table: Matrix;
  readonly #kernels: Kernels;
  readonly #bag: { features: Int32Array; weights: Float32Array; sum: Float32Array };
  readonly #counts: Int32Array;

  /** The rows start at zero. `width` is a multiple of 16. */
  constructor(features: number, width: number) {
    const { kernels, arrays, spare } = openKernels(
      { features: new Int32Array(features), weights: new Float32Array(features), sum: new Float32Array(width) },
      features * width,
    );
    this.table = { data: spare, rows: features, columns: width };
    this.#kernels = kernels;
    this.#bag = arrays;
    this.#counts = new Int32Array(features);
  }

  lengthOf(bag: Bag): number {
    this.#sumOf(bag);
    return this.#lengthOfSum();
  }

  /**
   * Gives each bag's cosine to any unit vector, at the cost of one number for each of its features. `mostFeatures`
   * bounds those of all the bags together.
   */
  cosinesOf(
    count: number,
    bagAt: (index: number) => Bag,
    mostFeatures: number,
  ): (vector: Float32Array) => Float32Array {
    const [features, weights] = [new Int32Array(mostFeatures), new Float32Array(mostFeatures)];
    const starts = new Int32Array(count + 1);
    const { sum } = this.#bag;
    for (let index = 0; index < count; index++) {
      const size = this.#load(bagAt(index));
      this.#run('sumRows', size);
      const length = this.#lengthOfSum() || 1;
      for (let at = 0; at < size; at++) {
        features[starts[index] + at] = this.#bag.features[at];
        weights[starts[index] + at] = this.#bag.weights[at] / length;
      }
      starts[index + 1] = starts[index] + size;
    }
    return (vector) => {
      sum.set(vector);
      const start = this.table.data.byteOffset;
      const products = new Float32Array(this.table.rows).map((_, feature) =>
        this.#kernels.dot(start + feature * sum.byteLength, sum.byteOffset, sum.byteLength),
      );
      const cosines = new Float32Array(count);
      for (let index = 0; index < count; index++)
        for (let at = starts[index]; at < starts[index + 1]; at++)
          cosines[index] += weights[at] * products[features[at]];
      return cosines;
    };
  }

  /** The unit vector along the sum. The next call overwrites it. */
  directionOf(bag: Bag): Float32Array {
    const sum = this.#sumOf(bag);
    this.#kernels.normalize(sum.byteOffset, sum.byteLength);
    return sum;
  }

  /**
   * Moves the rows so that each bag's sum points along its unit target. It is ridge regression, solved a bag at a time
   * (Shalev-Shwartz and Zhang, "Stochastic dual coordinate ascent methods", 2013).
   */
  fit(bags: readonly Bag[], targets: Matrix, { noise, freedom, passes }: Fitting): void {
    const { features, weights, sum } = this.#bag;
    const lengths = bags.map((bag) => this.lengthOf(bag));
    const [duals, random] = [createMatrix(bags.length, sum.length), new Random(0)];
    for (const _ of range(passes)) {
      for (const index of random.shuffle(range(bags.length))) {
        const size = this.#load(bags[index]);
        this.#run('sumRows', size);
        const slack = noise * lengths[index] ** 2;
        let stiffness = slack;
        for (let at = 0; at < size; at++) {
          stiffness += freedom[features[at]] * weights[at] ** 2;
          weights[at] *= freedom[features[at]];
        }
        const [target, dual, length] = [rowOf(targets, index), rowOf(duals, index), lengths[index]];
        for (let i = 0; i < sum.length; i++) sum[i] = (length * target[i] - sum[i] - slack * dual[i]) / stiffness;
        addScaled(dual, sum, 1);
        this.#run('moveRows', size);
      }
    }
  }

  #lengthOfSum(): number {
    const { byteOffset, byteLength } = this.#bag.sum;
    return Math.sqrt(this.#kernels.dot(byteOffset, byteOffset, byteLength));
  }

  #sumOf(bag: Bag): Float32Array {
    this.#run('sumRows', this.#load(bag));
    return this.#bag.sum;
  }

  /** Gives the number of distinct features. A repeat adds less than the first. */
  #load(bag: Bag): number {
    const { features, weights } = this.#bag;
    const counts = this.#counts;
    let size = 0;
    for (let at = 0; at < bag.length; at++) if (counts[bag[at]]++ === 0) features[size++] = bag[at];
    for (let at = 0; at < size; at++) {
      weights[at] = Math.sqrt(counts[features[at]]);
      counts[features[at]] = 0;
    }
    return size;
  }

  #run(kernel: 'sumRows' | 'moveRows', size: number): void {
    const { features, weights, sum } = this.#bag;
    const table = this.table.data.byteOffset;
    this.#kernels[kernel](table, features.byteOffset, weights.byteOffset, size, sum.byteOffset, sum.byteLength);
  }
}
