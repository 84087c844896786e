// Past its context, Ollama drops old messages in silence. That size depends on the model, the GPU and the server's settings.
import { z } from 'zod';
import { proxiedFetch } from '../../io/http.ts';
import type { RemoteModel } from './providers.ts';

const running = z.object({ models: z.array(z.object({ name: z.string(), context_length: z.number().optional() })) });
const shown = z.object({
  parameters: z.string().default(''),
  model_info: z.record(z.string(), z.unknown()).default({}),
});

const withTag = (name: string): string => (/:[^/]+$/.test(name) ? name : `${name}:latest`).toLowerCase();

/** Undefined if the server does not say. A server that is down is reported by the request that follows. */
async function contextOf({ baseUrl, name }: RemoteModel, signal?: AbortSignal): Promise<number | undefined> {
  async function ask(path: string, body?: object): Promise<unknown> {
    const init = body && {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    };
    const response = proxiedFetch(baseUrl.replace(/v1$/, `api/${path}`), { ...init, signal });
    return response.then((reply) => reply.json()).catch(() => signal?.throwIfAborted());
  }
  const asLoaded = async (): Promise<number | undefined> =>
    running.safeParse(await ask('ps')).data?.models.find((each) => withTag(each.name) === withTag(name))
      ?.context_length;

  // Only a loaded model has a context, and a request with no prompt loads it.
  const loaded = (await asLoaded()) ?? (await ask('generate', { model: name, stream: false }).then(asLoaded));
  if (loaded) return loaded;
  const { parameters = '', model_info = {} } = shown.safeParse(await ask('show', { model: name })).data ?? {};
  // A model in Ollama's cloud is never loaded, and has all the context that it was trained with.
  const trained = /[:-]cloud$/.test(name) && model_info[`${model_info['general.architecture']}.context_length`];
  return Number(parameters.match(/^num_ctx\s+(\d+)/m)?.[1] ?? trained) || undefined;
}

/** The model with the context that its server really gives it, where that can be asked. */
export async function withRealContext(model: RemoteModel, signal?: AbortSignal): Promise<RemoteModel> {
  const real = model.provider === 'ollama' ? await contextOf(model, signal) : undefined;
  return real ? { ...model, contextTokens: Math.min(real, model.mostContextTokens ?? real) } : model;
}
