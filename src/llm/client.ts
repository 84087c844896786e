import OpenAI, { APIConnectionError, APIError } from 'openai';
import { describeError, UserError } from '../io/errors.ts';
import { networkCause, proxiedFetch } from '../io/http.ts';
import { ContextOverflow, ModelUnavailable } from './failures.ts';
import type { RemoteModel } from './model-choice.ts';

const RETRIES = 3;
const OVERFLOW =
  /context_length_exceeded|exceeds the context window|maximum context length|exceeds the available context size|greater than the context length|prompt (?:is )?too long/i;

/** OPENAI_API_KEY and the other OpenAI settings go only to the server that `openai:` names. */
export function createClient({ provider, baseUrl }: RemoteModel): OpenAI {
  const apiKey = provider === 'openai' ? process.env.OPENAI_API_KEY : undefined;
  return new OpenAI({
    baseURL: baseUrl,
    apiKey: apiKey || 'none',
    maxRetries: RETRIES,
    logLevel: 'off',
    async fetch(url, init) {
      const all = new Headers(init?.headers);
      if (!apiKey) all.delete('authorization');
      const headers = provider === 'openai' ? all : { 'content-type': 'application/json' };
      const response = await proxiedFetch(String(url), { ...init, headers });
      if (response.status !== 429) return response;
      // The SDK retries every 429, but waiting does not mend an empty account.
      const body = await response.text();
      const verdict: [string, string][] = body.includes('insufficient_quota') ? [['x-should-retry', 'false']] : [];
      return new Response(body, { status: 429, headers: [...response.headers, ...verdict] });
    },
  });
}

/** A failed request as an error that names the cause and the next step, and never the key. */
export function explainFailure(error: unknown, { id, provider, name, baseUrl }: RemoteModel): UserError {
  if (error instanceof UserError) return error;
  const { host } = new URL(baseUrl);
  const key = process.env.OPENAI_API_KEY ?? '';
  const reason = describeError(networkCause(error));
  const said = (key.length > 5 ? reason.replaceAll(key, '…') : reason).slice(0, 300);
  if (error instanceof APIConnectionError) {
    const nextStep =
      provider === 'ollama'
        ? 'Start it with "ollama serve", or set OLLAMA_HOST'
        : 'Check the connection and OPENAI_BASE_URL';
    return new ModelUnavailable(`${host} cannot be reached (${said}). ${nextStep}.`);
  }
  const { status, code } = error instanceof APIError ? error : { status: undefined, code: undefined };
  if (OVERFLOW.test(`${code} ${reason}`)) {
    return new ContextOverflow(
      `The request is too long for ${id} (${said}). Ask for less, or give the model a larger context.`,
    );
  }
  if (status === 401 || status === 403)
    return new ModelUnavailable(`${host} refused the key (${said}). Check OPENAI_API_KEY.`);
  if (status === 402 || code === 'insufficient_quota') {
    return new ModelUnavailable(`The account at ${host} has no credit (${said}). Add some, or use --model builtin.`);
  }
  if (status === 404) {
    const nextStep =
      provider === 'ollama'
        ? `Fetch it with "ollama pull ${name}"`
        : 'Check its name, and that OPENAI_BASE_URL ends in /v1';
    return new ModelUnavailable(`${host} has no model ${name} (${said}). ${nextStep}.`);
  }
  return new UserError(`${id} failed (${said}). Try again, or choose another model.`);
}
