// Where each provider's models are, and which key is theirs. All are reached through an OpenAI-compatible endpoint.
import { UserError } from '../../io/errors.ts';
import { openAiBaseUrl, type Service } from '../../io/openai-client.ts';

export const PROVIDERS = ['openai', 'anthropic', 'google', 'ollama'] as const;
export type Provider = (typeof PROVIDERS)[number];

/** A model on a server. */
export interface RemoteModel extends Service {
  /** As the user gave it, such as openai:NAME. */
  id: string;
  provider: Provider;
  name: string;
  /** The variable that sets its address. */
  urlVariable: string;
  /** How many tokens it is taken to hold, until it says otherwise. */
  contextTokens: number;
  /** The user's own limit on that. */
  mostContextTokens?: number;
}

const CONTEXT_TOKENS = { hosted: 100_000, unknown: 32_000, ollama: 4096 };

/** The variables are those of the makers' own SDKs, whose addresses stop before the version. */
const HOSTED = {
  anthropic: {
    keyVariables: ['ANTHROPIC_API_KEY'],
    urlVariable: 'ANTHROPIC_BASE_URL',
    root: 'https://api.anthropic.com',
    path: '/v1',
  },
  google: {
    keyVariables: ['GEMINI_API_KEY', 'GOOGLE_API_KEY'],
    urlVariable: 'GOOGLE_GEMINI_BASE_URL',
    root: 'https://generativelanguage.googleapis.com',
    path: '/v1beta/openai',
  },
};

type Place = Pick<RemoteModel, 'baseUrl' | 'keyVariable' | 'urlVariable' | 'contextTokens'>;

export const isAtOpenAi = (baseUrl: string): boolean =>
  URL.canParse(baseUrl) && /(?:^|\.)api\.openai\.com$/.test(new URL(baseUrl).hostname);

function atOpenAi(id: string): Place {
  const baseUrl = openAiBaseUrl(id);
  const contextTokens = isAtOpenAi(baseUrl) ? CONTEXT_TOKENS.hosted : CONTEXT_TOKENS.unknown;
  return { baseUrl, keyVariable: 'OPENAI_API_KEY', urlVariable: 'OPENAI_BASE_URL', contextTokens };
}

function hosted(id: string, provider: keyof typeof HOSTED): Place {
  const { keyVariables, urlVariable, root, path } = HOSTED[provider];
  const keyVariable = keyVariables.find((name) => process.env[name]);
  if (!keyVariable) throw new UserError('unavailable', `${id} needs a key. Set ${keyVariables[0]}.`);
  const baseUrl = (process.env[urlVariable] || root).replace(/(?:\/v1(?:beta)?(?:\/openai)?)?\/*$/, '') + path;
  return { baseUrl, keyVariable, urlVariable, contextTokens: CONTEXT_TOKENS.hosted };
}

/** As Ollama reads OLLAMA_HOST, any part may be left out. With a scheme, the port is that scheme's. */
function atOllama(): Place {
  const given = (process.env.OLLAMA_HOST ?? '').trim().replace(/^["']|["']$/g, '');
  const [, scheme, host, port, path] = given.match(/^(\w+:\/\/)?(\[.*\]|[^:/]*)(:\d+)?(.*)$/s) ?? [];
  // An address to listen on everywhere is reached through the loopback.
  const reached = ['', '0.0.0.0', '[::]'].includes(host) ? '127.0.0.1' : host;
  const origin = `${scheme ?? 'http://'}${reached}${port ?? (scheme ? '' : ':11434')}`;
  return {
    baseUrl: `${origin}${path.replace(/(?:\/v1)?\/*$/, '')}/v1`,
    urlVariable: 'OLLAMA_HOST',
    contextTokens: Number(process.env.OLLAMA_CONTEXT_LENGTH) || CONTEXT_TOKENS.ollama,
  };
}

export function remoteModelOf(provider: Provider, name: string, mostContextTokens?: number): RemoteModel {
  const id = `${provider}:${name}`;
  const place = provider === 'ollama' ? atOllama() : provider === 'openai' ? atOpenAi(id) : hosted(id, provider);
  if (!/^https?:\/\//.test(place.baseUrl) || !URL.canParse(place.baseUrl)) {
    throw new UserError(
      'unsuitable',
      `"${process.env[place.urlVariable]}" in ${place.urlVariable} is not a server's address. Give one such as http://127.0.0.1:8080/v1.`,
    );
  }
  return { id, provider, name, ...place, contextTokens: mostContextTokens ?? place.contextTokens, mostContextTokens };
}
