import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { glossaFolders, packageFile } from '../io/folders.ts';

export const STRATEGIES = ['zero-shot', 'few-shot', 'chain-of-thought'] as const;
export type Strategy = (typeof STRATEGIES)[number];

/** prompts/NAME.md, from the user's config folder if it is there, with each {{name}} filled in. */
export function renderPrompt(name: string, values: Record<string, string> = {}): string {
  const own = join(glossaFolders().config, 'prompts', `${name}.md`);
  const template = readFileSync(existsSync(own) ? own : packageFile('prompts', `${name}.md`), 'utf8');
  // One pass, so that a {{name}} inside a value stays as it is.
  return template
    .replace(/\{\{(\w+)\}\}/g, (whole, key: string) => (Object.hasOwn(values, key) ? values[key] : whole))
    .trim();
}

/** Users' text for a prompt: JSON inside <data> tags, which nothing in it can close. */
export function fenceData(value: unknown): string {
  return `<data>\n${JSON.stringify(value).replaceAll('<', '\\u003c')}\n</data>`;
}
