// `npm run bench [-- JOB...]` times glossa and its peers side by side. `wide` and `million` run only when named.
import { rmSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { markdownTable } from '../src/io/markdown.ts';
import { JOBS } from './jobs.ts';
import { type Comparison, freshHome, glossa, scratch } from './workbench.ts';

const cost = ({ seconds, megabytes }: Comparison['ours']): string =>
  `${Number(seconds.toPrecision(3))} s${megabytes && seconds > 0.5 ? `, ${Math.round(megabytes)} MB` : ''}`;

function toRow({ job, ours, other, quality = '' }: Comparison): string[] {
  if (!other) return [job, cost(ours), '', '', quality];
  const ratio = other.seconds / ours.seconds;
  return [
    job,
    cost(ours),
    `${other.name}: ${cost(other)}`,
    ratio >= 1 ? `${ratio.toFixed(1)} times faster` : `${(1 / ratio).toFixed(1)} times as long`,
    quality,
  ];
}

const LONGEST = ['wide', 'million'];
const names =
  process.argv.length > 2 ? process.argv.slice(2) : Object.keys(JOBS).filter((name) => !LONGEST.includes(name));
try {
  await glossa(['search-texts', '--texts', 'Download the encoder first.', '--query', 'download'], { env: freshHome() });
  process.stdout.write(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}\n\n`);
  for (const name of names) {
    if (!Object.hasOwn(JOBS, name))
      throw new Error(`There is no job "${name}". Choose from ${Object.keys(JOBS).join(', ')}.`);
    process.stdout.write(
      `${markdownTable(['Job', 'glossa', 'Against', 'Ratio', 'Quality'], (await JOBS[name]()).map(toRow))}\n\n`,
    );
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
