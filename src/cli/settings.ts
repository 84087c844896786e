import type { Access } from '../io/access.ts';
import type { Settings } from '../tools/shared/tool.ts';

/** The flags that are the user's alone: they are never a tool's arguments. */
export interface UserFlags {
  overwrite?: boolean;
}

/** With no `access`, the user typed the paths, and all are allowed. */
export function settingsFrom({ overwrite = false }: UserFlags, access: Access = { base: process.cwd() }): Settings {
  return { access, overwrite };
}
