// BabelNet's HTTP API. The key travels in the URL, so no URL and no text of the server's is ever passed on.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { errorCode, UserError } from '../../io/errors.ts';
import { glossaFolders } from '../../io/folders.ts';
import { sha256 } from '../../io/hash.ts';
import { networkCause, proxiedFetch } from '../../io/http.ts';
import { writePrivateFile } from '../../io/whole-files.ts';
import type { PartOfSpeech } from '../../text/wordnet/wordnet.ts';
import type { Language } from './languages.ts';

const DEFAULT_BASE_URL = 'https://babelnet.io/v9';
const TIMEOUT_MS = 30_000;
const CACHE_VERSION = 1;
const POS_NAMES = { n: 'NOUN', v: 'VERB', a: 'ADJ', r: 'ADV' };

/** Parsing drops every other field, so only these reach the cache. */
const reply = z.array(
  z.object({
    properties: z.object({
      synsetID: z.object({ id: z.string().max(40) }),
      fullLemma: z.string().optional(),
      wordNetOffset: z.string().nullish(),
    }),
  }),
);

export type BabelSense = z.output<typeof reply>[number]['properties'];

function explainRefusal(status: number, body: string): string {
  if (status === 403 && body.includes('maximum keys number per IP')) {
    return 'BabelNet has seen too many keys from this address. Use a key that it has seen here, or source wordnet.';
  }
  if (status === 403) {
    return (
      'BabelNet refused: the daily quota (1,000 requests) is spent, or BABELNET_API_KEY is not valid. ' +
      'Check the key, or run it again tomorrow: words already fetched are cached and cost nothing.'
    );
  }
  return `BabelNet answered HTTP ${status}. Try again later, or use source wordnet.`;
}

async function request(url: URL): Promise<z.output<typeof reply>> {
  let [status, body] = [0, ''];
  try {
    // A redirect would carry the key elsewhere.
    const response = await proxiedFetch(url, {
      headers: { 'Accept-Encoding': 'gzip' },
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    [status, body] = [response.status, await response.text()];
  } catch (error) {
    const cause = errorCode(networkCause(error))?.match(/^[A-Z_]+$/)?.[0] ?? 'no answer';
    throw new UserError(
      'unavailable',
      `Could not reach BabelNet (${cause}). Check the connection, or use source wordnet.`,
    );
  }
  if (status !== 200) throw new UserError('unavailable', explainRefusal(status, body));
  try {
    return reply.parse(JSON.parse(body));
  } catch {
    throw new UserError(
      'unavailable',
      "BabelNet's answer is not a list of senses. Try again later, or use source wordnet.",
    );
  }
}

/** Gives a lemma's senses, with one request unless they are cached. After a failure it answers only from the cache. */
export function babelNetClient(pos?: PartOfSpeech): (lemma: string, language: Language) => Promise<BabelSense[]> {
  const address = `${(process.env.BABELNET_BASE_URL || DEFAULT_BASE_URL).replace(/\/+$/, '')}/getSenses`;
  if (!URL.canParse(address))
    throw new UserError('unavailable', 'BABELNET_BASE_URL is not a URL. Correct it, or unset it.');
  let failure: unknown;
  return async (lemma, language) => {
    const url = new URL(address);
    url.search = new URLSearchParams({
      lemma,
      searchLang: language.toUpperCase(),
      ...(pos && { pos: POS_NAMES[pos] }),
    }).toString();
    const path = join(glossaFolders().cache, 'babelnet', `${sha256(url.href)}.v${CACHE_VERSION}.json`);
    let senses = await readFile(path, 'utf8')
      .then((text) => reply.parse(JSON.parse(text)))
      .catch(() => undefined);
    if (!senses) {
      if (failure) throw failure;
      const key = process.env.BABELNET_API_KEY?.trim();
      if (!key)
        throw new UserError(
          'unavailable',
          'BabelNet needs a key. Set BABELNET_API_KEY, or use source wordnet, which needs none.',
        );
      url.searchParams.set('key', key);
      try {
        senses = await request(url);
      } catch (error) {
        failure = error;
        throw error;
      }
      await writePrivateFile(path, JSON.stringify(senses)).catch(() => {});
    }
    return senses.map(({ properties }) => properties);
  };
}
