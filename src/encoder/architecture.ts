// The BERT family computes the same thing under different names. This file holds the differences.
import { z } from 'zod';
import { UserError } from '../io/errors.ts';

export interface LayerNames {
  query: string;
  key: string;
  value: string;
  attentionOutput: string;
  attentionNorm: string;
  expand: string;
  contract: string;
  outputNorm: string;
}

export interface Architecture {
  width: number;
  heads: number;
  layers: number;
  epsilon: number;
  activation: 'gelu' | 'gelu_new' | 'relu';
  /** The position of the first token. RoBERTa and its heirs keep 0 and 1 for padding. */
  firstPosition: number;
  maxTokens: number;
  layerNames(layer: number): LayerNames;
}

const bertNames = (layer: number): LayerNames => ({
  query: `layer.${layer}.attention.self.query`,
  key: `layer.${layer}.attention.self.key`,
  value: `layer.${layer}.attention.self.value`,
  attentionOutput: `layer.${layer}.attention.output.dense`,
  attentionNorm: `layer.${layer}.attention.output.LayerNorm`,
  expand: `layer.${layer}.intermediate.dense`,
  contract: `layer.${layer}.output.dense`,
  outputNorm: `layer.${layer}.output.LayerNorm`,
});

const mpnetNames = (layer: number): LayerNames => ({
  ...bertNames(layer),
  query: `layer.${layer}.attention.attn.q`,
  key: `layer.${layer}.attention.attn.k`,
  value: `layer.${layer}.attention.attn.v`,
  attentionOutput: `layer.${layer}.attention.attn.o`,
  attentionNorm: `layer.${layer}.attention.LayerNorm`,
});

const distilbertNames = (layer: number): LayerNames => ({
  query: `layer.${layer}.attention.q_lin`,
  key: `layer.${layer}.attention.k_lin`,
  value: `layer.${layer}.attention.v_lin`,
  attentionOutput: `layer.${layer}.attention.out_lin`,
  attentionNorm: `layer.${layer}.sa_layer_norm`,
  expand: `layer.${layer}.ffn.lin1`,
  contract: `layer.${layer}.ffn.lin2`,
  outputNorm: `layer.${layer}.output_layer_norm`,
});

const FAMILIES: Record<string, Pick<Architecture, 'firstPosition' | 'layerNames'>> = {
  bert: { firstPosition: 0, layerNames: bertNames },
  distilbert: { firstPosition: 0, layerNames: distilbertNames },
  roberta: { firstPosition: 2, layerNames: bertNames },
  'xlm-roberta': { firstPosition: 2, layerNames: bertNames },
  camembert: { firstPosition: 2, layerNames: bertNames },
  mpnet: { firstPosition: 2, layerNames: mpnetNames },
};

const size = z.int().positive();
const settings = z.object({
  hidden_size: size,
  num_attention_heads: size,
  num_hidden_layers: size,
  max_position_embeddings: size,
  layer_norm_eps: z.number().default(1e-12),
  hidden_act: z.enum(['gelu', 'gelu_new', 'relu']),
  position_embedding_type: z.literal('absolute').optional(),
});

/** Reads a checkpoint's config.json. */
export function readArchitecture(name: string, config: Record<string, unknown>): Architecture {
  const type = String(config.model_type);
  if (!Object.hasOwn(FAMILIES, type)) {
    throw new UserError(
      'unsuitable',
      `${name} is a ${type} model. Choose one of these kinds: ${Object.keys(FAMILIES).join(', ')}.`,
    );
  }
  const parsed = settings.safeParse({
    hidden_size: config.dim,
    num_attention_heads: config.n_heads,
    num_hidden_layers: config.n_layers,
    hidden_act: config.activation,
    ...config,
  });
  if (!parsed.success) {
    const setting = String(parsed.error.issues[0].path[0]);
    throw new UserError(
      'unsuitable',
      `${name} has ${setting} = ${config[setting]}, which glossa cannot run. Choose another encoder.`,
    );
  }
  const family = FAMILIES[type];
  return {
    ...family,
    width: parsed.data.hidden_size,
    heads: parsed.data.num_attention_heads,
    layers: parsed.data.num_hidden_layers,
    epsilon: parsed.data.layer_norm_eps,
    activation: parsed.data.hidden_act,
    maxTokens: parsed.data.max_position_embeddings - family.firstPosition,
  };
}
