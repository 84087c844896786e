import type OpenAI from 'openai';
import { UserError } from './errors.ts';
import { proxiedFetch } from './http.ts';

export const OPENAI_URL = 'https://api.openai.com/v1';
const RETRIES = 3;

/** The server that `openai:NAME` means. */
export function openAiBaseUrl(id: string): string {
  if (!process.env.OPENAI_BASE_URL && !process.env.OPENAI_API_KEY) {
    throw new UserError(
      'unavailable',
      `${id} needs a key. Set OPENAI_API_KEY, or set OPENAI_BASE_URL to a compatible server.`,
    );
  }
  return process.env.OPENAI_BASE_URL || OPENAI_URL;
}

/** Servers quote a bad key back in their errors. */
export const withoutKey = (text: string, key = ''): string => (key.length > 5 ? text.replaceAll(key, '…') : text);

/** With no `apiKey`, nothing of the user's OpenAI settings is sent, though the SDK reads them from the environment. */
export async function createOpenAiClient(baseUrl: string, apiKey: string | undefined): Promise<OpenAI> {
  const { OpenAI } = await import('openai');
  return new OpenAI({
    baseURL: baseUrl,
    apiKey: apiKey || 'none',
    maxRetries: RETRIES,
    logLevel: 'off',
    async fetch(url, init) {
      const response = await proxiedFetch(
        String(url),
        apiKey ? init : { ...init, headers: { 'content-type': 'application/json' } },
      );
      if (response.status !== 429) return response;
      // The SDK retries every 429, but waiting does not mend an empty account.
      const body = await response.text();
      const verdict: [string, string][] = body.includes('insufficient_quota') ? [['x-should-retry', 'false']] : [];
      return new Response(body, { status: 429, headers: [...response.headers, ...verdict] });
    },
  });
}
