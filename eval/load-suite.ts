import { readFile } from 'node:fs/promises';
import { parse } from 'yaml';
import type { z } from 'zod';
import { describeError, listNames, UsageError, UserError } from '../src/io/errors.ts';
import type { Suite } from './suite.ts';
import { SUITES } from './suites/index.ts';
import { userSuite, userSuiteSchema } from './user-suite.ts';

export async function readYaml(path: string): Promise<unknown> {
  try {
    return parse(await readFile(path, 'utf8'));
  } catch (error) {
    throw new UserError(`${path} cannot be read as a suite (${describeError(error)}). Check the path and the YAML.`);
  }
}

export function checkSuite<T>(path: string, content: unknown, schema: z.ZodType<T>): T {
  const parsed = schema.safeParse(content);
  if (parsed.success) return parsed.data;
  const [{ path: field, message }] = parsed.error.issues;
  throw new UserError(
    `${path}${field.length > 0 ? `, at ${field.join('.')}` : ''}: ${message}. docs/evals.md gives the format.`,
  );
}

/** A built-in suite by its name, or a user's by its path. */
export async function loadSuite(name: string): Promise<Suite> {
  if (Object.hasOwn(SUITES, name)) return SUITES[name]();
  if (!/\.ya?ml$/i.test(name)) {
    throw new UsageError(`There is no suite "${name}". Give a YAML file, or one of ${listNames(Object.keys(SUITES))}.`);
  }
  return userSuite(name, checkSuite(name, await readYaml(name), userSuiteSchema));
}
