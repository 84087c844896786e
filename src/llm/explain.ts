import { APIConnectionError, APIError } from 'openai';
import { describeError, UserError } from '../io/errors.ts';
import { networkCause } from '../io/http.ts';
import { withoutKey } from '../io/openai-client.ts';
import type { RemoteModel } from './model-choice.ts';

const OVERFLOW =
  /context_length_exceeded|exceeds the context window|maximum context length|exceeds the available context size|greater than the context length|prompt (?:is )?too long/i;

/** A failed request as an error that names the cause and the next step, and never the key. */
export function explainFailure(error: unknown, { id, provider, name, baseUrl }: RemoteModel): UserError {
  if (error instanceof UserError) return error;
  const { host } = new URL(baseUrl);
  const reason = describeError(networkCause(error));
  const said = withoutKey(reason, process.env.OPENAI_API_KEY).slice(0, 300);
  if (error instanceof APIConnectionError) {
    const nextStep =
      provider === 'ollama'
        ? 'Start it with "ollama serve", or set OLLAMA_HOST'
        : 'Check the connection and OPENAI_BASE_URL';
    return new UserError('model_unavailable', `${host} cannot be reached (${said}). ${nextStep}.`);
  }
  const { status, code } = error instanceof APIError ? error : { status: undefined, code: undefined };
  if (OVERFLOW.test(`${code} ${reason}`)) {
    return new UserError(
      'context_overflow',
      `The request is too long for ${id} (${said}). Ask for less, or give the model a larger context.`,
    );
  }
  if (status === 401 || status === 403)
    return new UserError('model_unavailable', `${host} refused the key (${said}). Check OPENAI_API_KEY.`);
  if (status === 402 || code === 'insufficient_quota') {
    return new UserError(
      'model_unavailable',
      `The account at ${host} has no credit (${said}). Add some, or use --model builtin.`,
    );
  }
  if (status === 404) {
    const nextStep =
      provider === 'ollama'
        ? `Fetch it with "ollama pull ${name}"`
        : 'Check its name, and that OPENAI_BASE_URL ends in /v1';
    return new UserError('model_unavailable', `${host} has no model ${name} (${said}). ${nextStep}.`);
  }
  return new UserError('failed', `${id} failed (${said}). Try again, or choose another model.`);
}
