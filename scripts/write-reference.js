// Writes docs/tools.md from the tools' definitions. With --check, fails if that page is out of date.
import { readFileSync, writeFileSync } from 'node:fs';
import { getJob } from '../build/src/mcp/descriptors.js';
import { readManifest } from '../build/src/tools/manifest.js';
import { toJsonSchema } from '../build/src/tools/shared/arguments.js';
import { parseExample } from '../build/src/tools/shared/examples.js';
import { rowsInput } from '../build/src/tools/shared/schemas.js';

const PAGE = new URL('../docs/tools.md', import.meta.url);
const shared = toJsonSchema(rowsInput, 'input').properties;
const code = (text) => `\`${text}\``;
const typeOf = ({ type, items, enum: options }) =>
  options?.map(code).join(', ') ?? (items ? `list of ${items.type}s` : type);

function argumentTable(entries, required = []) {
  const rows = entries.map(([name, property]) => {
    const facts = [
      property.description,
      required.includes(name) && 'Required.',
      'default' in property && `Default: ${code(property.default)}.`,
    ];
    return `| ${code(name)} | ${typeOf(property)} | ${facts.filter(Boolean).join(' ').replaceAll('|', '\\|')} |`;
  });
  return rows.length > 0 && ['| Argument | Type | Meaning |', '| --- | --- | --- |', ...rows].join('\n');
}

function section({ name, description, examples = [], input, output }) {
  const entries = Object.entries(input.properties);
  const isShared = ([key, property]) => property.description === shared[key]?.description;
  const sharedNames = entries.filter(isShared).map(([key]) => code(key));
  return [
    `## ${name}`,
    description,
    examples
      .slice(0, 3)
      .map((example) => `- “${parseExample(example).text}”`)
      .join('\n'),
    argumentTable(
      entries.filter((entry) => !isShared(entry)),
      input.required,
    ),
    sharedNames.length > 0 && `Shared arguments: ${sharedNames.join(', ')}.`,
    output && `Result fields: ${Object.keys(output.properties).map(code).join(', ')}.`,
  ];
}

const page = `${[
  '# Tool reference',
  'Generated from the definitions in `src/tools/` by `npm run docs`. On the command line, names take hyphens ' +
    '(`glossa find-topics FILE --min-size 20`) and a list repeats its flag. [Files](files.md) explains the shared arguments.',
  '## Shared arguments',
  argumentTable(Object.entries(shared)),
  ...[...readManifest(), { ...getJob, input: toJsonSchema(getJob.input, 'input') }].flatMap(section),
]
  .filter(Boolean)
  .join('\n\n')}\n`;

if (!process.argv.includes('--check')) writeFileSync(PAGE, page);
else if (readFileSync(PAGE, 'utf8') !== page) {
  process.stderr.write('docs/tools.md is out of date. Run "npm run docs".\n');
  process.exitCode = 1;
}
