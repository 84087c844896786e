import { basename, extname } from 'node:path';
import { listNames, UserError } from '../io/errors.ts';
import type { Suite } from './suite.ts';
import { userSuite, userSuiteSchema } from './user-suite.ts';
import { checkSuite, readYaml } from './yaml-file.ts';

/** A built-in suite by its name, or a user's by its path. */
export async function loadSuite(name: string, builtIn: Record<string, () => Promise<Suite>>): Promise<Suite> {
  if (Object.hasOwn(builtIn, name)) return builtIn[name]();
  if (!/\.ya?ml$/i.test(name)) {
    throw new UserError(
      'invalid_argument',
      `There is no suite "${name}". Give a YAML file, or one of ${listNames(Object.keys(builtIn))}.`,
    );
  }
  const content = await readYaml(name);
  if (typeof content === 'object' && content && 'conversations' in content) {
    return (await import('./conversations/suite.ts')).conversationSuite(basename(name, extname(name)), [
      { path: name },
    ]);
  }
  return userSuite(name, checkSuite(name, content, userSuiteSchema));
}
