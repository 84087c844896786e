// A small network: dropout, linear, ReLU, dropout, linear, log-softmax. It is trained on the negative
// log-likelihood with Adam (Kingma and Ba, 2015) and dropout (Srivastava et al., 2014).

import { dotProducts } from './dot-products.ts';
import { softmax } from './linear-model.ts';
import { addScaled, createMatrix, dot, type Matrix, rowOf, sliceRows, takeRows } from './matrix.ts';
import { Random, range } from './random.ts';

const ADAM = { first: 0.9, second: 0.999, epsilon: 1e-8 };
const ROWS_PER_PRODUCT = 1024;

/** The last column of each layer is its bias. */
export interface Mlp {
  hidden: Matrix;
  output: Matrix;
}

export interface MlpOptions {
  /** Default 2. */
  classes?: number;
  hiddenUnits: number;
  inputDropout: number;
  hiddenDropout: number;
  learningRate: number;
  batchSize: number;
  epochs: number;
  sampleWeights?: ArrayLike<number>;
}

/** A copy with a column of ones for the bias. With `dropout`, that share of the values is zeroed and the rest scaled up. */
function withOnes({ data, rows, columns }: Matrix, dropout = 0, random?: Random): Matrix {
  const padded = createMatrix(rows, columns + 1);
  for (let row = 0; row < rows; row++) {
    for (let i = 0; i < columns; i++) {
      if (!random || random.next() >= dropout)
        padded.data[row * (columns + 1) + i] = data[row * columns + i] / (1 - dropout);
    }
    padded.data[row * (columns + 1) + columns] = 1;
  }
  return padded;
}

function transpose({ data, rows, columns }: Matrix): Matrix {
  const turned = createMatrix(columns, rows);
  for (let row = 0; row < rows; row++)
    for (let i = 0; i < columns; i++) turned.data[i * rows + row] = data[row * columns + i];
  return turned;
}

async function hiddenUnitsOf(inputs: Matrix, hidden: Matrix): Promise<Matrix> {
  const units = await dotProducts(inputs, hidden);
  for (let i = 0; i < units.data.length; i++) if (units.data[i] < 0) units.data[i] = 0;
  return units;
}

const scoresOf = (output: Matrix, units: Float32Array): number[] =>
  range(output.rows).map((label) => dot(rowOf(output, label), units));

/** Each row's score for each class, before the softmax. */
export async function mlpScores({ hidden, output }: Mlp, features: Matrix): Promise<number[][]> {
  const scores: number[][] = [];
  for (let start = 0; start < features.rows; start += ROWS_PER_PRODUCT) {
    const block = sliceRows(features, start, start + ROWS_PER_PRODUCT);
    // A lone row would be multiplied by another kernel, and differ in its last bits.
    const inputs = withOnes(block.rows === 1 ? takeRows(block, [0, 0]) : block);
    const units = withOnes(await hiddenUnitsOf(inputs, hidden));
    for (let row = 0; row < block.rows; row++) scores.push(scoresOf(output, rowOf(units, row)));
  }
  return scores;
}

/** For two classes, each row's log-odds of the second. */
export const mlpLogOdds = async (network: Mlp, features: Matrix): Promise<number[]> =>
  (await mlpScores(network, features)).map(([first, second]) => second - first);

/** PyTorch's default: uniform within 1 / √inputs. */
function randomLayer(units: number, inputs: number, random: Random): Matrix {
  const layer = createMatrix(units, inputs + 1);
  layer.data.set(layer.data.map(() => (2 * random.next() - 1) / Math.sqrt(inputs)));
  return layer;
}

function adam({ data }: Matrix, learningRate: number): (gradient: Matrix) => void {
  const [first, second] = [new Float32Array(data.length), new Float32Array(data.length)];
  let steps = 0;
  return ({ data: gradient }) => {
    steps++;
    const rate = (learningRate * Math.sqrt(1 - ADAM.second ** steps)) / (1 - ADAM.first ** steps);
    for (let i = 0; i < data.length; i++) {
      first[i] = ADAM.first * first[i] + (1 - ADAM.first) * gradient[i];
      second[i] = ADAM.second * second[i] + (1 - ADAM.second) * gradient[i] * gradient[i];
      data[i] -= (rate * first[i]) / (Math.sqrt(second[i]) + ADAM.epsilon);
    }
  };
}

/** Yields a copy of the network after each epoch, for the caller to choose among. */
export async function* trainMlp(
  features: Matrix,
  truth: readonly (number | boolean)[],
  options: MlpOptions,
): AsyncGenerator<Mlp> {
  const {
    classes = 2,
    hiddenUnits,
    inputDropout,
    hiddenDropout,
    learningRate,
    batchSize,
    epochs,
    sampleWeights,
  } = options;
  const random = new Random(0);
  const [hidden, output] = [
    randomLayer(hiddenUnits, features.columns, random),
    randomLayer(classes, hiddenUnits, random),
  ];
  const [stepHidden, stepOutput] = [adam(hidden, learningRate), adam(output, learningRate)];
  for (let epoch = 0; epoch < epochs; epoch++) {
    const order = random.shuffle(range(features.rows));
    for (let start = 0; start < order.length; start += batchSize) {
      const batch = order.slice(start, start + batchSize);
      const inputs = withOnes(takeRows(features, batch), inputDropout, random);
      const units = withOnes(await hiddenUnitsOf(inputs, hidden), hiddenDropout, random);
      const outputGradient = createMatrix(classes, hiddenUnits + 1);
      const unitGradients = createMatrix(hiddenUnits, batch.length);
      for (const [row, item] of batch.entries()) {
        const active = rowOf(units, row);
        const weight = (sampleWeights?.[item] ?? 1) / batch.length;
        for (const [label, chance] of softmax(scoresOf(output, active)).entries()) {
          const error = weight * (chance - Number(label === Number(truth[item])));
          addScaled(rowOf(outputGradient, label), active, error);
          const pulls = rowOf(output, label);
          for (let unit = 0; unit < hiddenUnits; unit++)
            if (active[unit] !== 0)
              unitGradients.data[unit * batch.length + row] += (error * pulls[unit]) / (1 - hiddenDropout);
        }
      }
      stepHidden(await dotProducts(unitGradients, transpose(inputs)));
      stepOutput(outputGradient);
    }
    yield structuredClone({ hidden, output });
  }
}
