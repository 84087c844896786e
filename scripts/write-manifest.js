// Writes dist/tools.json: what is known of each tool without loading it.
import { writeFileSync } from 'node:fs';
import { TOOLS } from '../build/src/tools/index.js';
import { manifestPath } from '../build/src/tools/manifest.js';
import { toJsonSchema } from '../build/src/tools/shared/arguments.js';

const entries = TOOLS.map(
  ({ name, description, examples, needs, readOnly = false, reachesOut = false, input, output }) => ({
    name,
    description,
    examples,
    needs,
    readOnly,
    reachesOut,
    input: toJsonSchema(input, 'input'),
    output: toJsonSchema(output, 'output'),
  }),
);
writeFileSync(
  manifestPath(),
  JSON.stringify(entries, (_, value) => (value instanceof RegExp ? value.source : value)),
);
