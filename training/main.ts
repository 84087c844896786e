// `npm run train [-- NAME...]` rebuilds weights/ from the public training sets, with fixed seeds.
import { TRAINERS } from './index.ts';

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(TRAINERS);
for (const name of names) {
  if (!Object.hasOwn(TRAINERS, name))
    throw new Error(`No model "${name}". Choose from ${Object.keys(TRAINERS).join(', ')}.`);
  process.stderr.write(`Training ${name}\n`);
  await TRAINERS[name]();
}
