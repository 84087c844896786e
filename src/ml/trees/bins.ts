// Feature values as bins, so that finding a split is a pass over a histogram. Zeros are not stored, which keeps a
// bag of words as cheap as its words.

/** A row's values: all of them, or only those that are not zero. */
export type FeatureRow = ArrayLike<number> | { indexes: ArrayLike<number>; values: ArrayLike<number> };

export interface BinnedRows {
  rows: number;
  /** Row r's bins are `entries` from rowStarts[r] up to rowStarts[r + 1], rising. */
  rowStarts: Int32Array;
  entries: Int32Array;
  /** Feature f's bins run from featureStarts[f] up to featureStarts[f + 1], by rising value. */
  featureStarts: number[];
  zeroBins: number[];
  /** The least and the greatest value in each bin. */
  lows: number[];
  highs: number[];
}

/** The first place from `start` up to `end` whose value is at least `value`, or `end`. */
export function lowerBound(sorted: ArrayLike<number>, value: number, start = 0, end = sorted.length): number {
  let [low, high] = [start, end];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function featureValue(row: FeatureRow, feature: number): number {
  if (!('indexes' in row)) return row[feature];
  const place = lowerBound(row.indexes, feature);
  return row.indexes[place] === feature ? row.values[place] : 0;
}

function forEachEntry(row: FeatureRow, visit: (feature: number, value: number) => void): void {
  const values = 'indexes' in row ? row.values : row;
  for (let i = 0; i < values.length; i++) if (values[i] !== 0) visit('indexes' in row ? row.indexes[i] : i, values[i]);
}

/** A feature with no more than `maxBins` distinct values has a bin for each, so its splits are exact. */
export function binRows(rows: readonly FeatureRow[], maxBins: number): BinnedRows {
  const columns: number[][] = [];
  let total = 0;
  for (const row of rows) {
    forEachEntry(row, (feature, value) => {
      columns[feature] ??= [];
      columns[feature].push(value);
      total++;
    });
  }
  const [featureStarts, zeroBins, lows, highs]: number[][] = [[0], [], [], []];
  for (const column of columns) {
    const sorted = Float64Array.from([0, ...(column ?? [])]).sort();
    const perBin = new Set(sorted).size <= maxBins ? 1 : sorted.length / maxBins;
    let filled = Infinity;
    for (const [place, value] of sorted.entries()) {
      const previous = sorted[place - 1];
      if (value !== previous && (filled >= perBin || value === 0 || previous === 0)) {
        if (value === 0) zeroBins.push(lows.length);
        lows.push(value);
        filled = 0;
      }
      highs[lows.length - 1] = value;
      filled++;
    }
    featureStarts.push(lows.length);
  }
  const [rowStarts, entries] = [new Int32Array(rows.length + 1), new Int32Array(total)];
  let next = 0;
  for (const [index, row] of rows.entries()) {
    forEachEntry(row, (feature, value) => {
      entries[next++] = lowerBound(highs, value, featureStarts[feature], featureStarts[feature + 1]);
    });
    rowStarts[index + 1] = next;
  }
  return { rows: rows.length, rowStarts, entries, featureStarts, zeroBins, lows, highs };
}

export function binOf(
  { rowStarts, entries, featureStarts, zeroBins }: BinnedRows,
  row: number,
  feature: number,
): number {
  const place = lowerBound(entries, featureStarts[feature], rowStarts[row], rowStarts[row + 1]);
  return place < rowStarts[row + 1] && entries[place] < featureStarts[feature + 1] ? entries[place] : zeroBins[feature];
}
