// UMAP's gradient descent, four edges at a time: each lane of a vector belongs to one edge.
// A point takes 32 bytes, of which five floats are its coordinates.

const NEGATIVE_SAMPLES = 5;
const MAX_STEP: f32 = 4;

function addClipped(sum: v128, force: v128, difference: v128): v128 {
  const step = f32x4.mul(force, difference);
  return f32x4.add(sum, f32x4.pmax(f32x4.pmin(step, f32x4.splat(MAX_STEP)), f32x4.splat(-MAX_STEP)));
}

/** The four floats that lie `offsets` bytes after `start`. */
function gather(start: usize, offsets: v128): v128 {
  let lanes = v128.load32_zero(start + i32x4.extract_lane(offsets, 0));
  lanes = v128.load32_lane(start + i32x4.extract_lane(offsets, 1), lanes, 1);
  lanes = v128.load32_lane(start + i32x4.extract_lane(offsets, 2), lanes, 2);
  return v128.load32_lane(start + i32x4.extract_lane(offsets, 3), lanes, 3);
}

/** Looks a force up by the top 16 bits of the squared distance as a float, the sign aside. */
function forceAt(table: usize, d0: v128, d1: v128, d2: v128, d3: v128, d4: v128): v128 {
  const first = f32x4.add(f32x4.mul(d0, d0), f32x4.mul(d1, d1));
  const second = f32x4.add(f32x4.mul(d2, d2), f32x4.mul(d3, d3));
  const squared = f32x4.add(f32x4.add(first, second), f32x4.mul(d4, d4));
  return gather(table, i32x4.shl(i32x4.shr_u(squared, 15), 2));
}

function movePoint(point: usize, rate: f32, firstFour: v128, fifth: f32): void {
  v128.store(point, f32x4.add(v128.load(point), f32x4.mul(f32x4.splat(rate), firstFour)));
  store<f32>(point, load<f32>(point, 16) + rate * fifth, 16);
}

/** Moves four points, one after another, since two of them may be the same. */
function move(positions: usize, offsets: v128, rate: f32, s0: v128, s1: v128, s2: v128, s3: v128, s4: v128): void {
  const low01 = v128.shuffle<f32>(s0, s1, 0, 4, 1, 5);
  const low23 = v128.shuffle<f32>(s2, s3, 0, 4, 1, 5);
  const high01 = v128.shuffle<f32>(s0, s1, 2, 6, 3, 7);
  const high23 = v128.shuffle<f32>(s2, s3, 2, 6, 3, 7);
  const first = positions + i32x4.extract_lane(offsets, 0);
  const second = positions + i32x4.extract_lane(offsets, 1);
  const third = positions + i32x4.extract_lane(offsets, 2);
  const fourth = positions + i32x4.extract_lane(offsets, 3);
  movePoint(first, rate, v128.shuffle<f64>(low01, low23, 0, 2), f32x4.extract_lane(s4, 0));
  movePoint(second, rate, v128.shuffle<f64>(low01, low23, 1, 3), f32x4.extract_lane(s4, 1));
  movePoint(third, rate, v128.shuffle<f64>(high01, high23, 0, 2), f32x4.extract_lane(s4, 2));
  movePoint(fourth, rate, v128.shuffle<f64>(high01, high23, 1, 3), f32x4.extract_lane(s4, 3));
}

/** Copies the points in blocks of four, coordinate by coordinate, so that four negative samples are one load each. */
function copyBlocks(positions: usize, order: usize, blocks: usize, blockCount: usize): void {
  for (let block: usize = 0; block < blockCount; block++) {
    const offsets = i32x4.shl(v128.load(order + (block << 4)), 5);
    for (let axis: usize = 0; axis < 5; axis++)
      v128.store(blocks + block * 96 + (axis << 4), gather(positions + (axis << 2), offsets));
    v128.store(blocks + block * 96, offsets, 80);
  }
}

/** Lists the ends of the edges that come up in this epoch: one of weight w does every 1 / w epochs. Gives their number. */
function listDueEdges(ends: usize, weights: usize, edges: usize, epoch: i32, due: usize): usize {
  let count: usize = 0;
  for (let edge: usize = 0; edge < edges; edge++) {
    const weight = load<i32>(weights + (edge << 2));
    store<i64>(due + (count << 3), load<i64>(ends + (edge << 3)));
    count += ((epoch * weight) >> 16) - (((epoch - 1) * weight) >> 16);
  }
  // An edge from a point to itself does nothing, and fills the last vector.
  memory.fill(due + (count << 3), 0, 24);
  return count;
}

