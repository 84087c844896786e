// A bag is `size` features, each a row of `table`, with a weight for each. A row's bytes are a multiple of 64.

function addRow(target: usize, source: usize, weight: f32, bytes: usize): void {
  const factor = f32x4.splat(weight);
  for (let at: usize = 0; at < bytes; at += 16)
    v128.store(target + at, f32x4.add(v128.load(target + at), f32x4.mul(factor, v128.load(source + at))));
}

/** Writes the weighted sum of the bag's rows to `sum`. */
export function sumRows(table: usize, features: usize, weights: usize, size: usize, sum: usize, bytes: usize): void {
  memory.fill(sum, 0, bytes);
  for (let at: usize = 0; at < size << 2; at += 4)
    addRow(sum, table + usize(load<u32>(features + at)) * bytes, load<f32>(weights + at), bytes);
}

/** Adds `change`, times its weight, to each of the bag's rows. */
export function moveRows(
  table: usize,
  features: usize,
  weights: usize,
  size: usize,
  change: usize,
  bytes: usize,
): void {
  for (let at: usize = 0; at < size << 2; at += 4)
    addRow(table + usize(load<u32>(features + at)) * bytes, change, load<f32>(weights + at), bytes);
}
