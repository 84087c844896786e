import { type Matrix, rowOf } from '../ml/matrix.ts';
import { GraphBuilder } from '../ml/onnx/graph.ts';
import type { Architecture } from './architecture.ts';
import { quantizeWeights } from './quantize.ts';
import type { Weights } from './weights.ts';

/** Raise this with any change to the numbers that the graph gives: cached vectors are keyed by it. */
export const GRAPH_VERSION = 1;

export const RELATIVE_BIAS = 'relative_attention_bias.weight';

function stackRows(parts: Matrix[]): Matrix {
  const data = new Float32Array(parts.reduce((sum, part) => sum + part.data.length, 0));
  let offset = 0;
  for (const part of parts) {
    data.set(part.data, offset);
    offset += part.data.length;
  }
  return { data, rows: data.length / parts[0].columns, columns: parts[0].columns };
}

/**
 * The first `layers` layers of a checkpoint as an int8 graph, from summed embeddings to each token's state.
 * A batch holds texts of one length, so there is no padding and no mask.
 */
export function buildBertGraph(architecture: Architecture, weights: Weights, layers: number): Uint8Array {
  const { width, heads, epsilon, activation } = architecture;
  const graph = new GraphBuilder();
  const vector = (name: string): string => graph.constant(rowOf(weights.matrix(name), 0));
  const lastAxis = graph.integers(-1);
  const step = graph.scalar(1 / 127);
  const zeroPoint = graph.constant(Uint8Array.of(128), []);
  const smallestPeak = graph.scalar(1e-12);

  // Each token is scaled by its own peak, not the batch's, so a text's vector does not depend on its batch.
  const quantize = (input: string): { values: string; peak: string } => {
    const peak = graph.op('Max', [graph.op('ReduceMax', [graph.op('Abs', [input]), lastAxis]), smallestPeak]);
    return { values: graph.op('QuantizeLinear', [graph.op('Div', [input, peak]), step, zeroPoint]), peak };
  };
  const multiply = ({ values, peak }: { values: string; peak: string }, matrix: Matrix): string => {
    const quantized = quantizeWeights(matrix);
    const constant = graph.constant(quantized.values, [matrix.columns, matrix.rows]);
    const scales = graph.constant(quantized.scales);
    return graph.op('Mul', [graph.fusedOp('MatMulIntegerToFloat', [values, constant, step, scales, zeroPoint]), peak]);
  };
  const linear = (input: string, name: string): string => multiply(quantize(input), weights.matrix(`${name}.weight`));
  // SkipLayerNormalization would do this in one node, at several times the cost: its loop is not vectorised.
  const addAndNormalize = (input: string, skip: string, norm: string, bias?: string): string => {
    const sum = graph.op('Add', [bias ? graph.op('Add', [input, bias]) : input, skip]);
    return graph.op('LayerNormalization', [sum, vector(`${norm}.weight`), vector(`${norm}.bias`)], {
      epsilon: { float: epsilon },
    });
  };
  const activate = (input: string, bias: string): string => {
    if (activation === 'relu') return graph.op('Relu', [graph.op('Add', [input, bias])]);
    return graph.fusedOp(activation === 'gelu' ? 'BiasGelu' : 'FastGelu', [input, bias]);
  };

  const words = graph.input('words', ['texts', 'tokens', width]);
  const positions = graph.input('positions', [1, 'tokens', width]);
  const distances = weights.has(RELATIVE_BIAS) ? [graph.input('distances', [1, heads, 'tokens', 'tokens'])] : [];
  let state = addAndNormalize(words, positions, 'embeddings.LayerNorm');
  for (let layer = 0; layer < layers; layer++) {
    const names = architecture.layerNames(layer);
    const projections = [names.query, names.key, names.value];
    const quantized = quantize(state);
    const attention = graph.fusedOp(
      'MultiHeadAttention',
      [
        ...projections.map((name) => multiply(quantized, weights.matrix(`${name}.weight`))),
        graph.constant(stackRows(projections.map((name) => weights.matrix(`${name}.bias`))).data),
        '',
        ...distances,
      ],
      { num_heads: { int: heads } },
    );
    const attended = linear(attention, names.attentionOutput);
    state = addAndNormalize(attended, state, names.attentionNorm, vector(`${names.attentionOutput}.bias`));
    const expanded = activate(linear(state, names.expand), vector(`${names.expand}.bias`));
    state = addAndNormalize(
      linear(expanded, names.contract),
      state,
      names.outputNorm,
      vector(`${names.contract}.bias`),
    );
  }
  graph.output('states', state, ['texts', 'tokens', width]);
  return graph.serialize();
}
