// The hot loops, in AssemblyScript, which the build compiles to WebAssembly with 128-bit vector instructions.
// An argument of type usize is the address of an array. src/ml/kernels.ts is the other side.
export { moveRows, sumRows } from './bags';
export { dot, normalize } from './dot';
export { nextAbove } from './scan';
export { chebyshevStep } from './spectral';
export { layoutEpoch } from './umap';
