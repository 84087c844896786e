// Writes each code example of a page to a file of its own, for CI to run. Usage: write-examples.js PAGE FOLDER
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const [page, folder] = process.argv.slice(2);
const examples = [...readFileSync(page, 'utf8').matchAll(/^```(js|ts)\n(.*?)^```$/gms)];
for (const [index, [, language, code]] of examples.entries())
  writeFileSync(join(folder, `example-${index}.m${language}`), code);
