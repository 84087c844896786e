import type { Access } from '../io/access.ts';
import { readConfig } from '../io/config.ts';
import { BUILTIN } from '../llm/model-choice.ts';
import type { Settings } from '../tools/shared/tool.ts';

/** The flags that are the user's alone: they are never a tool's arguments. */
export interface UserFlags {
  model?: string;
  encoder?: string;
  overwrite?: boolean;
}

/** With no `access`, the user typed the paths, and all are allowed. */
export function settingsFrom(
  { model, encoder, overwrite = false }: UserFlags,
  access: Access = { base: process.cwd() },
): Settings {
  const config = readConfig();
  return {
    access,
    overwrite,
    model: model || process.env.GLOSSA_MODEL || config.model || BUILTIN,
    encoder: encoder || config.encoder,
    contextTokens: config.context_tokens,
  };
}
