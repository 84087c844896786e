import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { DEFAULT_ENCODER } from '../../src/encoder/catalog.ts';
import { fetchCheckpoint } from '../../src/encoder/checkpoint.ts';
import { loadEncoder } from '../../src/encoder/encoder.ts';
import { promptsOf } from '../../src/encoder/prompts.ts';
import { folderWith, TICKETS } from '../support/files.ts';
import { callTool } from '../support/run.ts';

async function copyOfDefault() {
  const folder = folderWith();
  const { weightsPaths } = await fetchCheckpoint(DEFAULT_ENCODER, () => {});
  cpSync(dirname(weightsPaths[0]), folder, {
    recursive: true,
    dereference: true,
    filter: (path) => !/onnx|\.bin$/.test(path),
  });
  // The tests change these, so they must not be links into the cache.
  for (const name of ['model.safetensors', 'config_sentence_transformers.json'])
    rmSync(join(folder, name), { force: true });
  writeFileSync(join(folder, 'model.safetensors'), readFileSync(weightsPaths[0]));
  return folder;
}
const givePrompts = (folder) =>
  writeFileSync(
    join(folder, 'config_sentence_transformers.json'),
    JSON.stringify({ prompts: { query: 'query: ', document: 'passage: ' } }),
  );
const vectorOf = async (name, text, role) => (await (await loadEncoder(name)).embed([text], undefined, role)).data;

test('sharded weights give the same vectors', async () => {
  const folder = await copyOfDefault();
  const bytes = readFileSync(join(folder, 'model.safetensors'));
  const start = 8 + Number(bytes.readBigUInt64LE());
  const { __metadata__: _, ...entries } = JSON.parse(bytes.toString('utf8', 8, start));
  const weight_map = Object.fromEntries(
    Object.keys(entries).map((name, place) => [name, `part-${place % 2}.safetensors`]),
  );
  for (const file of new Set(Object.values(weight_map))) {
    const header = Buffer.from(
      JSON.stringify(Object.fromEntries(Object.entries(entries).filter(([name]) => weight_map[name] === file))),
    );
    const length = Buffer.from(BigUint64Array.of(BigInt(header.length)).buffer);
    writeFileSync(join(folder, file), Buffer.concat([length, header, bytes.subarray(start)]));
  }
  rmSync(join(folder, 'model.safetensors'));
  writeFileSync(join(folder, 'model.safetensors.index.json'), JSON.stringify({ weight_map }));
  expect(await vectorOf(folder, 'A late parcel')).toEqual(await vectorOf(DEFAULT_ENCODER, 'A late parcel'));
});

test("a checkpoint's prompts go before queries and passages", async () => {
  const folder = await copyOfDefault();
  givePrompts(folder);
  for (const [role, prompt] of [
    ['query', 'query: '],
    ['passage', 'passage: '],
    ['text', 'query: '],
    ['bare', ''],
  ])
    expect(await vectorOf(folder, 'A late parcel', role)).toEqual(
      await vectorOf(DEFAULT_ENCODER, `${prompt}A late parcel`),
    );
});

test.each([
  ['intfloat/e5-small-v2', undefined, ['query: ', 'passage: ', 'query: ']],
  ['intfloat/multilingual-e5-base', { prompts: {} }, ['query: ', 'passage: ', 'query: ']],
  ['org/search', { prompts: { query: 'Find: ', document: '' } }, ['Find: ', '', '']],
  ['org/usual', { prompts: { own: 'Text: ' }, default_prompt_name: 'own' }, ['Text: ', 'Text: ', 'Text: ']],
  ['org/plain', undefined, ['', '', '']],
])('the prompts of %s', (name, config, expected) => {
  const { query, passage, text } = promptsOf(name, config);
  expect([query, passage, text]).toEqual(expected);
});

test('a classifier that was trained before its encoder had prompts gives the same answers', async () => {
  const encoder = await copyOfDefault();
  await callTool('train_classifier', { path: TICKETS, label_column: 'channel', name: 'before', encoder });
  const classify = async () =>
    readFileSync(
      (await callTool('classify_texts', { texts: ['Where is my parcel?', 'Thanks!'], classifier: 'before' })).output,
      'utf8',
    );
  const before = await classify();
  givePrompts(encoder);
  expect(await classify()).toBe(before);
});
