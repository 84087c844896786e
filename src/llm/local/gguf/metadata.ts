// What llama.cpp must know of a SmolLM checkpoint, from its configuration and its tokenizer.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { Value } from './format.ts';

/** llama.cpp's name for the way each architecture's tokenizer splits words. */
const WORD_SPLITTERS = { llama: 'smollm', smollm3: 'smaug-bpe' };
const TOKEN_TYPES = { normal: 1, control: 3, userDefined: 4 };

const configSchema = z.object({
  model_type: z.enum(['llama', 'smollm3']),
  num_hidden_layers: z.int(),
  max_position_embeddings: z.int(),
  hidden_size: z.int(),
  intermediate_size: z.int(),
  num_attention_heads: z.int(),
  num_key_value_heads: z.int(),
  rope_theta: z.number(),
  rms_norm_eps: z.number(),
  bos_token_id: z.int(),
  eos_token_id: z.int(),
});

const tokenizerSchema = z.object({
  added_tokens: z.array(z.object({ id: z.int(), content: z.string(), special: z.boolean() })),
  model: z.object({
    vocab: z.record(z.string(), z.int()),
    merges: z.array(z.union([z.string(), z.array(z.string()).transform((pair) => pair.join(' '))])),
  }),
});

export type Config = z.output<typeof configSchema>;

const readJson = <T>(folder: string, name: string, schema: z.ZodType<T>): T =>
  schema.parse(JSON.parse(readFileSync(join(folder, name), 'utf8')));

export const readModelConfig = (folder: string): Config => readJson(folder, 'config.json', configSchema);

function tokenizerMetadata(folder: string, config: Config): Record<string, Value> {
  const { model, added_tokens } = readJson(folder, 'tokenizer.json', tokenizerSchema);
  const { chat_template } = readJson(
    folder,
    'tokenizer_config.json',
    z.object({ chat_template: z.string().optional() }),
  );
  const tokens: string[] = [];
  for (const [token, id] of Object.entries(model.vocab)) tokens[id] = token;
  const types = tokens.map(() => TOKEN_TYPES.normal);
  for (const { id, content, special } of added_tokens) {
    tokens[id] = content;
    types[id] = special ? TOKEN_TYPES.control : TOKEN_TYPES.userDefined;
  }
  return {
    'tokenizer.ggml.model': 'gpt2',
    'tokenizer.ggml.pre': WORD_SPLITTERS[config.model_type],
    'tokenizer.ggml.tokens': { strings: tokens },
    'tokenizer.ggml.token_type': { int32s: types },
    'tokenizer.ggml.merges': { strings: model.merges },
    'tokenizer.ggml.bos_token_id': { uint32: config.bos_token_id },
    'tokenizer.ggml.eos_token_id': { uint32: config.eos_token_id },
    'tokenizer.ggml.add_bos_token': false,
    ...(chat_template && { 'tokenizer.chat_template': chat_template }),
  };
}

export function modelMetadata(folder: string, config: Config): Record<string, Value> {
  const architecture = config.model_type;
  return {
    'general.architecture': architecture,
    'general.quantization_version': { uint32: 2 },
    [`${architecture}.block_count`]: { uint32: config.num_hidden_layers },
    [`${architecture}.context_length`]: { uint32: config.max_position_embeddings },
    [`${architecture}.embedding_length`]: { uint32: config.hidden_size },
    [`${architecture}.feed_forward_length`]: { uint32: config.intermediate_size },
    [`${architecture}.attention.head_count`]: { uint32: config.num_attention_heads },
    [`${architecture}.attention.head_count_kv`]: { uint32: config.num_key_value_heads },
    [`${architecture}.attention.layer_norm_rms_epsilon`]: { float32: config.rms_norm_eps },
    [`${architecture}.rope.freq_base`]: { float32: config.rope_theta },
    ...tokenizerMetadata(folder, config),
  };
}
