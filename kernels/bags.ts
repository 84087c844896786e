// A bag is `size` features, each a row of `table`, with a weight for each. A row's bytes are a multiple of 64.

function addRow(target: usize, source: usize, weight: f32, bytes: usize): void {
  const factor = f32x4.splat(weight);
  for (let at: usize = 0; at < bytes; at += 16)
    v128.store(target + at, f32x4.add(v128.load(target + at), f32x4.mul(factor, v128.load(source + at))));
}

/** Writes the weighted sum of the bag's rows to `sum`. */
export function sumRows(table: usize, features: usize, weights: usize, size: usize, sum: usize, bytes: usize): void {
  // A cache line of the sum at a time, which stays in registers.
  for (let line: usize = 0; line < bytes; line += 64) {
    let first = f32x4.splat(0);
    let second = first;
    let third = first;
    let fourth = first;
    for (let at: usize = 0; at < size << 2; at += 4) {
      const row = table + usize(load<u32>(features + at)) * bytes + line;
      const weight = v128.load32_splat(weights + at);
      first = f32x4.add(first, f32x4.mul(weight, v128.load(row)));
      second = f32x4.add(second, f32x4.mul(weight, v128.load(row, 16)));
      third = f32x4.add(third, f32x4.mul(weight, v128.load(row, 32)));
      fourth = f32x4.add(fourth, f32x4.mul(weight, v128.load(row, 48)));
    }
    v128.store(sum + line, first);
    v128.store(sum + line, second, 16);
    v128.store(sum + line, third, 32);
    v128.store(sum + line, fourth, 48);
  }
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
