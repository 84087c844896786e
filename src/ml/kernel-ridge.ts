// Saunders, Gammerman and Vovk, "Ridge regression learning algorithm in dual variables", 1998.
import type { Matrix } from './matrix.ts';

/**
 * From the training items' similarities to each other, a function from a query's similarities to them to the weight
 * of each in its prediction. Summing the weights of a class's items gives that class's score, about 0 to 1.
 */
export function kernelRidge(
  { data, rows: size }: Matrix,
  penalty: number,
): (similarities: ArrayLike<number>) => Float64Array {
  // The Cholesky factor of the kernel, with the penalty on its diagonal.
  const lower = new Float64Array(size * size);
  for (let row = 0; row < size; row++) {
    for (let column = 0; column <= row; column++) {
      let rest = data[row * size + column] + (row === column ? penalty : 0);
      for (let k = 0; k < column; k++) rest -= lower[row * size + k] * lower[column * size + k];
      lower[row * size + column] = row === column ? Math.sqrt(rest) : rest / lower[column * size + column];
    }
  }
  return (similarities) => {
    const weights = Float64Array.from(similarities);
    for (let row = 0; row < size; row++) {
      for (let k = 0; k < row; k++) weights[row] -= lower[row * size + k] * weights[k];
      weights[row] /= lower[row * size + row];
    }
    for (let row = size - 1; row >= 0; row--) {
      weights[row] /= lower[row * size + row];
      for (let k = 0; k < row; k++) weights[k] -= lower[row * size + k] * weights[row];
    }
    return weights;
  };
}
