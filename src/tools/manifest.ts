// What is known of each tool without loading it. The build writes this from the tools' definitions, so that
// `glossa --help` and the server's tool list wait for no schema library.
import { readFileSync } from 'node:fs';
import { packageFile } from '../io/folders.ts';
import type { ObjectSchema } from './shared/arguments.ts';

export interface ToolEntry {
  name: string;
  description: string;
  examples: string[];
  needs?: string[][];
  readOnly: boolean;
  reachesOut: boolean;
  input: ObjectSchema;
  output: ObjectSchema;
}

export const manifestPath = (): string => packageFile('dist', 'tools.json');

export const readManifest = (): ToolEntry[] => JSON.parse(readFileSync(manifestPath(), 'utf8'));
