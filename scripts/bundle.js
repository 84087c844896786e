// Joins the compiled program and the packages that it imports into dist/, which is all the code that ships. Node is slow
// to find and link thousands of modules, and most of each package is never used.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'rolldown';
import { readManifest } from '../build/src/tools/manifest.js';
import { camelCase } from './names.js';

const FOLDER = 'dist';
const LIBRARY = resolve('build/src/index.js');
/** Ink loads these only for React's debugger. */
const UNUSED = ['react-devtools-core', 'ws'];

/** The package's own dependencies are native code and data, which are installed instead. */
const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const apart = [...Object.keys(dependencies), ...UNUSED];

/** Exports must be named before a module runs, so the library's are written out from the tool list. */
const toolFunctions = {
  name: 'tool-functions',
  transform(code, id) {
    if (resolve(id) !== LIBRARY) return null;
    const exported = ({ name }) =>
      `export const ${camelCase(name)} = (args, options) => callTool('${name}', args, options);`;
    return [code, ...readManifest().map(exported)].join('\n');
  },
};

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
  input: {
    index: LIBRARY,
    main: 'build/src/cli/main.js',
    worker: 'build/src/runtime/worker.js',
    llama: 'build/src/llm/local/process/main.js',
    thread: 'build/src/encoder/thread.js',
    wordings: 'build/src/nlp/duplicates/wording/thread.js',
  },
  platform: 'node',
  // Its main file is UMD, whose calls to require() a bundler cannot follow.
  resolve: { alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' } },
  external: (id) => apart.some((name) => id === name || id.startsWith(`${name}/`)),
  transform: { define: { 'process.env.NODE_ENV': '"production"' } },
  plugins: [tableAsJson, toolFunctions],
  output: { dir: FOLDER, chunkFileNames: 'chunks/[name]-[hash].js' },
});

async function forBrowsers(input, format) {
  const built = await build({
    input,
    platform: 'browser',
    write: false,
    output: { format, minify: true, codeSplitting: false },
  });
  return built.output[0];
}

const explorer = await forBrowsers('build/src/report/explorer/browser/main.js', 'iife');
const reportView = await forBrowsers('build/src/mcp/app/view.js', 'esm');

/** The licences of the packages that these chunks took in. */
function noticesOf(chunks) {
  const modules = chunks.flatMap((chunk) => chunk.moduleIds ?? []).map((id) => id.replaceAll('\\', '/'));
  const packages = new Set(modules.flatMap((id) => id.match(/.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
  const notices = [...packages].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const files = readdirSync(folder).filter((file) => /^(?:licen[cs]e(?!s$)|notice)/i.test(file));
    return [`${name} ${version} (${license})`, ...files.map((file) => readFileSync(join(folder, file), 'utf8'))].join(
      '\n\n',
    );
  });
  return notices.join('\n\n\n');
}

// The explorer's script is copied into pages that are sent on, so its licences travel in it.
writeFileSync(join(FOLDER, 'explorer.js'), `${explorer.code}\n/*\n${noticesOf([explorer])}*/\n`);
writeFileSync(join(FOLDER, 'report-view.js'), reportView.code);
writeFileSync(join(FOLDER, 'LICENSES.txt'), noticesOf([...output, explorer, reportView]));
