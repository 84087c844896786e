// Writes a SmolLM checkpoint as a GGUF file, a few rows at a time.
import { createWriteStream, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Safetensors } from '../../../encoder/safetensors.ts';
import { UserError } from '../../../io/errors.ts';
import type { Matrix } from '../../../ml/matrix.ts';
import { ggufHeader, paddingAfter, type TensorEntry } from './format.ts';
import { modelMetadata, readModelConfig } from './metadata.ts';
import { F32, Q4_0, Q8_0, type Storage } from './storage.ts';

/** By the checkpoint's name for a part. The embeddings, keys and values lose most in four bits, so they keep eight. */
const PARTS: Record<string, { name: string; storage: Storage; isRotated?: boolean }> = {
  embed_tokens: { name: 'token_embd', storage: Q8_0 },
  norm: { name: 'output_norm', storage: F32 },
  input_layernorm: { name: 'attn_norm', storage: F32 },
  q_proj: { name: 'attn_q', storage: Q4_0, isRotated: true },
  k_proj: { name: 'attn_k', storage: Q8_0, isRotated: true },
  v_proj: { name: 'attn_v', storage: Q8_0 },
  o_proj: { name: 'attn_output', storage: Q4_0 },
  post_attention_layernorm: { name: 'ffn_norm', storage: F32 },
  gate_proj: { name: 'ffn_gate', storage: Q4_0 },
  up_proj: { name: 'ffn_up', storage: Q4_0 },
  down_proj: { name: 'ffn_down', storage: Q4_0 },
};

interface Tensor extends TensorEntry {
  pieces(): Generator<Uint8Array>;
}

/** The checkpoint rotates the two halves of a head against each other, and llama.cpp its neighbouring rows. */
function interleaveHalves({ data, rows, columns }: Matrix): Float32Array {
  const interleaved = new Float32Array(data.length);
  for (let row = 0; row < rows; row++) {
    const source = (row >> 1) + (row % 2) * (rows / 2);
    interleaved.set(data.subarray(source * columns, (source + 1) * columns), row * columns);
  }
  return interleaved;
}

function planTensor(shard: Safetensors, source: string, headSize: number): Tensor {
  const [, layer, partName] = source.match(/^model\.(?:layers\.(\d+)\.)?(?:\w+\.)?(\w+)\.weight$/) ?? [];
  const part = PARTS[partName];
  if (!part) throw new UserError('unsuitable', `The checkpoint holds ${source}, which no SmolLM has. Use a GGUF file.`);
  const dimensions = shard.shape(source).toReversed();
  const [columns, rows = 1] = dimensions;
  return {
    name: `${layer ? `blk.${layer}.` : ''}${part.name}.weight`,
    dimensions,
    type: part.storage.type,
    bytes: rows * columns * part.storage.bytesPerWeight,
    *pieces() {
      for (let first = 0; first < rows; first += headSize) {
        const piece = shard.matrix(source, first, Math.min(headSize, rows - first));
        yield part.storage.encode(part.isRotated ? interleaveHalves(piece) : piece.data);
      }
    },
  };
}

export async function convertToGguf(
  folder: string,
  path: string,
  { onProgress, signal }: { onProgress?(fraction: number): void; signal?: AbortSignal } = {},
): Promise<void> {
  const config = readModelConfig(folder);
  const tensors = readdirSync(folder)
    .filter((name) => name.endsWith('.safetensors'))
    .sort()
    .map((name) => new Safetensors(join(folder, name)))
    .flatMap((shard) =>
      shard.names
        .filter((name) => name !== '__metadata__')
        .map((name) => planTensor(shard, name, config.hidden_size / config.num_attention_heads)),
    );
  const total = tensors.reduce((sum, { bytes }) => sum + bytes, 0);
  function* contents(): Generator<Uint8Array> {
    yield ggufHeader(modelMetadata(folder, config), tensors);
    let written = 0;
    for (const tensor of tensors) {
      for (const piece of tensor.pieces()) {
        yield piece;
        written += piece.length;
        onProgress?.(written / total);
      }
      yield paddingAfter(tensor.bytes);
    }
  }
  await pipeline(contents, createWriteStream(path, { flush: true }), { signal });
}
