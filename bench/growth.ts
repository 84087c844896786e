// How time and memory grow with the rows.

import { readDataText } from '../eval/data/files.ts';
import { Random } from '../src/ml/random.ts';
import { type Measured, measure } from './measure.ts';
import { type Comparison, freshHome, glossa, jsonLinesFile, script } from './workbench.ts';

const TOOLS: Record<string, string[]> = {
  Topics: ['find-topics'],
  Duplicates: ['find-duplicates'],
  Search: ['search-texts', '--query', 'learning a language'],
  Classification: [
    'classify-texts',
    ...['health', 'money', 'politics', 'technology'].flatMap((label) => ['--labels', label]),
  ],
};

async function quoraQuestions(): Promise<string[]> {
  const [header, ...rows] = (await readDataText('quora/train.tsv'))
    .trim()
    .split('\n')
    .map((line) => line.split('\t'));
  const columns = [...header.keys()].filter((column) => header[column].startsWith('question'));
  return new Random(0).shuffle(
    [...new Set(rows.flatMap((row) => columns.map((column) => row[column] ?? '')))].filter(Boolean),
  );
}

/** Each tool runs twice: with no cached vectors, then with those that it left. */
export async function growth(): Promise<Comparison[]> {
  const questions = await quoraQuestions();
  const paths = [9600, 96_000].map((count) => jsonLinesFile(`quora-${count}`, questions.slice(0, count)));
  const comparisons: Comparison[] = [];
  for (const [tool, args] of Object.entries(TOOLS)) {
    const homes = paths.map(freshHome);
    for (const job of [`${tool}, 96,000 rows`, `${tool}, vectors cached`]) {
      const runs: Measured[] = [];
      for (const [size, path] of paths.entries())
        runs.push(await glossa([...args, path, '--json'], { env: homes[size] }));
      comparisons.push({ job, ours: runs[1], other: { name: '9,600 rows', ...runs[0] } });
    }
    if (tool === 'Duplicates')
      comparisons[comparisons.length - 1].quality = (
        await measure(script('recall.js', paths[1]), { env: homes[1] })
      ).stdout;
  }
  return comparisons;
}

/** No set at hand has a million texts, so each of these is the start of one question and the end of another. */
export async function million(): Promise<Comparison[]> {
  const questions = (await quoraQuestions()).map((question) => question.split(' '));
  const random = new Random(0);
  const texts = new Set<string>();
  while (texts.size < 1_000_000) {
    const [first, second] = [0, 1].map(() => questions[random.below(questions.length)]);
    texts.add([...first.slice(0, first.length >> 1), ...second.slice(second.length >> 1)].join(' '));
  }
  const [path, env] = [jsonLinesFile('million', [...texts]), freshHome()];
  const comparisons: Comparison[] = [];
  for (const [tool, args] of Object.entries(TOOLS)) {
    const job = `${tool}, a million rows${comparisons.length > 0 ? ', vectors cached' : ''}`;
    comparisons.push({ job, ours: await glossa([...args, path, '--json'], { env }) });
  }
  return comparisons;
}
