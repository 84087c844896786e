import { type Matrix, rowOf } from '../ml/matrix.ts';
import { GraphBuilder } from '../ml/onnx/graph.ts';
import type { Architecture } from './architecture.ts';
import { quantizeWeights } from './quantize.ts';
import type { Weights } from './weights.ts';

/** Raise this with any change to the numbers that the graph gives: cached vectors are keyed by it. */
export const GRAPH_VERSION = 1;

export const RELATIVE_BIAS = 'relative_attention_bias.weight';

/** Where 0 falls among a byte's values, and the least that a token's peak is taken to be. */
interface Range {
  zeroPoint: number;
  smallestPeak: number;
}

const SIGNED: Range = { zeroPoint: 128, smallestPeak: 1e-12 };
/** GELU never gives less than -0.17, so nearly all of the byte can go to positive values. */
const AFTER_ACTIVATION: Range = { zeroPoint: 26, smallestPeak: 1.5 };

interface Quantized {
  values: string;
  peak: string;
  step: string;
  zero: string;
}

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

  // Each token is scaled by its own peak, not the batch's, so a text's vector does not depend on its batch.
  const quantize = (input: string, { zeroPoint, smallestPeak }: Range): Quantized => {
    const sizes = zeroPoint === SIGNED.zeroPoint ? graph.op('Abs', [input]) : input;
    const peak = graph.op('Max', [graph.op('ReduceMax', [sizes, lastAxis]), graph.scalar(smallestPeak)]);
    const grid = { step: graph.scalar(1 / (255 - zeroPoint)), zero: graph.constant(Uint8Array.of(zeroPoint), []) };
    return {
      ...grid,
      peak,
      values: graph.op('QuantizeLinear', [graph.op('Div', [input, peak]), grid.step, grid.zero]),
    };
  };
  const multiply = ({ values, peak, step, zero }: Quantized, matrix: Matrix): string => {
    const quantized = quantizeWeights(matrix);
    const constant = graph.constant(quantized.values, [matrix.columns, matrix.rows]);
    const scales = graph.constant(quantized.scales);
    return graph.op('Mul', [graph.fusedOp('MatMulIntegerToFloat', [values, constant, step, scales, zero]), peak]);
  };
  const linear = (input: string, name: string, range = SIGNED): string =>
    multiply(quantize(input, range), weights.matrix(`${name}.weight`));
  // A layer norm makes a few channels far larger than the rest, which would leave the rest few steps. Half of that
  // gain is moved into the weights (Xiao et al., "SmoothQuant", 2023).
  const linearsAfterNorm = (input: string, norm: string, names: string[]): string[] => {
    const offsets = weights.matrix(`${norm}.bias`).data;
    const gains = weights
      .matrix(`${norm}.weight`)
      .data.map((gain, i) => Math.sqrt(Math.hypot(gain, offsets[i]) + 1e-3));
    const quantized = quantize(graph.op('Mul', [input, graph.constant(gains.map((gain) => 1 / gain))]), SIGNED);
    return names.map((name) => {
      const matrix = weights.matrix(`${name}.weight`);
      for (let i = 0; i < matrix.data.length; i++) matrix.data[i] *= gains[i % width];
      return multiply(quantized, matrix);
    });
  };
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
  let lastNorm = 'embeddings.LayerNorm';
  let state = addAndNormalize(words, positions, lastNorm);
  for (let layer = 0; layer < layers; layer++) {
    const names = architecture.layerNames(layer);
    const projections = [names.query, names.key, names.value];
    const attention = graph.fusedOp(
      'MultiHeadAttention',
      [
        ...linearsAfterNorm(state, lastNorm, projections),
        graph.constant(stackRows(projections.map((name) => weights.matrix(`${name}.bias`))).data),
        '',
        ...distances,
      ],
      { num_heads: { int: heads } },
    );
    const attended = linear(attention, names.attentionOutput);
    state = addAndNormalize(attended, state, names.attentionNorm, vector(`${names.attentionOutput}.bias`));
    const expanded = activate(
      linearsAfterNorm(state, names.attentionNorm, [names.expand])[0],
      vector(`${names.expand}.bias`),
    );
    state = addAndNormalize(
      linear(expanded, names.contract, AFTER_ACTIVATION),
      state,
      names.outputNorm,
      vector(`${names.contract}.bias`),
    );
    lastNorm = names.outputNorm;
  }
  graph.output('states', state, ['texts', 'tokens', width]);
  return graph.serialize();
}