/**
 * One pass over the edges. `ends` holds two points an edge, and `weights` its weight in 65,536ths. `order` lists the
 * points, four a block. `due` and `blocks` are room to work in. Gives the random generator's next state.
 */
export function layoutEpoch(
  positions: usize,
  attraction: usize,
  repulsion: usize,
  ends: usize,
  weights: usize,
  edges: usize,
  due: usize,
  order: usize,
  blocks: usize,
  blockCount: usize,
  epoch: i32,
  rate: f32,
  seed: u32,
): u32 {
  copyBlocks(positions, order, blocks, blockCount);
  const count = listDueEdges(ends, weights, edges, epoch, due);
  let state = seed;
  for (let edge: usize = 0; edge < count; edge += 4) {
    const firstTwo = v128.load(due + (edge << 3));
    const lastTwo = v128.load(due + (edge << 3), 16);
    const heads = i32x4.shl(v128.shuffle<i32>(firstTwo, lastTwo, 0, 2, 4, 6), 5);
    const tails = i32x4.shl(v128.shuffle<i32>(firstTwo, lastTwo, 1, 3, 5, 7), 5);
    const isEdge = i32x4.ne(heads, tails);
    let x0 = gather(positions, heads);
    let x1 = gather(positions + 4, heads);
    let x2 = gather(positions + 8, heads);
    let x3 = gather(positions + 12, heads);
    let x4 = gather(positions + 16, heads);

    let s0 = f32x4.sub(x0, gather(positions, tails));
    let s1 = f32x4.sub(x1, gather(positions + 4, tails));
    let s2 = f32x4.sub(x2, gather(positions + 8, tails));
    let s3 = f32x4.sub(x3, gather(positions + 12, tails));
    let s4 = f32x4.sub(x4, gather(positions + 16, tails));
    // Attraction never comes near the longest step allowed, so it needs no clipping.
    const pull = inline.always(forceAt(attraction, s0, s1, s2, s3, s4));
    s0 = f32x4.mul(pull, s0);
    s1 = f32x4.mul(pull, s1);
    s2 = f32x4.mul(pull, s2);
    s3 = f32x4.mul(pull, s3);
    s4 = f32x4.mul(pull, s4);
    inline.always(move(positions, tails, -rate, s0, s1, s2, s3, s4));
    x0 = f32x4.add(x0, f32x4.mul(f32x4.splat(rate), s0));
    x1 = f32x4.add(x1, f32x4.mul(f32x4.splat(rate), s1));
    x2 = f32x4.add(x2, f32x4.mul(f32x4.splat(rate), s2));
    x3 = f32x4.add(x3, f32x4.mul(f32x4.splat(rate), s3));
    x4 = f32x4.add(x4, f32x4.mul(f32x4.splat(rate), s4));

    // All pushes are measured from one position, which lets the processor overlap them.
    for (let sample = 0; sample < NEGATIVE_SAMPLES; sample++) {
      state ^= state << 13;
      state ^= state >> 17;
      state ^= state << 5;
      const block = blocks + usize((u64(state) * u64(blockCount)) >> 32) * 96;
      const d0 = f32x4.sub(x0, v128.load(block));
      const d1 = f32x4.sub(x1, v128.load(block, 16));
      const d2 = f32x4.sub(x2, v128.load(block, 32));
      const d3 = f32x4.sub(x3, v128.load(block, 48));
      const d4 = f32x4.sub(x4, v128.load(block, 64));
      const isOther = v128.and(isEdge, i32x4.ne(heads, v128.load(block, 80)));
      const push = v128.and(isOther, inline.always(forceAt(repulsion, d0, d1, d2, d3, d4)));
      s0 = addClipped(s0, push, d0);
      s1 = addClipped(s1, push, d1);
      s2 = addClipped(s2, push, d2);
      s3 = addClipped(s3, push, d3);
      s4 = addClipped(s4, push, d4);
    }
    inline.always(move(positions, heads, rate, s0, s1, s2, s3, s4));
  }
  return state;
}
