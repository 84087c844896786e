import type { APIPromise, OpenAI } from 'openai';
import { UserError } from './errors.ts';
import { proxiedFetch } from './http.ts';

const OPENAI_URL = 'https://api.openai.com/v1';
const RETRIES = 3;
/** Where one server or another puts its message, the most telling first. OpenRouter keeps the provider's under `raw`. */
const MESSAGE_FIELDS = ['error', 'metadata', 'raw', 'message', 'detail', 'msg'];

/** An OpenAI-compatible server. */
export interface Service {
  baseUrl: string;
  /** The variable that holds its key. No other key is sent to it. */
  keyVariable?: string;
}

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

const keyOf = ({ keyVariable }: Service): string => process.env[keyVariable ?? '']?.trim() ?? '';

/** Servers quote a bad key back in their errors. */
export const withoutKey = (text: string, service: Service): string =>
  keyOf(service).length > 5 ? text.replaceAll(keyOf(service), '…') : text;

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function messageIn(body: unknown): string {
  if (typeof body === 'string') {
    const inner = parsed(body);
    return typeof inner === 'object'
      ? messageIn(inner)
      : body
          .replace(/<\/?[a-z!][^>]*>/gi, ' ')
          .replace(/\s+/g, ' ')
          .trim();
  }
  if (Array.isArray(body)) return body.map(messageIn).filter(Boolean).join('; ');
  if (typeof body !== 'object' || !body) return '';
  const fields = body as Record<string, unknown>;
  const message = MESSAGE_FIELDS.map((name) => messageIn(fields[name])).find(Boolean) ?? '';
  // A validation error names the field apart from what is wrong with it.
  return message && Array.isArray(fields.loc) ? `${fields.loc.join('.')}: ${message}` : message;
}

/** What an error's body says, whatever its shape. */
export const complaintIn = (body: unknown): string =>
  messageIn(body) || (typeof body === 'string' ? body : JSON.stringify(body));

/** The SDK reads only OpenAI's own shape of error. */
async function asOpenAiError(response: Response): Promise<Response> {
  const body = await response.text();
  const code = (parsed(body) as { error?: { code?: unknown } } | undefined)?.error?.code;
  const headers = new Headers(response.headers);
  // The SDK retries every 429, but waiting does not mend an empty account.
  if (body.includes('insufficient_quota')) headers.set('x-should-retry', 'false');
  // Gemini says how long to wait only in the body.
  const [, seconds] = body.match(/"retryDelay":\s*"([\d.]+)s"/) ?? [];
  if (seconds) headers.set('retry-after', seconds);
  const message = complaintIn(body) || response.statusText;
  return Response.json({ error: { message, code } }, { status: response.status, headers });
}

/** The SDK reads the user's OpenAI settings from the environment. They go only with the OpenAI key. */
export async function createOpenAiClient(service: Service): Promise<OpenAI> {
  const { OpenAI } = await import('openai');
  const [apiKey, url] = [keyOf(service), new URL(service.baseUrl)];
  if (/[^!-~]/.test(apiKey))
    throw new UserError(
      'model_unavailable',
      `${service.keyVariable} has a space, a curly quote or another character that no key has. Set it again.`,
    );
  const isAzure = url.hostname.endsWith('.azure.com') || url.searchParams.has('api-version');
  const ownHeaders = { 'content-type': 'application/json', ...(apiKey && { authorization: `Bearer ${apiKey}` }) };
  return new OpenAI({
    // Azure's portal shows the whole address of a request.
    baseURL: url.origin + url.pathname.replace(/\/(?:chat\/completions|responses|embeddings)\/?$/, ''),
    defaultQuery: Object.fromEntries(url.searchParams),
    defaultHeaders: isAzure ? { 'api-key': apiKey } : undefined,
    apiKey: apiKey || 'none',
    maxRetries: RETRIES,
    logLevel: 'off',
    async fetch(address, init) {
      const isOpenAis = apiKey && service.keyVariable === 'OPENAI_API_KEY';
      const response = await proxiedFetch(String(address), isOpenAis ? init : { ...init, headers: ownHeaders });
      return response.status >= 400 ? asOpenAiError(response) : response;
    },
  });
}

/** Reads a stream. A gateway or a proxy may answer 200 with an error or a page instead, and then that is the cause. */
export async function readStream<Events, Result>(
  request: APIPromise<Events>,
  read: (events: Events) => Promise<Result>,
): Promise<Result> {
  const { data, response } = await request.withResponse();
  const copy = /json|html/.test(response.headers.get('content-type') ?? '') ? response.clone() : undefined;
  return read(data).catch(async (error: unknown) => {
    const body = await copy?.text();
    throw body && !body.includes('data:') ? new Error(complaintIn(body)) : error;
  });
}
