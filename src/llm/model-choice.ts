import { UserError } from '../io/errors.ts';
import { OPENAI_URL, openAiBaseUrl } from '../io/openai-client.ts';

export const BUILTIN = 'builtin';

/** A model on an OpenAI-compatible server. */
export interface RemoteModel {
  /** As the user gave it: openai:NAME or ollama:NAME. */
  id: string;
  provider: 'openai' | 'ollama';
  name: string;
  baseUrl: string;
  /** How many tokens it is taken to hold, until it says otherwise. */
  contextTokens: number;
}

function ollamaUrl(): string {
  const host = (process.env.OLLAMA_HOST || '127.0.0.1').replace(/\/(?:v1\/?)?$/, '');
  const url = host.includes('://') ? host : `http://${host}${/:\d+$/.test(host) ? '' : ':11434'}`;
  return `${url.replace('//0.0.0.0', '//127.0.0.1')}/v1`;
}

/** Undefined for the built-in planner. */
export function parseModel(id: string, contextTokens?: number): RemoteModel | undefined {
  if (id === BUILTIN) return undefined;
  const [, provider, name] = id.match(/^(openai|ollama):(.+)$/) ?? [];
  if (!provider)
    throw new UserError('invalid_argument', `There is no model "${id}". Use builtin, openai:NAME or ollama:NAME.`);
  const baseUrl = provider === 'ollama' ? ollamaUrl() : openAiBaseUrl(id);
  if (!/^https?:\/\//.test(baseUrl) || !URL.canParse(baseUrl)) {
    throw new UserError(
      'unsuitable',
      `"${baseUrl}" is not a server's address. Give one such as http://127.0.0.1:8080/v1.`,
    );
  }
  if (provider === 'ollama') {
    // Ollama drops old messages in silence past its context, which is 4,096 tokens unless it was raised.
    return {
      id,
      provider,
      name,
      baseUrl,
      contextTokens: contextTokens ?? (Number(process.env.OLLAMA_CONTEXT_LENGTH) || 4096),
    };
  }
  // A server of unknown size says so when a request is too long, and the next is cut down.
  return {
    id,
    provider: 'openai',
    name,
    baseUrl,
    contextTokens: contextTokens ?? (baseUrl === OPENAI_URL ? 100_000 : 32_000),
  };
}

export function describeModel(model: RemoteModel | undefined): string {
  if (!model) return 'builtin, a planner and not a language model. Your text stays on this machine.';
  return `${model.id}. Your questions and the tools' results, with the rows they quote, go to ${new URL(model.baseUrl).host}.`;
}

/** Errs on the high side: about three Latin letters to a token, and a token for any other character. */
export function estimateTokens(text: string): number {
  const others = text.match(/\P{ASCII}/gu)?.length ?? 0;
  return Math.ceil((text.length - others) / 3) + others;
}
