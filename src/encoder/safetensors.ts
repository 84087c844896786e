import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { UserError } from '../io/errors.ts';
import type { Matrix } from '../ml/matrix.ts';

interface Entry {
  dtype: string;
  shape: number[];
  data_offsets: [number, number];
}

const BYTES_BY_TYPE: Record<string, number> = { F32: 4, F16: 2, BF16: 2 };

function halfToFloat(bits: number): number {
  const sign = bits & 0x8000 ? -1 : 1;
  const exponent = (bits >> 10) & 0x1f;
  const fraction = bits & 0x3ff;
  return exponent === 0 ? sign * fraction * 2 ** -24 : sign * (1024 + fraction) * 2 ** (exponent - 25);
}

function widenBrainFloats(halves: Uint16Array): Float32Array {
  const bits = new Uint32Array(halves.length);
  for (let index = 0; index < halves.length; index++) bits[index] = halves[index] << 16;
  return new Float32Array(bits.buffer);
}

/** Reads tensors, or single rows of them, on demand: most of a checkpoint is words that a file never uses. */
export class Safetensors {
  readonly #path: string;
  readonly #entries: Record<string, Entry>;
  readonly #dataStart: number;

  constructor(path: string) {
    this.#path = path;
    try {
      const headerLength = Number(Buffer.from(this.#read(0, 8)).readBigUInt64LE());
      this.#entries = JSON.parse(Buffer.from(this.#read(8, headerLength)).toString());
      this.#dataStart = 8 + headerLength;
    } catch {
      throw this.#damaged();
    }
  }

  get names(): string[] {
    return Object.keys(this.#entries);
  }

  shape(name: string): number[] {
    return this.#entries[name].shape;
  }

  /** A tensor as 32-bit floats, or the given range of its rows. A vector is one row. */
  matrix(name: string, firstRow = 0, rowCount?: number): Matrix {
    const { dtype, shape, data_offsets } = this.#entries[name];
    const bytesEach = BYTES_BY_TYPE[dtype];
    if (!bytesEach)
      throw new UserError(
        'unreadable',
        `${this.#path} stores ${dtype} weights. Choose an F32, F16 or BF16 checkpoint.`,
      );
    const columns = shape[shape.length - 1];
    const rows = rowCount ?? (shape.length > 1 ? shape[0] : 1);
    const start = this.#dataStart + data_offsets[0] + firstRow * columns * bytesEach;
    const bytes = this.#read(start, rows * columns * bytesEach);
    if (dtype === 'F32') return { data: new Float32Array(bytes), rows, columns };
    const halves = new Uint16Array(bytes);
    const data = dtype === 'F16' ? Float32Array.from(halves, halfToFloat) : widenBrainFloats(halves);
    return { data, rows, columns };
  }

  #read(position: number, length: number): ArrayBuffer {
    const file = openSync(this.#path, 'r');
    try {
      if (position + length > fstatSync(file).size) throw this.#damaged();
      const bytes = new Uint8Array(length);
      readSync(file, bytes, 0, length, position);
      return bytes.buffer;
    } finally {
      closeSync(file);
    }
  }

  #damaged(): UserError {
    return new UserError(
      'unreadable',
      `${this.#path} is not a whole safetensors file. Delete it and fetch the model again.`,
    );
  }
}
