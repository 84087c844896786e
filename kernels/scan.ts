/** A bit for each of four values that is above its own bar or the common one. */
function bitsAbove(values: usize, bars: usize, common: v128, at: i32): i32 {
  const offset = usize(at) << 2;
  return i32x4.bitmask(f32x4.gt(v128.load(values + offset), f32x4.pmin(common, v128.load(bars + offset))));
}

/**
 * The first place from `from` whose value is above its own bar or the common one; `end` or more if there is none
 * before `end`. It may read seven places past `end`.
 */
export function nextAbove(values: usize, bars: usize, commonBar: f32, from: i32, end: i32): i32 {
  const common = f32x4.splat(commonBar);
  for (let at = from; at < end; at += 8) {
    const bits = bitsAbove(values, bars, common, at) | (bitsAbove(values, bars, common, at + 4) << 4);
    if (bits !== 0) return at + ctz(bits);
  }
  return end;
}
