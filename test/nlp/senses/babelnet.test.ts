// Against a loopback server that imitates BabelNet's replies and refusals. The senses are made up.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { beforeEach, expect, test } from 'vitest';
import { csvFile, folderWith, readCsv } from '../../support/files.ts';
import { serveOnLoopback } from '../../support/loopback.ts';
import { callTool } from '../../support/run.ts';
import { useSmallWordnets } from '../../support/wordnets.ts';

const KEY = 'made-up-key-1234';
const SYNSETS = { 'EN bank': [1, 1, 2, 3], 'IT banca': [1, 2], 'IT riva': [3], 'EN dog': [4, 5], 'IT cane': [4] };
const refusal = (status, message) => ({ status, body: JSON.stringify({ message }) });

function senseOf(lemma, number) {
  const synsetID = { id: `bn:0000000${number}n`, pos: 'NOUN', source: 'BABELNET' };
  return number === 1
    ? { type: 'WordNetSense', properties: { fullLemma: lemma, synsetID, wordNetOffset: '08420278n' } }
    : { type: 'BabelSense', properties: { fullLemma: `${lemma}_(title)`, synsetID } };
}

async function serve(answer) {
  const server = await serveOnLoopback(answer);
  process.env.BABELNET_BASE_URL = `${server.url}/v9`;
  return server;
}

function serveBabelNet(account = { coins: 1000 }) {
  return serve(({ pathname, searchParams }) => {
    const [key, lemma, language] = ['key', 'lemma', 'searchLang'].map((name) => searchParams.get(name));
    if (pathname !== '/v9/getSenses' || !key || !lemma || !language) return refusal(400, 'Wrong parameters.');
    if (key !== KEY || account.coins-- <= 0)
      return refusal(403, 'Your key is not valid or the daily requests limit has been reached.');
    const senses = (SYNSETS[`${language} ${lemma}`] ?? []).map((number) => senseOf(lemma, number));
    return { headers: { 'content-encoding': 'gzip' }, body: gzipSync(JSON.stringify(senses)) };
  });
}

const measure = (args) => callTool('measure_ambiguity', { source: 'babelnet', ...args });
const BANK = { words: ['en:bank', 'it:banca'] };

beforeEach(() => {
  useSmallWordnets();
  process.env.GLOSSA_HOME = folderWith();
  process.env.BABELNET_API_KEY = KEY;
});

test('asks once for each word, caches the replies, and stores no key', async () => {
  const { requests } = await serveBabelNet();
  const result = await measure(BANK);
  expect(result.ambiguity_reduction).toBe(0.2);
  expect(result.shared_senses).toEqual([
    { id: 'bn:00000001n', gloss: expect.stringContaining('a financial institution') },
    { id: 'bn:00000002n', gloss: expect.stringContaining('(title)') },
  ]);
  expect(await measure({ words: ['en:Bank', 'it:banca'] })).toMatchObject({ shared_senses: result.shared_senses });
  expect(requests).toHaveLength(2);
  const stored = readdirSync(process.env.GLOSSA_HOME, { recursive: true }).filter((name) =>
    /\.(?:json|csv)$/.test(name),
  );
  expect(stored.length).toBeGreaterThan(2);
  for (const name of stored)
    expect(name + readFileSync(join(process.env.GLOSSA_HOME, name), 'utf8')).not.toContain(KEY);
});

test('passes pos on, names an unknown word, and tries the lemma of an inflected one', async () => {
  const { requests } = await serveBabelNet();
  const result = await measure({ words: ['en:bank', 'it:banche', 'fr:zzz'], pos: 'noun' });
  expect(result).toMatchObject({ ambiguity_reduction: 0.2, missing: ['fr:zzz'] });
  expect(requests.map(({ searchParams }) => searchParams.get('lemma'))).toEqual(['bank', 'banche', 'banca', 'zzz']);
  expect(requests[0].searchParams.get('pos')).toBe('NOUN');
});

test('keeps the finished rows when the quota runs out, and resumes from the cache', async () => {
  const account = { coins: 2 };
  const { requests } = await serveBabelNet(account);
  const path = csvFile(
    ['bank banca', 'dog cane', 'bank riva', 'bank banca'].map((pair) => pair.split(' ')),
    ['en', 'it'],
  );
  const result = await measure({ path });
  expect(readCsv(result.output).map((row) => row.ambiguity_reduction)).toEqual(['0.2', '', '', '0.2']);
  expect(result.skipped).toEqual({ not_fetched: 2 });
  expect(result.markdown).toMatch(/daily quota.*finished rows are kept/);
  expect(requests).toHaveLength(3);
  account.coins = 3;
  expect((await measure({ path })).scored).toBe(4);
});

test.each([
  [
    'a bad key',
    (url) => refusal(403, `${url} key is not valid or the daily requests limit`),
    /BABELNET_API_KEY is not valid/,
  ],
  ['too many keys', () => refusal(403, 'maximum keys number per IP'), /too many keys/],
  ['a fault', (url) => refusal(500, url.href), /HTTP 500/],
  ['a page that is not JSON', (url) => ({ body: `<p>${url}` }), /not a list of senses/],
  ['a redirect', (url) => ({ status: 302, headers: { location: `/elsewhere${url.search}` } }), /HTTP 302/],
])('explains %s without showing the key', async (_, answer, expected) => {
  const { requests } = await serve(answer);
  const error = await measure(BANK).catch((thrown) => thrown);
  expect(error.message).toMatch(expected);
  expect(error.stack).not.toContain(KEY);
  expect(requests).toHaveLength(1);
});

test('explains a server that is down', async () => {
  await (await serveBabelNet()).close();
  await expect(measure(BANK)).rejects.toThrow('Could not reach BabelNet (ECONNREFUSED)');
});

test('sends nothing without a key, for a lone word, or unless it is the source', async () => {
  const { requests } = await serveBabelNet();
  await callTool('measure_ambiguity', BANK);
  expect((await measure({ words: ['bank'] })).source).toBe('wordnet');
  delete process.env.BABELNET_API_KEY;
  await expect(measure(BANK)).rejects.toThrow(/Set BABELNET_API_KEY/);
  expect(requests).toEqual([]);
});
