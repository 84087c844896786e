function addProduct(sum: v128, a: usize, b: usize): v128 {
  return f32x4.add(sum, f32x4.mul(v128.load(a), v128.load(b)));
}

/** The dot product of two arrays of floats, whose size in bytes is a multiple of 64. */
export function dot(a: usize, b: usize, bytes: usize): f32 {
  // Four sums, so that each addition need not wait for the one before.
  let first = f32x4.splat(0);
  let second = first;
  let third = first;
  let fourth = first;
  for (let at: usize = 0; at < bytes; at += 64) {
    first = addProduct(first, a + at, b + at);
    second = addProduct(second, a + at + 16, b + at + 16);
    third = addProduct(third, a + at + 32, b + at + 32);
    fourth = addProduct(fourth, a + at + 48, b + at + 48);
  }
  const lanes = f32x4.add(f32x4.add(first, second), f32x4.add(third, fourth));
  const halves = f32x4.add(lanes, v128.shuffle<f32>(lanes, lanes, 2, 3, 0, 1));
  return f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1);
}

/** Scales such an array to unit length. Zeros stay zeros. */
export function normalize(vector: usize, bytes: usize): void {
  const squared = dot(vector, vector, bytes);
  const factor = f32x4.splat(squared > 0 ? 1 / sqrt(squared) : 0);
  for (let at: usize = 0; at < bytes; at += 16) v128.store(vector + at, f32x4.mul(factor, v128.load(vector + at)));
}
