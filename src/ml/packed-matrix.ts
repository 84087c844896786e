// A matrix in a quarter of the space that its numbers would take in JSON.
import type { Matrix } from './matrix.ts';

const LARGEST = 2 ** 15 - 1;

export interface PackedMatrix {
  rows: number;
  /** What one step of a value is worth. */
  step: number;
  /** Little-endian 16-bit integers, in base64. */
  values: string;
}

export function packMatrix({ data, rows }: Matrix): PackedMatrix {
  const step = data.reduce((peak, value) => Math.max(peak, Math.abs(value)), 0) / LARGEST || 1;
  const steps = Int16Array.from(data, (value) => Math.round(value / step));
  return { rows, step, values: Buffer.from(steps.buffer).toString('base64') };
}

export function unpackMatrix({ rows, step, values }: PackedMatrix): Matrix {
  const steps = new Int16Array(new Uint8Array(Buffer.from(values, 'base64')).buffer);
  return { data: Float32Array.from(steps, (value) => value * step), rows, columns: steps.length / rows };
}
