// The header of a GGUF file, version 3, as ggml's docs/gguf.md lays it out. The tensors' bytes follow it.

/** Each tensor starts at a multiple of this. */
const ALIGNMENT = 32;
const VALUE_TYPES = { uint32: 4, int32: 5, float32: 6, boolean: 7, string: 8, array: 9 };

export type Value =
  string | boolean | { uint32: number } | { float32: number } | { strings: string[] } | { int32s: number[] };

export interface TensorEntry {
  name: string;
  /** The length of a row comes first. */
  dimensions: number[];
  /** ggml's number for the way it is stored. */
  type: number;
  bytes: number;
}

export const paddingAfter = (bytes: number): Buffer => Buffer.alloc((ALIGNMENT - (bytes % ALIGNMENT)) % ALIGNMENT);

const uint32 = (value: number): Buffer => Buffer.from(Uint32Array.of(value).buffer);
const uint64 = (value: number): Buffer => Buffer.from(BigUint64Array.of(BigInt(value)).buffer);
const string = (text: string): Buffer => Buffer.concat([uint64(Buffer.byteLength(text)), Buffer.from(text)]);

const array = (type: number, items: Buffer[]): Buffer[] => [
  uint32(VALUE_TYPES.array),
  uint32(type),
  uint64(items.length),
  Buffer.concat(items),
];

function typed(value: Value): Buffer[] {
  if (typeof value === 'string') return [uint32(VALUE_TYPES.string), string(value)];
  if (typeof value === 'boolean') return [uint32(VALUE_TYPES.boolean), Buffer.of(Number(value))];
  if ('uint32' in value) return [uint32(VALUE_TYPES.uint32), uint32(value.uint32)];
  if ('float32' in value) return [uint32(VALUE_TYPES.float32), Buffer.from(Float32Array.of(value.float32).buffer)];
  if ('strings' in value) return array(VALUE_TYPES.string, value.strings.map(string));
  return array(VALUE_TYPES.int32, value.int32s.map(uint32));
}

export function ggufHeader(metadata: Record<string, Value>, tensors: readonly TensorEntry[]): Buffer {
  const entries = Object.entries(metadata);
  const parts = [Buffer.from('GGUF'), uint32(3), uint64(tensors.length), uint64(entries.length)];
  for (const [key, value] of entries) parts.push(string(key), ...typed(value));
  let offset = 0;
  for (const { name, dimensions, type, bytes } of tensors) {
    parts.push(string(name), uint32(dimensions.length), ...dimensions.map(uint64), uint32(type), uint64(offset));
    offset += bytes + paddingAfter(bytes).length;
  }
  const header = Buffer.concat(parts);
  return Buffer.concat([header, paddingAfter(header.length)]);
}
