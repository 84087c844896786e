/** Rows of equal length, end to end in one typed array. */
export interface Matrix {
  data: Float32Array;
  rows: number;
  columns: number;
}

/** Rows that are worked out as they are asked for, since a large file's would not fit in memory. */
export interface ComputedRows {
  rows: number;
  columns: number;
  writeRow(row: number, into: Float32Array): void;
}

export type Vectors = Matrix | ComputedRows;

/** Computed rows are kept in memory up to this many numbers. Past it, a mean is taken from some of them. */
const MOST_IN_MEMORY = 50e6;
const ROWS_FOR_A_MEAN = 50_000;

export function createMatrix(rows: number, columns: number): Matrix {
  return { data: new Float32Array(rows * columns), rows, columns };
}

/** A view of one row: writing to it changes the matrix. */
export function rowOf({ data, columns }: Matrix, row: number): Float32Array {
  return data.subarray(row * columns, (row + 1) * columns);
}

export function writeRow(vectors: Vectors, row: number, into: Float32Array): void {
  if ('data' in vectors) into.set(rowOf(vectors, row));
  else vectors.writeRow(row, into);
}

/** One row, to be read and not changed. */
export const vectorAt = (vectors: Vectors, row: number): Float32Array =>
  'data' in vectors ? rowOf(vectors, row) : takeRows(vectors, [row]).data;

/** The rows from `start` up to `end`. Of a matrix, it is a view. */
export function sliceRows(vectors: Vectors, start: number, end: number): Matrix {
  const { columns } = vectors;
  const rows = Math.min(end, vectors.rows) - start;
  if ('data' in vectors)
    return { data: vectors.data.subarray(start * columns, (start + rows) * columns), rows, columns };
  return takeRows(
    vectors,
    new Int32Array(rows).map((_, place) => start + place),
  );
}

export function takeRows(vectors: Vectors, rows: ArrayLike<number>): Matrix {
  const selected = createMatrix(rows.length, vectors.columns);
  for (let i = 0; i < rows.length; i++) writeRow(vectors, rows[i], rowOf(selected, i));
  return selected;
}

export const inMemoryIfSmall = (vectors: Vectors, most = MOST_IN_MEMORY): Vectors =>
  vectors.rows * vectors.columns <= most ? sliceRows(vectors, 0, vectors.rows) : vectors;

/** As `takeRows`, for any number of them. */
export const someRows = (vectors: Vectors, rows: ArrayLike<number>): Vectors =>
  inMemoryIfSmall({
    rows: rows.length,
    columns: vectors.columns,
    writeRow: (place, into) => writeRow(vectors, rows[place], into),
  });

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

function someOf(vectors: ComputedRows): Matrix {
  const count = Math.min(vectors.rows, ROWS_FOR_A_MEAN);
  return takeRows(
    vectors,
    new Int32Array(count).map((_, place) => (place * vectors.rows) / count),
  );
}

export function meanRow(vectors: Vectors): Float32Array {
  const matrix = 'data' in vectors ? vectors : someOf(vectors);
  return sumByLabel(matrix, new Int32Array(matrix.rows), 1).data.map((sum) => sum / (matrix.rows || 1));
}

const seenFrom = (origin: Float32Array, vectors: Vectors): ComputedRows => ({
  rows: vectors.rows,
  columns: vectors.columns,
  writeRow(row, into) {
    writeRow(vectors, row, into);
    addScaled(into, origin, -1);
    normalize(into);
  },
});

/** The unit direction of each row as seen from `origin`. */
export const directionsFrom = (origin: Float32Array, matrix: Matrix): Matrix =>
  sliceRows(seenFrom(origin, matrix), 0, matrix.rows);

/** As `directionsFrom`, for any number of rows. */
export const allDirectionsFrom = (origin: Float32Array, vectors: Vectors): Vectors =>
  inMemoryIfSmall(seenFrom(origin, vectors));

/** The sum of each group's rows. A row may be in several groups. */
export function sumByGroup(vectors: Vectors, groups: readonly (readonly number[])[]): Matrix {
  const [sums, vector] = [createMatrix(groups.length, vectors.columns), new Float32Array(vectors.columns)];
  for (const [group, rows] of groups.entries()) {
    const sum = rowOf(sums, group);
    for (const row of rows) {
      writeRow(vectors, row, vector);
      addScaled(sum, vector, 1);
    }
  }
  return sums;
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
