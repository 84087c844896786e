import { cpSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { embedThroughCache } from '../../src/encoder/cached.ts';
import { DEFAULT_ENCODER, ROBERTA } from '../../src/encoder/catalog.ts';
import { fetchCheckpoint } from '../../src/encoder/checkpoint.ts';
import { loadEncoder } from '../../src/encoder/encoder.ts';
import { quantizeWeights } from '../../src/encoder/quantize.ts';
import { Safetensors } from '../../src/encoder/safetensors.ts';
import { untilPoolHasOpened } from '../../src/encoder/shared-pool.ts';
import { openThreadPool } from '../../src/encoder/thread-pool.ts';
import { splitEvenly } from '../../src/encoder/tokenizer.ts';
import { VectorCache } from '../../src/encoder/vector-cache.ts';
import { Weights } from '../../src/encoder/weights.ts';
import { dot, rowOf } from '../../src/ml/matrix.ts';
import { fileWith, fixture, folderWith, TICKETS } from '../support/files.ts';
import { glossa } from '../support/run.ts';
import { ticketsAbout } from '../support/texts.ts';

const { sentences, vectors } = fixture('sentence-vectors.json');
const newHome = () => vi.stubEnv('GLOSSA_HOME', folderWith());
const embed = async (texts, options = {}, name = DEFAULT_ENCODER) =>
  (await loadEncoder(name, undefined, options)).embed(texts);
afterEach(() => vi.unstubAllEnvs());

function safetensors(tensors) {
  let offset = 0;
  const entries = Object.entries(tensors).map(([name, [dtype, shape, data]]) => {
    offset += data.byteLength;
    return [name, { dtype, shape, data_offsets: [offset - data.byteLength, offset] }];
  });
  const header = Buffer.from(JSON.stringify(Object.fromEntries(entries)));
  return Buffer.concat([
    Buffer.from(BigUint64Array.of(BigInt(header.length)).buffer),
    header,
    ...Object.values(tensors).map(([, , data]) => Buffer.from(data.buffer)),
  ]);
}

test('matches sentence-transformers', async () => {
  const ours = await embed(sentences);
  for (const row of sentences.keys())
    expect(dot(rowOf(ours, row), Float32Array.from(vectors[DEFAULT_ENCODER][row]))).toBeGreaterThanOrEqual(0.99);
});

test('a vector has the same bits whatever its batch, the threads or the cache', async () => {
  const texts = [...ticketsAbout('login'), 'one', 'two', 'six'];
  newHome();
  const together = await embed(texts, { threads: 3 });
  const progress = vi.fn();
  expect(await (await loadEncoder(DEFAULT_ENCODER)).embed(texts, progress)).toEqual(together);
  expect(progress).not.toHaveBeenCalled();
  newHome();
  const encoder = await loadEncoder(DEFAULT_ENCODER, undefined, { threads: 1 });
  for (const [row, text] of texts.entries()) expect((await encoder.embed([text])).data).toEqual(rowOf(together, row));
});

test('a pool of threads gives the bits that one thread does, and only new texts are encoded', async () => {
  const texts = Array.from({ length: 4000 }, (_, index) => `${index}`);
  newHome();
  const pooled = await embed(texts, { threads: 5 });
  await embed([...texts, 'one more']);
  await embed(['a request', 'and another'], { skipsCache: true });
  expect(
    readdirSync(join(process.env.GLOSSA_HOME, 'cache/vectors'))
      .map((name) => name.split('-')[1])
      .sort(),
  ).toEqual(['1', '4000']);
  newHome();
  for (const row of [0, 1234, 3999])
    expect((await embed([texts[row]], { threads: 1 })).data).toEqual(rowOf(pooled, row));
});

test("a tuning's thin matrices are multiplied, and added to the checkpoint's", () => {
  const floats = (shape, ...values) => ['F32', shape, Float32Array.from(values)];
  const base = { 'encoder.a.weight': floats([2, 3], 1, 2, 3, 4, 5, 6), 'encoder.a.bias': floats([2], 7, 8) };
  const changes = { 'a.weight.up': floats([2, 2], 1, 0, 2, -1), 'a.weight.down': floats([2, 3], 1, 1, 0, 0, 1, 3) };
  const [basePath, changesPath] = [base, changes].map((tensors) => fileWith('model.safetensors', safetensors(tensors)));
  const weights = new Weights([basePath], changesPath);
  expect([...weights.matrix('a.weight').data]).toEqual([2, 3, 3, 6, 6, 3]);
  expect([...weights.matrix('a.bias').data]).toEqual([7, 8]);
});

test('a tuned encoder shares no cached vector with its base, and its pool of threads is tuned too', async () => {
  const texts = ['The parcel came late', 'Lovely staff'];
  const base = await embed(texts, {}, ROBERTA);
  const tuned = await embed(texts, { tuning: 'feedback' }, ROBERTA);
  expect(dot(rowOf(base, 0), rowOf(tuned, 0))).toBeLessThan(0.95);
  const recipe = { layer: 12, pooling: 'mean' };
  const pool = openThreadPool({ name: ROBERTA, tuning: 'feedback', recipe, prompt: '' }, tuned.columns, 1);
  expect(await pool.encode(texts, () => {}).finally(() => pool.close())).toEqual(tuned);
});

test('a run that is stopped keeps its finished blocks, and repeats share a vector', async () => {
  const texts = Array.from({ length: 6000 }, (_, index) => `${index % 5000}`);
  const cache = new VectorCache(folderWith(), {});
  const encode = vi.fn(async (block) => ({ data: Float32Array.from(block, Number), rows: block.length, columns: 1 }));
  const stopAtSecondBlock = (block) =>
    encode.mock.calls.length > 0 ? Promise.reject(new Error('stop')) : encode(block);
  await expect(embedThroughCache(texts, cache, stopAtSecondBlock)).rejects.toThrow('stop');
  expect((await embedThroughCache(texts, cache, encode)).data).toEqual(Float32Array.from(texts, Number));
  expect(encode.mock.calls.map(([block]) => block.length)).toEqual([4096, 904]);
});

test('the end of a long text counts', async () => {
  const opening = 'The parcel was late. '.repeat(120);
  const ours = await embed([opening, opening + 'My password is refused. '.repeat(120), 'My password is refused.']);
  expect(dot(rowOf(ours, 1), rowOf(ours, 2))).toBeGreaterThan(dot(rowOf(ours, 0), rowOf(ours, 2)) + 0.2);
  fc.assert(
    fc.property(fc.array(fc.nat(), { maxLength: 200, size: 'max' }), fc.integer({ min: 1, max: 40 }), (ids, most) => {
      const parts = splitEvenly(ids, most);
      expect(parts.flat()).toEqual(ids);
      expect(Math.max(...parts.map(({ length }) => length))).toBeLessThanOrEqual(most);
    }),
  );
});

test("a local folder runs, and the cache tells its layer, pooling, length and weights from another's", async () => {
  const folder = folderWith();
  cpSync(dirname((await fetchCheckpoint(DEFAULT_ENCODER, () => {})).weightsPaths[0]), folder, {
    recursive: true,
    dereference: true,
  });
  const text = [sentences.at(-1)];
  const plain = await embed(text, {}, folder);
  expect(plain).toEqual(await embed(text));
  expect(await embed(text, { layer: 3 }, folder)).not.toEqual(plain);
  expect(await embed(text, { pooling: 'cls' }, folder)).not.toEqual(plain);

  mkdirSync(join(folder, '2_Dense'));
  writeFileSync(join(folder, '2_Dense/config.json'), '{"activation_function":"torch.nn.Identity"}');
  writeFileSync(
    join(folder, '2_Dense/model.safetensors'),
    safetensors({ 'linear.weight': ['F32', [2, 384], new Float32Array(768).fill(1, 0, 1).fill(1, 385, 386)] }),
  );
  writeFileSync(join(folder, 'modules.json'), '[{"type":"models.Dense","path":"2_Dense"}]');
  const [x, y] = (await embed(text, {}, folder)).data;
  expect(x / y).toBeCloseTo(plain.data[0] / plain.data[1], 3);
  writeFileSync(join(folder, 'sentence_bert_config.json'), '{"max_seq_length":16}');
  expect((await embed(text, {}, folder)).data[0]).not.toBe(x);

  writeFileSync(join(folder, 'config.json'), '{"model_type":"gpt2"}');
  await expect(embed(text, {}, folder)).rejects.toThrow('is a gpt2 model');
});

test('reads half-precision weights', () => {
  const file = new Safetensors(
    fileWith(
      'w',
      safetensors({ a: ['F16', [3], Uint16Array.of(0x3c00, 0xc100, 1)], b: ['BF16', [1], Uint16Array.of(0xc020)] }),
    ),
  );
  expect([...file.matrix('a').data, ...file.matrix('b').data]).toEqual([1, -2.5, 2 ** -24, -2.5]);
});

test('no two neighbouring weights can overflow 16 bits', () => {
  fc.assert(
    fc.property(fc.float32Array({ minLength: 8, maxLength: 8, min: -9, max: 9, noNaN: true }), (data) => {
      const { values } = quantizeWeights({ data, rows: 1, columns: 8 });
      for (const at of [0, 2, 4, 6]) expect(255 * Math.abs(values[at] + values[at + 1])).toBeLessThan(2 ** 15);
    }),
  );
});

test('the cache is private and bounded, and a damaged file is a miss', async () => {
  const folder = join(folderWith(), 'vectors');
  const cache = new VectorCache(folder, {}, 1000);
  const found = async (text) => {
    const values = [];
    await cache.read([text], (_, vector) => values.push(vector[0]));
    return values;
  };
  for (const value of [1, 2, 3]) {
    await cache.write([`text ${value}`], { data: new Float32Array(100).fill(value), rows: 1, columns: 100 });
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  expect([await found('text 1'), await found('text 3')]).toEqual([[], [3]]);
  const files = readdirSync(folder).map((name) => join(folder, name));
  expect([folder, ...files].map((path) => statSync(path).mode & 0o077)).toEqual([0, 0, 0]);
  for (const path of files) writeFileSync(path, readFileSync(path).fill(0, 20, 24));
  expect(await found('text 3')).toEqual([]);
});

test('two processes share one cache', async () => {
  const run = (env) =>
    glossa(['search-texts', TICKETS, '--query', 'late', '--where', 'channel=chat', '--json'], { env });
  const env = { GLOSSA_HOME: folderWith(), GLOSSA_THREADS: '1' };
  const [first, second] = await Promise.all([run(env), run(env)]);
  const third = await run(env);
  expect([first.code, second.stdout, third.stdout, third.stderr]).toEqual([0, first.stdout, first.stdout, '']);
});

test("threads that are started early do not take another model's texts", async () => {
  newHome();
  const [small, large] = await Promise.all(
    [DEFAULT_ENCODER, ROBERTA].map((name) => loadEncoder(name, undefined, { layer: 1, threads: 2, skipsCache: true })),
  );
  const many = Array.from({ length: 4000 }, (_, number) => `${number}`);
  await small.embed(many);
  // One of these comes while the small model's pool is closing to make room.
  const expecting = setInterval(() => small.expect(many), 1);
  const vectors = await large.embed(many).finally(() => clearInterval(expecting));
  const alone = await embed(many.slice(0, 1), { layer: 1, threads: 1 }, ROBERTA);
  expect(rowOf(vectors, 0)).toEqual(alone.data);
  await untilPoolHasOpened();
});
