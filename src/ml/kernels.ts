// Runs the vectorised loops of kernels/, which see only arrays in their own memory.
import { readFileSync } from 'node:fs';
import { packageFile } from '../io/folders.ts';

const PAGE_BYTES = 65_536;
/** Arrays start on a cache line, and a vector may be read a little past their end. */
const ALIGNMENT = 64;

/** An array is passed as its `byteOffset`. The sources in kernels/ say what each argument is. */
export type Kernels = Record<
  'dot' | 'normalize' | 'sumRows' | 'moveRows' | 'nextAbove' | 'chebyshevStep' | 'layoutEpoch',
  (...args: number[]) => number
>;

type Arrays = Record<string, Float32Array | Int32Array>;

let compiled: WebAssembly.Module | undefined;

/** The kernels on a memory of their own, with a copy in it of each array, and `spare` zeros. The memory lasts as long as they do. */
export function openKernels<Given extends Arrays>(
  given: Given,
  spare = 0,
): { kernels: Kernels; arrays: Given; spare: Float32Array } {
  compiled ??= new WebAssembly.Module(readFileSync(packageFile('dist', 'kernels.wasm')));
  const roomFor = ({ byteLength }: ArrayBufferView): number => (Math.ceil(byteLength / ALIGNMENT) + 1) * ALIGNMENT;
  const bytes = Object.values(given).reduce(
    (sum, array) => sum + roomFor(array),
    spare * Float32Array.BYTES_PER_ELEMENT,
  );
  const memory = new WebAssembly.Memory({ initial: Math.ceil(bytes / PAGE_BYTES) });
  const arrays: Arrays = {};
  let offset = 0;
  for (const [name, array] of Object.entries(given)) {
    arrays[name] = new (array instanceof Float32Array ? Float32Array : Int32Array)(memory.buffer, offset, array.length);
    arrays[name].set(array);
    offset += roomFor(array);
  }
  const { exports } = new WebAssembly.Instance(compiled, { env: { memory } });
  return {
    kernels: exports as Kernels,
    arrays: arrays as Given,
    spare: new Float32Array(memory.buffer, offset, spare),
  };
}
