// A first search of a large file, against reading all of it, and then later calls to the same worker.
import { quoraQuestions } from './files.ts';
import { openMcp } from './interfaces.ts';
import { medianOf } from './measure.ts';
import { type Comparison, csvFile, freshHome, glossa } from './workbench.ts';

/** On a shared machine, one first search can take twice as long as the next. */
const RUNS = 5;
/** How much of its shortlist is read differs by query. */
const LATER_QUERIES = [
  'losing weight',
  'moving abroad',
  'exam stress',
  'cheap flights',
  'my phone will not charge',
  'religion',
  'how do I start a business?',
  'training a puppy',
  'feeling lonely',
];
const LATER: Record<string, [tool: string, args: object]> = {
  'A filter': ['read_rows', { where: ['text~money'] }],
  'A count': ['read_rows', { where: ['text~money'], limit: 0 }],
};
/** The first count by meaning reads a sample of the file, which serves the next too. */
const SUBJECTS = ['buying a car', 'job interviews'];

export async function followUps(): Promise<Comparison[]> {
  const path = csvFile('questions', (await quoraQuestions()).slice(0, 96_000));
  const query = 'learning a language';
  const args = ['search-texts', path, '--query', query];
  const ours = await medianOf(RUNS, () => glossa(args, { env: freshHome() }));
  const whole = await glossa(args, { env: { ...freshHome(), GLOSSA_READ_ALL: '1' } });
  const comparisons: Comparison[] = [
    { job: 'First search of 96,000 rows', ours, other: { name: 'reading every row', ...whole } },
  ];
  const server = await openMcp(freshHome());
  const first = { name: 'the first search', ...(await server.time('search_texts', { path, query })) };
  const searches: Comparison['ours'][] = [];
  for (const query of LATER_QUERIES) searches.push(await server.time('search_texts', { path, query }));
  searches.sort((a, b) => a.seconds - b.seconds);
  comparisons.push(
    { job: 'A later search, the median', ours: searches[searches.length >> 1], other: first },
    { job: 'A later search, the slowest', ours: searches[searches.length - 1], other: first },
  );
  for (const [job, [tool, own]] of Object.entries(LATER))
    comparisons.push({ job, ours: await server.time(tool, { path, ...own }), other: first });
  const count = (subject: string): Promise<Comparison['ours']> =>
    server.time('search_texts', { path, query: subject, all: true });
  const firstCount = await count(SUBJECTS[0]);
  comparisons.push(
    { job: 'The first count of a subject', ours: firstCount },
    { job: 'A second count of a subject', ours: await count(SUBJECTS[1]), other: { name: 'the first', ...firstCount } },
  );
  await server.close();
  return comparisons;
}
