// ggml's ways of storing weights. A quantised block holds 32 of them: a 16-bit scale, then a small integer for each.

export interface Storage {
  /** ggml's number for it. */
  type: number;
  bytesPerWeight: number;
  encode(weights: Float32Array): Uint8Array;
}

export const BLOCK = 32;
const SMALLEST_NORMAL_HALF = 2 ** -14;

const scratch = new Float32Array(1);
const scratchBits = new Uint32Array(scratch.buffer);

/** The bits of the nearest 16-bit float. */
function halfBits(value: number): number {
  const sign = value < 0 ? 0x8000 : 0;
  scratch[0] = Math.abs(value);
  if (scratch[0] < SMALLEST_NORMAL_HALF) return sign | Math.round(scratch[0] * 2 ** 24);
  // The exponent's bias goes from 127 to 15, and 13 bits of the fraction are rounded off.
  return sign | Math.min(0x7bff, (scratchBits[0] - (112 << 23) + 0x1000) >>> 13);
}

function writeScale(bytes: Uint8Array, position: number, scale: number): void {
  const bits = halfBits(scale);
  bytes[position] = bits & 0xff;
  bytes[position + 1] = bits >> 8;
}

/** The weight of a block that is furthest from zero, with its sign. */
function extremeOf(weights: Float32Array, start: number): number {
  let least = 0;
  let most = 0;
  for (let index = start; index < start + BLOCK; index++) {
    if (weights[index] < least) least = weights[index];
    if (weights[index] > most) most = weights[index];
  }
  return most > -least ? most : least;
}

export const F32: Storage = {
  type: 0,
  bytesPerWeight: 4,
  encode: (weights) => new Uint8Array(weights.buffer, weights.byteOffset, weights.byteLength),
};

export const Q8_0: Storage = {
  type: 8,
  bytesPerWeight: 34 / BLOCK,
  encode(weights) {
    const bytes = new Uint8Array(weights.length * Q8_0.bytesPerWeight);
    for (let start = 0, position = 0; start < weights.length; start += BLOCK, position += 34) {
      const scale = Math.abs(extremeOf(weights, start)) / 127;
      const inverse = scale && 1 / scale;
      writeScale(bytes, position, scale);
      for (let index = 0; index < BLOCK; index++)
        bytes[position + 2 + index] = Math.floor(weights[start + index] * inverse + 0.5);
    }
    return bytes;
  },
};

export const Q4_0: Storage = {
  type: 2,
  bytesPerWeight: 18 / BLOCK,
  encode(weights) {
    const bytes = new Uint8Array(weights.length * Q4_0.bytesPerWeight);
    for (let start = 0, position = 0; start < weights.length; start += BLOCK, position += 18) {
      // The levels run from -8 to 7, so the extreme weight takes the longer side.
      const scale = extremeOf(weights, start) / -8;
      const inverse = scale && 1 / scale;
      writeScale(bytes, position, scale);
      for (let index = 0; index < BLOCK / 2; index++) {
        const low = Math.min(15, (weights[start + index] * inverse + 8.5) | 0);
        const high = Math.min(15, (weights[start + index + BLOCK / 2] * inverse + 8.5) | 0);
        bytes[position + 2 + index] = low | (high << 4);
      }
    }
    return bytes;
  },
};
