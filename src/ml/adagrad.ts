// Gradient descent with a step size for each weight (Duchi, Hazan and Singer, "Adaptive subgradient methods", 2011).
import { addRow, type MixedRow } from './linear-model.ts';

/** What the sums of squares start from, which keeps a rare feature's first steps small. */
const FIRST_SUM = 0.1;

/** Learns the weights of one linear score, which end in a bias. */
export class AdaGrad {
  readonly weights: Float32Array;
  readonly #slopes: Float32Array;
  readonly #sums: Float32Array;
  readonly #rate: number;
  #rows: MixedRow[] = [];

  constructor(width: number, rate: number) {
    this.weights = new Float32Array(width + 1);
    this.#slopes = new Float32Array(width + 1);
    this.#sums = new Float32Array(width + 1).fill(FIRST_SUM);
    this.#rate = rate;
  }

  addSlope(row: MixedRow, amount: number): void {
    addRow(this.#slopes, row, amount);
    this.#slopes[this.#slopes.length - 1] += amount;
    this.#rows.push(row);
  }

  /** Only the weights that the rows reach are visited. */
  step(): void {
    for (const { dense, indexes } of this.#rows) {
      for (let place = 0; place < dense.length; place++) this.#move(place);
      for (const index of indexes) this.#move(dense.length + index);
    }
    this.#move(this.weights.length - 1);
    this.#rows = [];
  }

  #move(place: number): void {
    const slope = this.#slopes[place];
    if (slope === 0) return;
    this.#sums[place] += slope ** 2;
    this.weights[place] -= (this.#rate * slope) / Math.sqrt(this.#sums[place]);
    this.#slopes[place] = 0;
  }
}
