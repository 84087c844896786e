/** Rows of equal length, end to end in one typed array. */
export interface Matrix {
  data: Float32Array;
  rows: number;
  columns: number;
}

export function createMatrix(rows: number, columns: number): Matrix {
  return { data: new Float32Array(rows * columns), rows, columns };
}

/** A view of one row: writing to it changes the matrix. */
export function rowOf({ data, columns }: Matrix, row: number): Float32Array {
  return data.subarray(row * columns, (row + 1) * columns);
}

/** A view of the rows from `start` up to `end`. */
export function sliceRows({ data, rows, columns }: Matrix, start: number, end: number): Matrix {
  const stop = Math.min(end, rows);
  return { data: data.subarray(start * columns, stop * columns), rows: stop - start, columns };
}

export function takeRows(matrix: Matrix, rows: ArrayLike<number>): Matrix {
  const selected = createMatrix(rows.length, matrix.columns);
  for (let i = 0; i < rows.length; i++) selected.data.set(rowOf(matrix, rows[i]), i * matrix.columns);
  return selected;
}

export function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

export function squaredDistance(a: Matrix, rowA: number, b: Matrix, rowB: number): number {
  const { columns } = a;
  let sum = 0;
  for (let i = 0; i < columns; i++) {
    const difference = a.data[rowA * columns + i] - b.data[rowB * columns + i];
    sum += difference * difference;
  }
  return sum;
}

/** target += weight × source */
export function addScaled(target: Float32Array, source: Float32Array, weight: number): void {
  for (let i = 0; i < target.length; i++) target[i] += weight * source[i];
}

/** Scales a vector to unit length, in place. A zero vector stays zero. */
export function normalize(vector: Float32Array): Float32Array {
  const length = Math.sqrt(dot(vector, vector));
  if (length > 0) for (let i = 0; i < vector.length; i++) vector[i] /= length;
  return vector;
}

export function normalizeRows(matrix: Matrix): Matrix {
  for (let row = 0; row < matrix.rows; row++) normalize(rowOf(matrix, row));
  return matrix;
}

/** The sum of the rows with each label. Negative labels are left out. */
export function sumByLabel(matrix: Matrix, labels: ArrayLike<number>, labelCount: number): Matrix {
  const { data, columns } = matrix;
  const sums = createMatrix(labelCount, columns);
  for (let row = 0; row < matrix.rows; row++) {
    if (labels[row] < 0) continue;
    const target = labels[row] * columns;
    for (let i = 0; i < columns; i++) sums.data[target + i] += data[row * columns + i];
  }
  return sums;
}

export function meanRow(matrix: Matrix): Float32Array {
  return sumByLabel(matrix, new Int32Array(matrix.rows), 1).data.map((sum) => sum / (matrix.rows || 1));
}

/** The unit direction of each row as seen from `origin`. */
export function directionsFrom(origin: Float32Array, matrix: Matrix): Matrix {
  const moved = { ...matrix, data: matrix.data.slice() };
  for (let row = 0; row < moved.rows; row++) addScaled(rowOf(moved, row), origin, -1);
  return normalizeRows(moved);
}

/** The sum of each group's rows. A row may be in several groups. */
export function sumByGroup(matrix: Matrix, groups: readonly (readonly number[])[]): Matrix {
  const sums = createMatrix(groups.length, matrix.columns);
  for (const [group, rows] of groups.entries())
    for (const row of rows) addScaled(rowOf(sums, group), rowOf(matrix, row), 1);
  return sums;
}

export function stackRows(top: Matrix, bottom: Matrix): Matrix {
  const both = createMatrix(top.rows + bottom.rows, top.columns || bottom.columns);
  both.data.set(top.data);
  both.data.set(bottom.data, top.data.length);
  return both;
}

/** Matrices with the same rows, joined row by row. */
export function sideBySide(parts: readonly Matrix[]): Matrix {
  const joined = createMatrix(
    parts[0].rows,
    parts.reduce((sum, { columns }) => sum + columns, 0),
  );
  let left = 0;
  for (const part of parts) {
    for (let row = 0; row < part.rows; row++) rowOf(joined, row).set(rowOf(part, row), left);
    left += part.columns;
  }
  return joined;
}
