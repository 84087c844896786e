import { json } from 'node:stream/consumers';
import { afterEach, expect, test, vi } from 'vitest';
import { callTool } from '../support/run.ts';
import { serve } from '../support/servers.ts';

afterEach(() => vi.unstubAllEnvs());

/** Encodes a text as its count of each letter, and fails its first request. */
async function letterService() {
  const requests = [];
  const url = await serve(async (request, response) => {
    const { input } = await json(request);
    requests.push({ input, key: request.headers.authorization });
    if (requests.length === 1) return response.writeHead(503, { 'retry-after-ms': '5' }).end();
    const data = input.map((text, index) => ({
      // As Gemini does, it leaves out an index of 0.
      index: index || undefined,
      embedding: [...'abcdefghijklmnopqrstuvwxyz'].map((letter) => text.split(letter).length - 1),
    }));
    response.setHeader('content-type', 'application/json').end(JSON.stringify({ data: data.reverse() }));
  });
  vi.stubEnv('GLOSSA_EMBEDDINGS_URL', `${url}/v1`);
  vi.stubEnv('OPENAI_API_KEY', 'key-for-another-server');
  return requests;
}

const args = { texts: [...Array.from({ length: 70 }, (_, index) => `the row ${index}`), 'zzz zzzz'], query: 'zz' };

test("the user's remote encoder gets batches, is retried and cached, and gets no other server's key", async () => {
  const requests = await letterService();
  const search = () => callTool('search_texts', args, { encoder: 'openai:letters' });
  expect((await search()).matches[0].source_row).toBe(71);
  expect(Math.max(...requests.map(({ input }) => input.length))).toBe(32);
  expect(requests.filter(({ key }) => key)).toEqual([]);
  const sent = requests.length;
  await search();
  expect(requests).toHaveLength(sent);
});

test('a tool argument cannot select one', async () => {
  const requests = await letterService();
  await expect(callTool('search_texts', { ...args, encoder: 'openai:letters' })).rejects.toThrow(
    'only the user can choose',
  );
  expect(requests).toEqual([]);
});
