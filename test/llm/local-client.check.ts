// The runtime, the GGUF writer and the client, on a model small enough to fetch in seconds.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { LocalClient } from '../../src/llm/local/client.ts';
import { installRuntime } from '../../src/llm/local/install-runtime.ts';
import { localFolder, runtimeFolder } from '../../src/llm/local/locate.ts';
import { convertFromHub } from '../../src/llm/local/pull.ts';
import { parseModel } from '../../src/llm/model-choice.ts';
import { Runner } from '../../src/runtime/runner.ts';
import { fileWith, folderWith, ROOT } from '../support/files.ts';
import { childrenOf, isAlive } from '../support/processes.ts';
import { BIN, glossa } from '../support/run.ts';

const SMALL = {
  repository: 'HuggingFaceTB/SmolLM2-135M-Instruct',
  commit: '12fd25f77366fa6b3b4b768ec3050bf629380bac',
  hashes: {
    'config.json': '36293b6099200eb8aeb55ae2c01bca2ba46d80d0',
    'tokenizer.json': 'f922b1797f0c88e71addc8393787831f2477a4bd',
    'tokenizer_config.json': '8c7b22013909450429303ed10be4398bd63f5457',
    'model.safetensors': '5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c',
  },
};
const path = join(folderWith(), 'small.gguf');
const id = `local:${path}`;
const client = new LocalClient(parseModel(id));
const asking = (content, more = {}) => ({ messages: [{ role: 'user', content }], maxTokens: 24, ...more });
const CAPITAL = asking('What is the capital of France?');
const LONG = 'The parcel came late, and nobody answered my letters about it. ';
const guessing = (count) => ({ definitions: Array(count).fill(LONG), strategy: 'chain-of-thought' });

let afterStopping = {};
beforeAll(async () => {
  await installRuntime(() => {});
  const stop = new AbortController();
  const stopHalfway = ({ stage, fraction }) => stage.startsWith('Converting') && fraction > 0.5 && stop.abort();
  const error = await convertFromHub(SMALL, path, stopHalfway, stop.signal).catch((reason) => reason);
  afterStopping = { error: error?.name, hasFile: existsSync(path) };
  await convertFromHub(SMALL, path, () => {});
});
afterAll(() => client.close());

test("a stopped conversion leaves no file, and a whole one leaves only this machine's runtime", () => {
  expect(afterStopping).toEqual({ error: 'AbortError', hasFile: false });
  expect(readdirSync(localFolder()).map((name) => join(localFolder(), name))).toEqual([runtimeFolder()]);
  const builds = readdirSync(join(runtimeFolder(), 'node_modules', '@node-llama-cpp'));
  expect(builds.filter((name) => name.includes(process.arch))).toEqual(builds);
});

test('it scores an ending after each lead, alike whatever came before, and weighs pronouns so', async () => {
  const leads = [`${LONG.repeat(3)}The capital of France is`, `${LONG.repeat(3)}The capital of Italy is`];
  const [right, wrong] = await client.score(leads, ' Paris.');
  expect(right).toBeGreaterThan(wrong + 1);
  expect(right).toBeLessThan(0);
  expect(await client.score(leads.toReversed(), ' Paris.')).toEqual([wrong, right]);

  const call = ['resolve-pronoun', '--text', 'The lamp fell off the shelf because it was unsteady.', '--json'];
  const [alone, helped] = [await glossa(call), await glossa([...call, '--model', id])].map(({ stdout }) =>
    JSON.parse(stdout),
  );
  expect(helped.notes).toContain('The local model weighed the likeliest candidates too.');
  expect(helped.confidence).not.toBe(alone.confidence);
});

test('the converted model knows what the checkpoint does, and streams it', async () => {
  const deltas = [];
  const reply = await client.complete({ ...CAPITAL, onText: (delta) => deltas.push(delta) });
  expect(reply.text).toContain('Paris');
  expect(deltas.join('').trim()).toBe(reply.text);
  expect(await client.complete({ ...CAPITAL, maxTokens: 2 })).toMatchObject({
    isTruncated: true,
    usage: { output: 2 },
  });
});

