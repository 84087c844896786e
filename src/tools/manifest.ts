// What is known of each tool without loading it. The build writes this from the tools' definitions, so that
// `glossa --help` and the server's tool list wait for no schema library.
import { readFileSync } from 'node:fs';
import { packageFile } from '../io/folders.ts';
import type { ObjectSchema } from './shared/arguments.ts';
import type { PlannerHints } from './shared/tool.ts';

/** A tool's hints, with each pattern as its source. */
export type PublishedHints = PlannerHints<string, string>;

export interface ToolEntry {
  name: string;
  description: string;
  examples: string[];
  hints: PublishedHints;
  readOnly: boolean;
  reachesOut: boolean;
  input: ObjectSchema;
  output: ObjectSchema;
}

export const manifestPath = (): string => packageFile('dist', 'tools.json');

export const readManifest = (): ToolEntry[] => JSON.parse(readFileSync(manifestPath(), 'utf8'));
