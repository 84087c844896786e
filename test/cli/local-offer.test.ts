import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { configPath } from '../../src/io/config.ts';
import { PUBLISHED, PUBLISHED_FILE } from '../../src/llm/local/catalog.ts';
import { convertedPath, runtimeFolder } from '../../src/llm/local/locate.ts';
import { folderWith } from '../support/files.ts';
import { serve } from '../support/servers.ts';
import { openTerminal } from '../support/terminal.ts';

const OFFER = /1\.9\s+GB[\s\S]*\[Enter\] yes/;
const savedConfig = () => JSON.parse(readFileSync(configPath(), 'utf8'));

beforeEach(() => {
  vi.stubEnv('GLOSSA_HOME', folderWith());
  vi.stubEnv('HF_HUB_CACHE', folderWith());
  // So that no test installs the runtime.
  mkdirSync(join(runtimeFolder(), 'node_modules', 'node-llama-cpp'), { recursive: true });
});
afterEach(() => vi.unstubAllEnvs());

/** A hub whose model begins to arrive, and never ends. */
const slowHub = () =>
  serve(({ method }, response) => {
    const etag = PUBLISHED.hashes[PUBLISHED_FILE];
    response.writeHead(200, { etag, 'x-repo-commit': PUBLISHED.commit, 'content-length': 8_000_000 });
    if (method === 'HEAD') response.end();
    else response.write(Buffer.alloc(4_000_000));
  });

test('any key but Enter declines, for good, and an older config keeps what it had', async () => {
  writeFileSync(configPath(), '{"version": 1, "context_tokens": 2048}');
  const requests = vi.fn();
  const env = { HF_ENDPOINT: await serve(requests) };
  const first = openTerminal({ env });
  await first.sees(OFFER);
  first.type('what');
  await first.sees(/Staying with builtin[\s\S]*> what/);
  await vi.waitFor(() => expect(savedConfig()).toEqual({ version: 1, context_tokens: 2048, model: 'builtin' }));

  const second = openTerminal({ env });
  await second.send('/help', /\/export/);
  expect(second.text()).not.toMatch(/Download|Staying/);
  await second.send('/model local', OFFER);
  second.type('n');
  await second.sees(/1\.9\s+GB[\s\S]*Model: builtin/);
  expect(requests).not.toHaveBeenCalled();
});

test('Enter downloads with progress, and Esc leaves builtin working', async () => {
  const chat = openTerminal({ env: { HF_ENDPOINT: await slowHub() } });
  await chat.sees(OFFER);
  chat.type('\r');
  await chat.sees(/Downloading ggml-org/);
  chat.type('\x1b');
  await chat.sees('Stopped.');
  await chat.send('/model', /Stopped[\s\S]*Model: builtin/);
  expect(existsSync(configPath())).toBe(false);
});

test('a failed download says why, and leaves builtin working', async () => {
  const env = { HF_ENDPOINT: await serve((_, response) => response.writeHead(500).end()) };
  const chat = openTerminal({ env, args: ['--model', 'local'] });
  await chat.sees(OFFER);
  chat.type('\r');
  await chat.sees(/Could not download/);
  await chat.send('/model', /Could not download[\s\S]*Model: builtin/);
});

test('/model downloads another model from the hub once it is agreed to', async () => {
  const etag = createHash('sha256').update('weights').digest('hex');
  const endpoint = await serve((_, response) =>
    response.writeHead(200, { etag, 'x-repo-commit': 'a'.repeat(40), 'content-length': 7 }).end('weights'),
  );
  const chat = openTerminal({ env: { HF_ENDPOINT: endpoint }, args: ['--model', 'builtin'] });
  await chat.send('/model local:org/repo/a.gguf', /Download local:org[\s\S]*\[Enter\] yes/);
  chat.type('\r');
  await chat.sees(/Model: local:org/);
  expect(readFileSync(join(process.env.HF_HUB_CACHE, 'models--org--repo', 'blobs', etag), 'utf8')).toBe('weights');
});

test('Enter chooses a model that is already there, and the choice is saved', async () => {
  writeFileSync(convertedPath(), '');
  const chat = openTerminal();
  await chat.sees(/already\s+downloaded/);
  chat.type('\r');
  await chat.sees(/Model: local/);
  expect(savedConfig().model).toBe('local');
});
