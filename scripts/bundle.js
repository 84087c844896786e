// Joins the compiled program into fewer files. Node is slow to find and link modules, and Ink and zod come in hundreds.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'rolldown';

const FOLDER = 'dist/bundle';
/** The packages that a start waits for. They bring their own dependencies along. */
const JOINED = [
  'commander',
  'eld',
  'env-paths',
  'ink',
  'marked',
  'papaparse',
  'react',
  'string-width',
  'wrap-ansi',
  'zod',
];
/** Ink loads these only for React's debugger. */
const UNUSED = ['react-devtools-core', 'ws'];

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const apart = [...Object.keys(dependencies).filter((name) => !JOINED.includes(name)), ...UNUSED];

/** The language detector's table is a megabyte of JavaScript. As JSON, it loads in a third of the time. */
const tableAsJson = {
  name: 'table-as-json',
  load: {
    filter: { id: /eld.src.ngrams.\w+\.js$/ },
    async handler(id) {
      const { ngramsData } = await import(pathToFileURL(id));
      return `export const ngramsData = JSON.parse(${JSON.stringify(JSON.stringify(ngramsData))});`;
    },
  },
};

const { output } = await build({
  input: { main: 'dist/src/cli/main.js', worker: 'dist/src/runtime/worker.js', thread: 'dist/src/encoder/thread.js' },
  platform: 'node',
  external: (id) => apart.some((name) => id === name || id.startsWith(`${name}/`)),
  transform: { define: { 'process.env.NODE_ENV': '"production"' } },
  plugins: [tableAsJson],
  output: { dir: FOLDER, cleanDir: true },
});

const modules = output.flatMap((chunk) => chunk.moduleIds ?? []).map((id) => id.replaceAll('\\', '/'));
const packages = new Set(modules.flatMap((id) => id.match(/.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
const notices = [...packages].sort().map((folder) => {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const files = readdirSync(folder).filter((file) => /^(?:licen[cs]e|notice)/i.test(file));
  return [`${name} ${version} (${license})`, ...files.map((file) => readFileSync(join(folder, file), 'utf8'))].join(
    '\n\n',
  );
});
writeFileSync(join(FOLDER, 'LICENSES.txt'), notices.join('\n\n\n'));
