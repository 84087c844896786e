import { createHash, randomBytes } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { fetchPinned } from '../../src/io/data-sets.ts';
import { HubRepository } from '../../src/io/hub.ts';
import { folderWith } from '../support/files.ts';
import { glossa } from '../support/run.ts';
import { serve } from '../support/servers.ts';

const COMMIT = 'a'.repeat(40);
const CONTENT = randomBytes(2_000_000);
const HASH = createHash('sha256').update(CONTENT).digest('hex');

beforeEach(() => {
  for (const name of ['HF_HUB_CACHE', 'HF_HUB_OFFLINE', 'TRANSFORMERS_OFFLINE']) vi.stubEnv(name, '');
  vi.stubEnv('HF_HOME', folderWith());
  vi.stubEnv('HF_TOKEN', 'secret');
});
afterEach(() => vi.unstubAllEnvs());

/** A hub that, like the real one, redirects its large file to storage elsewhere. */
async function hub(send = (response, bytes) => response.end(bytes)) {
  const seen = { hub: [], storage: [] };
  const storage = await serve(({ headers }, response) => {
    seen.storage.push(headers);
    const start = Number(headers.range?.match(/\d+/)[0] ?? 0);
    send(response.writeHead(start ? 206 : 200, { 'content-length': CONTENT.length - start }), CONTENT.subarray(start));
  });
  const endpoint = await serve(({ url, headers }, response) => {
    seen.hub.push(headers);
    const found = {
      location: storage,
      'x-repo-commit': COMMIT,
      'x-linked-etag': `"${HASH}"`,
      'x-linked-size': CONTENT.length,
    };
    response.writeHead(...(url.endsWith('/weights') ? [302, found] : [404])).end();
  });
  vi.stubEnv('HF_ENDPOINT', endpoint);
  return seen;
}
const get = (name = 'weights', progress = () => {}) => new HubRepository('org/model', undefined, progress).file(name);
const isWhole = (path) => readFileSync(path).equals(CONTENT);

test('downloads into the standard layout, with progress, and sends the token to the hub alone', async () => {
  const seen = await hub();
  const progress = vi.fn();
  const path = await get('weights', progress);
  const folder = join(process.env.HF_HOME, 'hub', 'models--org--model');
  expect([path, realpathSync(path)]).toEqual([
    join(folder, 'snapshots', COMMIT, 'weights'),
    join(folder, 'blobs', HASH),
  ]);
  expect(progress).toHaveBeenLastCalledWith({ stage: 'Downloading org/model (2 MB)', fraction: 1 });
  expect([seen.hub[0].authorization, seen.storage[0].authorization]).toEqual(['Bearer secret', undefined]);

  expect(await get('absent')).toBeUndefined();
  const requests = seen.hub.length;
  expect([await get(), await get('absent'), seen.hub.length]).toEqual([path, undefined, requests]);
});

test('a download that keeps breaking off goes on from where it was, in the next run too', async () => {
  const seen = await hub((response, bytes) =>
    bytes.length <= 450_000
      ? response.end(bytes)
      : response.write(bytes.subarray(0, 450_000), () => setTimeout(() => response.destroy(), 200)),
  );
  await expect(get()).rejects.toThrow(/^Could not download weights of org\/model .* try again/);
  expect(isWhole(await get())).toBe(true);
  expect(seen.storage.slice(1).every(({ range }) => range)).toBe(true);
});

test('a file with the wrong hash is not kept', async () => {
  await hub((response, bytes) => response.end(Buffer.alloc(bytes.length)));
  await expect(get()).rejects.toThrow('damaged');
  expect(readdirSync(join(process.env.HF_HOME, 'hub/models--org--model/blobs'))).toEqual([]);
});

test('two downloads at once both end whole, and a damaged cache heals', async () => {
  await hub();
  const paths = await Promise.all([get(), get()]);
  expect(paths.map(isWhole)).toEqual([true, true]);
  writeFileSync(paths[0], 'cut short');
  expect(isWhole(await get())).toBe(true);
});

