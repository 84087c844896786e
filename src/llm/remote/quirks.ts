// What a server may refuse, and the way round it. Each is learnt from one refusal, and then kept.
import { isAtOpenAi, type RemoteModel } from './providers.ts';

/** In the order in which they are tried. */
const COMPLAINTS = {
  'takes tools only in responses': /v1\/responses/,
  'wants reasoning on every message': /reasoning_content/,
  'wants a signature on every call': /thought.?signature/i,
  'wants results named': /function_response\.name/,
  'must not reason': /reasoning.effort/i,
  'has no setting for reasoning': /reasoning.effort|invalid (?:reasoning|think) value|support thinking/i,
  'has no reasoning to send back': /encrypted.content/i,
  'fixes its temperature': /temperature/i,
  'follows no schema': /response.format|text\.format|json.schema|grammar|structured output/i,
  'has no stream options': /stream_options/i,
  'calls the limit max_tokens': /max_completion_tokens/i,
  'takes no limit': /max_(?:completion_|output_)?tokens/i,
  'has no seed': /\bseed\b/i,
};

export type Quirk = keyof typeof COMPLAINTS;
export type Quirks = ReadonlySet<Quirk>;

export function knownQuirks({ provider, baseUrl }: RemoteModel): Quirk[] {
  if (provider === 'google' || new URL(baseUrl).hostname.endsWith('.googleapis.com'))
    return ['has no seed', 'wants results named'];
  // Ollama's context is mostly too small to share with thinking.
  if (provider === 'ollama') return ['calls the limit max_tokens', 'must not reason'];
  return isAtOpenAi(baseUrl) ? ['takes tools only in responses'] : [];
}

export const quirkIn = (refusal: string, tried: Quirks): Quirk | undefined =>
  (Object.keys(COMPLAINTS) as Quirk[]).find((quirk) => !tried.has(quirk) && COMPLAINTS[quirk].test(refusal));
