import { expect, test } from 'vitest';
import { loadEncoder } from '../../src/encoder/encoder.ts';
import { dot, rowOf } from '../../src/ml/matrix.ts';
import { fixture } from '../support/files.ts';

const { sentences, vectors } = fixture('sentence-vectors.json');

test.each(Object.keys(vectors))('%s matches sentence-transformers', async (name) => {
  const ours = await (await loadEncoder(name)).embed(sentences, undefined, 'bare');
  const cosines = sentences.map((_, row) => dot(rowOf(ours, row), Float32Array.from(vectors[name][row])));
  expect(Math.min(...cosines)).toBeGreaterThanOrEqual(0.99);
});
