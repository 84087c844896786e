import { APIConnectionError, APIError } from 'openai';
import { describeError, UserError } from '../../io/errors.ts';
import { networkCause } from '../../io/http.ts';
import { withoutKey } from '../../io/openai-client.ts';
import type { RemoteModel } from './providers.ts';

const OVERFLOW =
  /context_length_exceeded|exceeds the context window|maximum context length|exceeds the available context size|greater than the context length|prompt (?:is )?too long|input token count.*exceeds/i;
/** Gemini and Anthropic say these with a plain 400. */
const BAD_KEY = /api key not valid|valid api key|api key expired/i;
const NO_CREDIT = /insufficient_quota|credit balance is too low/i;

/** A failed request as an error that names the cause and the next step, and never the key. */
export function explainFailure(error: unknown, model: RemoteModel): UserError {
  if (error instanceof UserError) return error;
  const { id, provider, name, keyVariable, urlVariable } = model;
  const { host } = new URL(model.baseUrl);
  const reason = describeError(networkCause(error));
  const said = withoutKey(reason, model).slice(0, 500);
  const unavailable = (cause: string, nextStep: string): UserError =>
    new UserError('model_unavailable', `${cause} (${said}). ${nextStep}.`);
  if (error instanceof APIConnectionError) {
    const nextStep = provider === 'ollama' ? 'Start it with "ollama serve", or set' : 'Check the connection and';
    return unavailable(`${host} cannot be reached`, `${nextStep} ${urlVariable}`);
  }
  const { status, code } = error instanceof APIError ? error : { status: undefined, code: undefined };
  if (OVERFLOW.test(`${code} ${reason}`)) {
    return new UserError(
      'context_overflow',
      `The request is too long for ${id} (${said}). Ask for less, or give the model a larger context.`,
    );
  }
  const isRefused = status === 401 || status === 403 || BAD_KEY.test(reason);
  if (isRefused && keyVariable && !process.env[keyVariable])
    return unavailable(`${host} wants a key`, `Set ${keyVariable}`);
  if (isRefused)
    return unavailable(`${host} refused the ${keyVariable ? 'key' : 'request'}`, `Check ${keyVariable ?? urlVariable}`);
  if (status === 402 || NO_CREDIT.test(`${code} ${reason}`))
    return unavailable(`The account at ${host} has no credit`, 'Add some, or use --model builtin');
  if (status === 404) {
    const usual = provider === 'openai' ? ', which mostly ends in /v1, or at Azure has ?api-version=' : '';
    const address = process.env[urlVariable] ? `, and the address in ${urlVariable}${usual}` : '';
    const nextStep = provider === 'ollama' ? `Fetch it with "ollama pull ${name}"` : `Check its name${address}`;
    return unavailable(`${host} has no model ${name}`, nextStep);
  }
  return new UserError('failed', `${id} failed (${said}). Try again, or choose another model.`);
}
