/**
 * previous = gain × (matrix × current − centre × current) − previous, for eight vectors at once, stored point by point.
 * The matrix is sparse: row i holds `values` at `targets`, from starts[i] up to starts[i + 1].
 */
export function chebyshevStep(
  starts: usize,
  targets: usize,
  values: usize,
  current: usize,
  previous: usize,
  points: usize,
  centre: f32,
  gain: f32,
): void {
  for (let point: usize = 0; point < points; point++) {
    let low = f32x4.mul(f32x4.splat(-centre), v128.load(current + (point << 5)));
    let high = f32x4.mul(f32x4.splat(-centre), v128.load(current + (point << 5), 16));
    const end = load<usize>(starts + (point << 2), 4);
    for (let entry = load<usize>(starts + (point << 2)); entry < end; entry++) {
      const value = v128.load32_splat(values + (entry << 2));
      const other = current + (load<usize>(targets + (entry << 2)) << 5);
      low = f32x4.add(low, f32x4.mul(value, v128.load(other)));
      high = f32x4.add(high, f32x4.mul(value, v128.load(other, 16)));
    }
    const own = previous + (point << 5);
    v128.store(own, f32x4.sub(f32x4.mul(f32x4.splat(gain), low), v128.load(own)));
    v128.store(own, f32x4.sub(f32x4.mul(f32x4.splat(gain), high), v128.load(own, 16)), 16);
  }
}
