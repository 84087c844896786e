import type { Matrix } from '../ml/matrix.ts';

export interface QuantizedWeights {
  /** inputs × outputs: the transpose of how checkpoints store them. */
  values: Int8Array;
  /** One scale for each output. */
  scales: Float32Array;
}

/**
 * Rounds a layer's weights (outputs × inputs) to 8 bits.
 *
 * x86 processors without VNNI add each two neighbouring u8 × s8 products in 16 bits, and saturate. Keeping the
 * sum of every such pair of weights within ±128 rules that out (255 × 128 < 2¹⁵), at less cost than 7-bit weights.
 */
export function quantizeWeights({ data, rows: outputs, columns: inputs }: Matrix): QuantizedWeights {
  const values = new Int8Array(inputs * outputs);
  const scales = new Float32Array(outputs);
  for (let output = 0; output < outputs; output++) {
    const start = output * inputs;
    let peak = 0;
    for (let input = 0; input < inputs; input += 2) {
      const first = data[start + input];
      const second = input + 1 < inputs ? data[start + input + 1] : 0;
      if (Math.abs(first) + Math.abs(second) > peak)
        peak = Math.max(peak, Math.abs(first), Math.abs(second), Math.abs(first + second));
    }
    const scale = peak / 127 || 1;
    scales[output] = scale;
    for (let input = 0; input < inputs; input++) {
      // Math.round branches on each number, and is three times slower.
      values[input * outputs + output] = Math.floor(data[start + input] / scale + 0.5);
    }
  }
  return { values, scales };
}