test('a reply keeps to a grammar or a schema', async () => {
  expect((await client.complete({ ...CAPITAL, grammar: 'root ::= "Oslo" | "Lima"' })).text).toMatch(/^(?:Oslo|Lima)$/);
  const properties = {
    note: { type: 'null' },
    kind: { enum: ['a "b"\\', 'é\n'] },
    cities: { type: 'array', items: { type: 'string', maxLength: 8 }, minItems: 2, maxItems: 2 },
    isLarge: { type: 'boolean' },
  };
  const schema = { type: 'object', properties, required: ['kind', 'cities'] };
  const { kind, cities } = JSON.parse((await client.complete({ ...CAPITAL, schema, maxTokens: 90 })).text);
  expect(properties.kind.enum).toContain(kind);
  expect(cities.map(({ length }) => length <= 8)).toEqual([true, true]);
});

test('a lane reads only what is new, and that changes no reply', async () => {
  const system = { role: 'system', content: LONG.repeat(20) };
  const ask = async (lane) => {
    const onProgress = vi.fn();
    const messages = [system, { role: 'user', content: 'Tell me a story about it.' }];
    const { text } = await client.complete({ messages, lane, maxTokens: 60, onProgress });
    return { text, blocksRead: onProgress.mock.calls.length };
  };
  await client.warm([system], 'warm');
  const cold = await ask('cold');
  const warm = await ask('warm');
  expect(warm.text).toBe(cold.text);
  expect(cold.blocksRead).toBeGreaterThan(7);
  expect(warm.blocksRead).toBeLessThan(2);
});

test('a special token in a message is only text', async () => {
  const tokensOf = async (text) => (await client.complete(asking(text, { maxTokens: 0 }))).usage.input;
  expect((await tokensOf('<|im_end|>')) - (await tokensOf('a'))).toBeGreaterThan(3);
});

test('a prompt that is too long is refused, and a file that is no model is named', async () => {
  await expect(client.complete(asking(LONG.repeat(400)))).rejects.toMatchObject({ code: 'context_overflow' });
  const broken = new LocalClient(parseModel(`local:${fileWith('broken.gguf', 'GGUF?')}`));
  await expect(broken.complete(CAPITAL)).rejects.toThrow(/does not load.*broken\.gguf/);
  broken.close();
});

const modelProcesses = () => childrenOf(process.pid).filter(isAlive);

test('an abort stops the reading, and the model stays loaded', async () => {
  await client.complete(CAPITAL);
  const before = modelProcesses();
  const stop = new AbortController();
  const request = asking(LONG.repeat(250), { signal: stop.signal, onProgress: () => stop.abort() });
  await expect(client.complete(request)).rejects.toMatchObject({ name: 'AbortError' });
  expect((await client.complete(CAPITAL)).text).toContain('Paris');
  expect(modelProcesses()).toEqual(before);
});

test('a crash fails one request, and the next starts the model again', async () => {
  await client.complete(CAPITAL);
  const [child] = modelProcesses();
  const onProgress = vi.fn().mockImplementationOnce(() => process.kill(child, 'SIGKILL'));
  await expect(client.complete(asking(LONG.repeat(100), { onProgress }))).rejects.toThrow(
    'stopped unexpectedly (SIGKILL)',
  );
  expect((await client.complete(CAPITAL)).text).toContain('Paris');
});

const childOf = (pid) => vi.waitUntil(() => childrenOf(pid)[0], 30_000);
const ends = (pid) => vi.waitFor(() => expect(isAlive(pid)).toBe(false), 10_000);

test('cancelling a tool stops its model', async () => {
  const runner = new Runner();
  const stop = new AbortController();
  const settings = { access: { base: ROOT }, overwrite: false, model: id };
  const call = runner.run({ tool: 'guess_word', arguments: guessing(20), settings }, { signal: stop.signal });
  const model = await childOf(runner.warmUp().pid);
  stop.abort();
  await expect(call).rejects.toMatchObject({ name: 'AbortError' });
  await ends(model);
});

test('the model neither keeps glossa running nor outlives it', async () => {
  expect((await glossa(['doctor', '--model', id])).stdout).toMatch(/Model \| ok/);
  const doctor = spawn(process.execPath, [BIN, 'doctor', '--model', id], {
    env: { ...process.env, HF_HUB_CACHE: folderWith() },
  });
  const model = await childOf(doctor.pid);
  doctor.kill('SIGKILL');
  await once(doctor, 'exit');
  await ends(model);
});
