import { basename, extname } from 'node:path';
import { listNames, UsageError } from '../src/io/errors.ts';
import type { Suite } from './suite.ts';
import { SUITES } from './suites/index.ts';
import { userSuite, userSuiteSchema } from './user-suite.ts';
import { checkSuite, readYaml } from './yaml-file.ts';

/** A built-in suite by its name, or a user's by its path. */
export async function loadSuite(name: string): Promise<Suite> {
  if (Object.hasOwn(SUITES, name)) return SUITES[name]();
  if (!/\.ya?ml$/i.test(name)) {
    throw new UsageError(`There is no suite "${name}". Give a YAML file, or one of ${listNames(Object.keys(SUITES))}.`);
  }
  const content = await readYaml(name);
  if (typeof content === 'object' && content && 'conversations' in content) {
    return (await import('./conversations/suite.ts')).conversationSuite(basename(name, extname(name)), [name]);
  }
  return userSuite(name, checkSuite(name, content, userSuiteSchema));
}
