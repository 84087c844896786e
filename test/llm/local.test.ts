// What can be shown without the runtime. local-client.check.ts runs a real model.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { HubRepository } from '../../src/io/hub.ts';
import { Q4_0, Q8_0 } from '../../src/llm/local/gguf/storage.ts';
import { RUNTIME_VERSION } from '../../src/llm/local/locate.ts';
import { parseModel } from '../../src/llm/model-choice.ts';
import { csvFile, folderWith, ROOT } from '../support/files.ts';
import { glossa } from '../support/run.ts';
import { serve } from '../support/servers.ts';

afterEach(() => vi.unstubAllEnvs());

test('a local model is the default one, a file, or a file on the hub', () => {
  expect(parseModel('local')).toMatchObject({ provider: 'local', source: { kind: 'default' } });
  expect(parseModel('local:models/a.gguf').source).toEqual({ kind: 'file', path: join(ROOT, 'models', 'a.gguf') });
  expect(parseModel('local:./x/y/a.gguf').source.kind).toBe('file');
  expect(parseModel('local:org/repo/q4/a.gguf').source).toEqual({
    kind: 'hub',
    repository: 'org/repo',
    file: 'q4/a.gguf',
  });
  expect(parseModel('local:org/repo/../../a.gguf').source.kind).toBe('file');
  expect(() => parseModel('local:org/repo')).toThrow('not a GGUF file');
});

test('a model that is not there is not downloaded, and the error says how to get it', async () => {
  const requests = vi.fn();
  const env = { HF_HUB_CACHE: folderWith(), HF_ENDPOINT: await serve(requests) };
  const guess = (model) =>
    glossa(['guess-word', '--definitions', 'a baby horse', '--strategy', 'few-shot', '--model', model], { env });
  expect(await guess('local')).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/1\.9 GB.*glossa models pull local/),
  });
  expect((await guess('local:absent.gguf')).stderr).toContain('There is no model file');
  expect((await guess(`local:${csvFile([{ a: 1 }])}`)).code).toBe(2);
  expect(requests).not.toHaveBeenCalled();
});

test('a file with another hash than the pinned one is not fetched', async () => {
  const methods = [];
  const endpoint = await serve(({ method }, response) => {
    methods.push(method);
    response.writeHead(200, { etag: 'b'.repeat(64), 'x-repo-commit': 'c'.repeat(40) }).end();
  });
  vi.stubEnv('HF_ENDPOINT', endpoint);
  const options = { cache: folderWith(), hashes: { weights: 'a'.repeat(64) } };
  await expect(new HubRepository('org/model', undefined, () => {}, options).file('weights')).rejects.toThrow(
    'not the file',
  );
  expect(methods).toEqual(['HEAD']);
});

test("the runtime's lockfile pins every package by its hash, and names no registry", () => {
  const { '': root, ...packages } = JSON.parse(readFileSync(join(ROOT, 'data', 'llama-runtime.json'), 'utf8')).packages;
  expect(root.dependencies).toEqual({ 'node-llama-cpp': RUNTIME_VERSION });
  expect(Object.values(packages).filter(({ integrity, resolved }) => !integrity || resolved)).toEqual([]);
});

function scaleOf(block) {
  const bits = block[0] | (block[1] << 8);
  const [exponent, fraction] = [(bits >> 10) & 31, bits & 1023];
  return (bits >> 15 ? -1 : 1) * (exponent ? (1024 + fraction) * 2 ** (exponent - 25) : fraction * 2 ** -24);
}

test.each([
  ['Q8_0', Q8_0, 1 / 127, (block, index) => (block[2 + index] << 24) >> 24],
  ['Q4_0', Q4_0, 1 / 8, (block, index) => ((block[2 + (index % 16)] >> (index < 16 ? 0 : 4)) & 15) - 8],
])('%s keeps each weight within a step', (_, storage, step, levelOf) => {
  const block = fc.float32Array({ minLength: 32, maxLength: 32, min: -4, max: 4, noNaN: true });
  fc.assert(
    fc.property(block, (weights) => {
      const bytes = storage.encode(weights);
      const errors = weights.map((weight, index) => Math.abs(weight - scaleOf(bytes) * levelOf(bytes, index)));
      expect(Math.max(...errors)).toBeLessThan(1.01 * step * Math.max(...weights.map(Math.abs)) + 1e-5);
    }),
  );
});
