// Each tool that reads a file, on files of each size, through each interface.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { bbc } from '../eval/data/collections.ts';
import { range } from '../src/ml/random.ts';
import { quoraQuestions } from './files.ts';
import { INTERFACES, type Request } from './interfaces.ts';
import { type Comparison, scratch } from './workbench.ts';

const SIZES = [100, 10_000, 100_000];
const LONG = { rows: 100, articlesEach: 10 };
const GROUPS = ['north', 'south', 'east'];
/** All of it takes most of a day, so a pattern may choose among the runs by their names. */
const ONLY = new RegExp(process.env.GLOSSA_BENCH_ONLY ?? '');

const ON_TEXTS: Request[] = [
  { tool: 'inspect_file', args: {}, wording: 'What columns are there' },
  { tool: 'read_rows', args: { group_by: ['region'] }, wording: 'Count the rows by region' },
  { tool: 'search_texts', args: { query: 'losing weight' }, wording: 'Search for "losing weight"' },
  { tool: 'find_topics', args: {}, wording: 'Find the topics' },
  { tool: 'compare_groups', args: { by: 'region' }, wording: 'Which topics differ by region' },
  { tool: 'find_duplicates', args: {}, wording: 'Find the duplicates' },
  { tool: 'classify_texts', args: { labels: ['health', 'money'] }, wording: 'Label the rows as "health" or "money"' },
  { tool: 'generate_text', args: {}, wording: 'Generate text in the style of the rows' },
  {
    tool: 'compare_styles',
    args: { where: ['region=north'], other_where: ['region=south'] },
    wording: 'Compare the writing style of north and south',
  },
  { tool: 'train_classifier', args: { label_column: 'region' }, wording: 'Train a classifier to predict region' },
  { tool: 'detect_sentiment', args: {}, wording: 'What is the sentiment' },
  { tool: 'detect_sarcasm', args: {}, wording: 'Which rows are sarcastic' },
  { tool: 'write_report', args: {}, wording: 'Write a report on the rows' },
  { tool: 'guess_word', args: {}, wording: 'Guess the word for each definition' },
  { tool: 'resolve_pronoun', args: {}, wording: 'Who does the pronoun refer to in each row' },
];
const ON_PAIRS: Request[] = [
  { tool: 'score_similarity', args: {}, wording: 'Score the similarity of each pair' },
  { tool: 'compare_questions', args: {}, wording: 'Does each pair of questions ask the same thing' },
];

function* requestsOn(texts: readonly string[]): Generator<Request> {
  const tables = [
    { requests: ON_TEXTS, rows: texts.map((text, row) => ({ text, region: GROUPS[row % GROUPS.length] })) },
    { requests: ON_PAIRS, rows: texts.map((a, row) => ({ a, b: texts[(row + 1) % texts.length] })) },
  ];
  const path = join(scratch, 'sized.csv');
  for (const { requests, rows } of tables) {
    writeFileSync(path, Papa.unparse<object>(rows));
    for (const { tool, args, wording } of requests)
      yield { tool, args: { path, ...args }, wording: `${wording} in ${path}` };
  }
}

export async function wide(): Promise<Comparison[]> {
  const [questions, articles] = [await quoraQuestions(), (await bbc()).map(({ text }) => text)];
  const longTexts = range(LONG.rows).map((row) =>
    articles.slice(row * LONG.articlesEach, (row + 1) * LONG.articlesEach).join('\n\n'),
  );
  const files = [
    ...SIZES.map((count) => questions.slice(0, count)).map((texts) => ({ texts, size: `${texts.length} rows` })),
    { texts: longTexts, size: `${LONG.rows} long texts` },
  ];
  const comparisons: Comparison[] = [];
  for (const { texts, size } of files) {
    for (const request of requestsOn(texts)) {
      for (const [name, time] of Object.entries(INTERFACES)) {
        const job = `${request.tool}, ${size}, ${name}`;
        if (!ONLY.test(job)) continue;
        const seconds = await time(request);
        process.stderr.write(`${job}: ${seconds.toFixed(1)} s\n`);
        comparisons.push({ job, ours: { seconds } });
      }
    }
  }
  return comparisons;
}
