import { afterEach, expect, test, vi } from 'vitest';
import { DEFAULT_ENCODER } from '../../src/encoder/catalog.ts';
import { loadEncoder } from '../../src/encoder/encoder.ts';
import { range } from '../../src/ml/random.ts';
import { openReader } from '../../src/nlp/duplicates/wording/reader.ts';
import { compareWordings } from '../../src/nlp/duplicates/wording/wordings.ts';
import { readWeights } from '../../src/nlp/weights.ts';
import { encoderWordVectors } from '../../src/text/word-vectors/word-vectors.ts';

const THINGS = ['parcel', 'invoice', 'refund', 'card', 'letter', 'voucher', 'receipt', 'package'];
const texts = range(320).map((text) => `Where is ${THINGS[Math.floor(text / 40)]} ${100 + (text % 40)}?`);
const edges = range(texts.length).flatMap((b) => range(b).map((a) => [a, b]));

async function compared(threads, progress = () => {}) {
  vi.stubEnv('GLOSSA_THREADS', String(threads));
  const reader = await openReader(true);
  const read = vi.fn(reader);
  const wordingOf = await compareWordings(texts, edges, {
    cosine: (a, b) => 0.65 + ((a + b) % 7) / 20,
    trees: (await readWeights('duplicates')).model.sentences.trees,
    isEnglish: true,
    read,
    vectors: encoderWordVectors(await loadEncoder(DEFAULT_ENCODER)),
    progress,
  });
  return { findings: edges.map(([a, b]) => JSON.stringify(wordingOf(a, b))), readHere: read.mock.calls.length };
}

afterEach(() => vi.unstubAllEnvs());

test('many pairs are shared between threads, which find just what one would', async () => {
  const [alone, shared] = [await compared(1), await compared(2)];
  expect(shared.readHere).toBeLessThan(0.6 * alone.readHere);
  expect(JSON.parse(alone.findings[0]).nearMiss.kind).toBe('number');
  expect(new Set(alone.findings).size).toBeGreaterThan(100);
  expect(shared.findings.filter((finding, place) => finding !== alone.findings[place])).toEqual([]);
});

test('a call that is stopped ends its threads, and gives the reason', async () => {
  const stop = () => {
    throw new Error('Stopped');
  };
  await expect(compared(2, stop)).rejects.toThrow('Stopped');
});
