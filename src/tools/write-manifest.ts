// The build's last step.
import { writeFileSync } from 'node:fs';
import { TOOLS } from './index.ts';
import { manifestPath } from './manifest.ts';
import { toJsonSchema } from './shared/arguments.ts';

const entries = TOOLS.map(
  ({ name, description, examples, hints = {}, readOnly = false, reachesOut = false, input, output }) => ({
    name,
    description,
    examples,
    hints,
    readOnly,
    reachesOut,
    input: toJsonSchema(input, 'input'),
    output: toJsonSchema(output, 'output'),
  }),
);
writeFileSync(
  manifestPath(),
  JSON.stringify(entries, (_, value: unknown) => (value instanceof RegExp ? value.source : value)),
);
