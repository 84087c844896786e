import { addScaled, createMatrix, type Matrix, rowOf } from '../src/ml/matrix.ts';
import { type MlpOptions, trainMlp } from '../src/ml/mlp.ts';
import { packMatrix, unpackMatrix } from '../src/ml/packed-matrix.ts';
import { fitScaling, type Head, scaled, toHead } from '../src/nlp/head.ts';

const NETWORK = {
  hiddenUnits: 256,
  inputDropout: 0.3,
  hiddenDropout: 0.5,
  learningRate: 5e-4,
  batchSize: 128,
  epochs: 14,
};
/** The weights of the last epochs are averaged (Izmailov et al., "Averaging weights leads to wider optima", 2018). */
const AVERAGED_EPOCHS = 8;

export async function fitHead(
  vectors: Matrix,
  truth: readonly (number | boolean)[],
  { classes = 2, sampleWeights }: Pick<MlpOptions, 'classes' | 'sampleWeights'>,
): Promise<Head> {
  const scaling = fitScaling(vectors);
  const { hiddenUnits, epochs } = NETWORK;
  const average = {
    hidden: createMatrix(hiddenUnits, vectors.columns + 1),
    output: createMatrix(classes, hiddenUnits + 1),
  };
  let epoch = 0;
  for await (const { hidden, output } of trainMlp(scaled(vectors, scaling), truth, {
    ...NETWORK,
    classes,
    sampleWeights,
  })) {
    if (epochs - epoch++ > AVERAGED_EPOCHS) continue;
    addScaled(average.hidden.data, hidden.data, 1 / AVERAGED_EPOCHS);
    addScaled(average.output.data, output.data, 1 / AVERAGED_EPOCHS);
  }
  return toHead(scaling, average);
}

/** The head with one class's log-odds raised. */
export function shifted(head: Head, label: number, logOdds: number): Head {
  const output = unpackMatrix(head.output);
  rowOf(output, label)[output.columns - 1] += logOdds;
  return { ...head, output: packMatrix(output) };
}
