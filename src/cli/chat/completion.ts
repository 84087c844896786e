import { readdirSync } from 'node:fs';
import { resolvePath } from '../../io/access.ts';
import { withoutControls } from '../../io/markdown.ts';
import { isDataFile } from '../../tables/formats.ts';
import { type Editor, replaceRange } from './editor.ts';

export interface Completions {
  /** Where the word being completed starts. */
  start: number;
  options: string[];
}

/** Folders and data files whose path starts with `typed`. */
export function pathsStartingWith(typed: string, base: string): string[] {
  const folder = typed.slice(0, typed.lastIndexOf('/') + 1);
  const prefix = typed.slice(folder.length).toLowerCase();
  try {
    return readdirSync(resolvePath(base, folder), { withFileTypes: true })
      .filter(
        ({ name }) =>
          name.toLowerCase().startsWith(prefix) && !/^\.|^node_modules$/.test(name) && withoutControls(name) === name,
      )
      .filter((entry) => entry.isDirectory() || isDataFile(entry.name))
      .map((entry) => `${folder}${entry.name}${entry.isDirectory() ? '/' : ''}`)
      .sort();
  } catch {
    return [];
  }
}

/** A `/command` at the start of the input, or an `@file` anywhere. */
export function completionsAt({ text, cursor }: Editor, commands: readonly string[], base: string): Completions {
  const before = text.slice(0, cursor);
  if (/^\/\w*$/.test(before)) return { start: 0, options: commands.filter((command) => command.startsWith(before)) };
  const mention = before.match(/(?<!\S)@([^@\n]{0,300})$/);
  return {
    start: mention?.index ?? cursor,
    options: mention ? pathsStartingWith(mention[1], base).map((path) => `@${path}`) : [],
  };
}

/** Fills in as much as the options share. One that is whole is followed by a space. */
export function complete(editor: Editor, { start, options }: Completions): Editor {
  if (options.length === 0) return editor;
  let shared = options[0];
  while (!options.every((option) => option.startsWith(shared))) shared = shared.slice(0, -1);
  if (shared.length < editor.cursor - start) return editor;
  return replaceRange(
    editor,
    start,
    editor.cursor,
    options.length === 1 && !shared.endsWith('/') ? `${shared} ` : shared,
  );
}
