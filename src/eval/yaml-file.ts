import { readFile } from 'node:fs/promises';
import { parse } from 'yaml';
import type { z } from 'zod';
import { describeError, UserError } from '../io/errors.ts';

export async function readYaml(path: string): Promise<unknown> {
  try {
    return parse(await readFile(path, 'utf8'));
  } catch (error) {
    throw new UserError(
      'unreadable',
      `${path} cannot be read as a suite (${describeError(error)}). Check the path and the YAML.`,
    );
  }
}

export function checkSuite<T>(path: string, content: unknown, schema: z.ZodType<T>): T {
  const parsed = schema.safeParse(content);
  if (parsed.success) return parsed.data;
  const [{ path: field, message }] = parsed.error.issues;
  throw new UserError(
    'unreadable',
    `${path}${field.length > 0 ? `, at ${field.join('.')}` : ''}: ${message}. docs/evals.md gives the format.`,
  );
}