test("what Python's client stored under another hash is used, and a file that was changed is never deleted", async () => {
  const seen = await hub();
  const cache = join(process.env.HF_HOME, 'hub');
  const [model, shared] = [join(cache, 'models--org--model'), join(cache, 'blobs/bb', 'b'.repeat(64))];
  for (const folder of ['blobs', 'refs', `snapshots/${COMMIT}`, '../blobs/bb'])
    mkdirSync(join(model, folder), { recursive: true });
  writeFileSync(shared, CONTENT);
  writeFileSync(join(model, 'refs/main'), COMMIT);
  symlinkSync(shared, join(model, 'blobs', HASH));
  symlinkSync(`../../blobs/${HASH}`, join(model, 'snapshots', COMMIT, 'weights'));
  expect([realpathSync(await get()), seen.hub]).toEqual([shared, []]);

  writeFileSync(shared, 'changed by hand');
  expect(isWhole(await get())).toBe(true);
  expect(readFileSync(shared, 'utf8')).toBe('changed by hand');
});

test('a cache that cannot be written to is not blamed on the connection', async () => {
  await hub();
  vi.stubEnv('HF_HOME', join(folderWith({ 'a-file': '' }), 'a-file'));
  await expect(get()).rejects.toThrow(/was not written.*HF_HOME/);
});

test('offline mode uses no network, and says so', async () => {
  const seen = await hub();
  vi.stubEnv('HF_HUB_OFFLINE', 'YES');
  const { code, stderr } = await glossa(['find-topics', '--texts', 'hello there']);
  expect([code, stderr, seen.hub]).toEqual([1, expect.stringMatching(/^glossa: .*Unset HF_HUB_OFFLINE[^\n]*\n$/), []]);
});

test('downloads go through the proxy', async () => {
  const asked = [];
  const refuse = ({ url }, socket) => {
    asked.push(url);
    socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
  };
  const proxy = createServer().on('connect', refuse).listen(0, '127.0.0.1');
  onTestFinished(() => proxy.close());
  await vi.waitFor(() => expect(proxy.address()).not.toBeNull());
  const address = `http://127.0.0.1:${proxy.address().port}`;
  // This name is the loopback too, but is not one that skips the proxy.
  await glossa(['models', 'pull', 'org/model'], {
    env: {
      HF_ENDPOINT: 'https://hub.localhost',
      https_proxy: address,
      HTTPS_PROXY: address,
      no_proxy: '',
      NO_PROXY: '',
    },
  });
  expect(asked).toEqual(['hub.localhost:443']);
});

test('a data set is checked against its hash, wherever it comes from', async () => {
  const url = await serve((_, response) => response.end(CONTENT));
  expect(isWhole(await fetchPinned('a/b', { sha256: HASH, url }))).toBe(true);
  await expect(fetchPinned('a/c', { sha256: '0', url })).rejects.toThrow('SHA-256');
  await expect(fetchPinned('a/d', { sha256: HASH })).rejects.toThrow('no public download');
  vi.stubEnv('GLOSSA_DATA', folderWith({ 'a/b': 'other' }));
  await expect(fetchPinned('a/b', { sha256: HASH, url })).rejects.toThrow('SHA-256');
});

test('uses the token that hf auth login saved', async () => {
  vi.stubEnv('HF_TOKEN', '');
  vi.stubEnv('HF_HOME', folderWith({ token: 'saved\n' }));
  const seen = await hub();
  await get();
  expect([seen.hub[0].authorization, seen.storage[0].authorization]).toEqual(['Bearer saved', undefined]);
});

test('a token that has expired does not keep a public model away', async () => {
  const found = { 'x-repo-commit': COMMIT, etag: HASH, 'content-length': CONTENT.length };
  const endpoint = await serve(({ headers }, response) =>
    headers.authorization ? response.writeHead(401).end() : response.writeHead(200, found).end(CONTENT),
  );
  vi.stubEnv('HF_ENDPOINT', endpoint);
  expect(isWhole(await get())).toBe(true);
});
