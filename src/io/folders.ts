import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import envPaths from 'env-paths';

export interface Folders {
  config: string;
  chats: string;
  results: string;
  cache: string;
}

/** Where glossa keeps things: under `GLOSSA_HOME`, else in the platform's usual folders. */
export function glossaFolders(): Folders {
  if (process.env.GLOSSA_HOME) {
    const home = resolve(process.env.GLOSSA_HOME);
    return { config: home, chats: join(home, 'chats'), results: join(home, 'results'), cache: join(home, 'cache') };
  }
  const platform = envPaths('glossa', { suffix: '' });
  return {
    config: platform.config,
    chats: join(platform.data, 'chats'),
    results: join(platform.data, 'results'),
    cache: platform.cache,
  };
}

const require = createRequire(import.meta.url);

/** A file that ships with the package, found from the sources and from dist/ alike. */
export function packageFile(...parts: string[]): string {
  return join(dirname(require.resolve('glossa/package.json')), ...parts);
}

export const packageVersion: string = require('glossa/package.json').version;
