// The tools that read a column of text, on files of each size, and through each interface.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { bbc } from '../eval/data/collections.ts';
import { range } from '../src/ml/random.ts';
import { quoraQuestions } from './files.ts';
import { flagsOf, INTERFACES, type Request } from './interfaces.ts';
import { type Comparison, freshHome, glossa, scratch } from './workbench.ts';

const SIZES = [100, 10_000, 100_000];
const LONG = { rows: 100, articlesEach: 10 };
const GROUPS = ['north', 'south', 'east'];

/** These take minutes on the largest file, which would hide any cost of the interface. */
const SLOW_TOOLS = ['find_duplicates', 'train_classifier', 'detect_sentiment', 'detect_sarcasm', 'write_report'];

const requestsFor = (path: string): Request[] =>
  [
    { tool: 'inspect_file', args: {}, wording: 'What columns are there' },
    { tool: 'read_rows', args: { group_by: ['region'] }, wording: 'Count the rows by region' },
    { tool: 'search_texts', args: { query: 'losing weight' }, wording: 'Search for "losing weight"' },
    { tool: 'find_topics', args: {}, wording: 'Find the topics' },
    { tool: 'find_duplicates', args: {}, wording: 'Find the duplicates' },
    { tool: 'classify_texts', args: { labels: ['health', 'money'] }, wording: 'Label the rows as "health" or "money"' },
    { tool: 'generate_text', args: {}, wording: 'Generate text in the style of the rows' },
    { tool: 'train_classifier', args: { label_column: 'region' }, wording: 'Train a classifier to predict region' },
    { tool: 'detect_sentiment', args: {}, wording: 'What is the sentiment' },
    { tool: 'detect_sarcasm', args: {}, wording: 'Which rows are sarcastic' },
    { tool: 'write_report', args: {}, wording: 'Write a report on the rows' },
  ].map(({ args, wording, ...rest }) => ({
    ...rest,
    args: { path, ...(args as Request['args']) },
    wording: `${wording} in ${path}`,
  }));

function tableFile(name: string, texts: readonly string[]): string {
  const path = join(scratch, `${name}.csv`);
  writeFileSync(path, Papa.unparse(texts.map((text, row) => ({ text, region: GROUPS[row % GROUPS.length] }))));
  return path;
}

export async function sizes(): Promise<Comparison[]> {
  const [questions, articles] = [await quoraQuestions(), (await bbc()).map(({ text }) => text)];
  const longTexts = range(LONG.rows).map((row) =>
    articles.slice(row * LONG.articlesEach, (row + 1) * LONG.articlesEach).join('\n\n'),
  );
  const files = [
    ...SIZES.map((count) => questions.slice(0, count)).map((texts) => ({ texts, name: `${texts.length} rows` })),
    { texts: longTexts, name: `${LONG.rows} long texts` },
  ];
  const comparisons: Comparison[] = [];
  for (const { texts, name } of files) {
    for (const request of requestsFor(tableFile('sized', texts)))
      comparisons.push({ job: `${request.tool}, ${name}`, ours: await glossa(flagsOf(request), { env: freshHome() }) });
  }
  return comparisons;
}

export async function interfaces(): Promise<Comparison[]> {
  const questions = await quoraQuestions();
  const comparisons: Comparison[] = [];
  for (const count of SIZES) {
    const texts = questions.slice(0, count);
    for (const request of requestsFor(tableFile('sized', texts))) {
      if (count > SIZES[0] && SLOW_TOOLS.includes(request.tool)) continue;
      for (const [name, time] of Object.entries(INTERFACES))
        comparisons.push({
          job: `${request.tool}, ${texts.length} rows, ${name}`,
          ours: { seconds: await time(request) },
        });
    }
  }
  return comparisons;
}
