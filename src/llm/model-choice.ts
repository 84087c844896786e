import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { UserError } from '../io/errors.ts';
import { PROVIDERS, type RemoteModel, remoteModelOf } from './remote/providers.ts';

export const BUILTIN = 'builtin';
export const LOCAL = 'local';
export const DEFAULT_LOCAL_NAME = 'SmolLM3-3B';

export const REMOTE_MODELS = PROVIDERS.map((provider) => `${provider}:NAME`).join(', ');

const LOCAL_CONTEXT_TOKENS = 4096;

/** A GGUF model that glossa runs itself. */
export interface LocalModel {
  /** As the user gave it: local, local:FILE.gguf or local:ORG/REPO/FILE.gguf. */
  id: string;
  provider: 'local';
  source: { kind: 'default' } | { kind: 'file'; path: string } | { kind: 'hub'; repository: string; file: string };
  /** How many tokens a prompt and its reply may hold together. */
  contextTokens: number;
}

export type LanguageModel = RemoteModel | LocalModel;

/** ORG/REPO/FILE.gguf could be a path too, and is one if that file exists. */
function localSource(name: string | undefined): LocalModel['source'] {
  if (name === undefined) return { kind: 'default' };
  if (!/\.gguf$/i.test(name)) {
    throw new UserError(
      'invalid_argument',
      `"${name}" is not a GGUF file. Use local, local:FILE.gguf or local:ORG/REPO/FILE.gguf.`,
    );
  }
  const path = resolve(name.replace(/^~(?=[/\\])/, homedir));
  const [, repository, file] = name.match(/^(\w[\w.-]*\/\w[\w.-]*)\/((?:\w[\w.-]*\/)*\w[\w.+-]*)$/) ?? [];
  return repository && !existsSync(path) ? { kind: 'hub', repository, file } : { kind: 'file', path };
}

export const isLocalId = (id: string): boolean => id === LOCAL || id.startsWith(`${LOCAL}:`);

export function parseLocalModel(id: string, contextTokens = LOCAL_CONTEXT_TOKENS): LocalModel {
  const name = id === LOCAL ? undefined : id.slice(LOCAL.length + 1);
  return { id, provider: 'local', source: localSource(name), contextTokens };
}

/** Undefined for the built-in planner. */
export function parseModel(id: string, contextTokens?: number): LanguageModel | undefined {
  if (id === BUILTIN) return undefined;
  if (isLocalId(id)) return parseLocalModel(id, contextTokens);
  const provider = PROVIDERS.find((each) => id.startsWith(`${each}:`));
  const name = id.slice(id.indexOf(':') + 1);
  if (!provider || !name)
    throw new UserError('invalid_argument', `There is no model "${id}". Use builtin, local, ${REMOTE_MODELS}.`);
  return remoteModelOf(provider, name, contextTokens);
}

export function describeModel(model: LanguageModel | undefined): string {
  if (!model) return 'builtin, a planner and not a language model. Your text stays on this machine.';
  if (model.provider === 'local') {
    const name = model.source.kind === 'default' ? ` (${DEFAULT_LOCAL_NAME})` : '';
    return `${model.id}${name}, a language model inside glossa. Your text stays on this machine.`;
  }
  return `${model.id}. Your questions and the tools' results, with the rows they quote, go to ${new URL(model.baseUrl).host}.`;
}

/** Errs on the high side: about three Latin letters to a token, and a token for any other character. */
export function estimateTokens(text: string): number {
  const others = text.match(/\P{ASCII}/gu)?.length ?? 0;
  return Math.ceil((text.length - others) / 3) + others;
}
