import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { banking77 } from '../eval/data/collections.ts';
import { readDataJsonLines } from '../eval/data/files.ts';
import { dataFile } from '../src/io/data-sets.ts';
import { dot } from '../src/ml/matrix.ts';
import { adjustedMutualInformation } from '../src/ml/metrics/mutual-information.ts';
import { mean } from '../src/ml/metrics/scores.ts';
import { range } from '../src/ml/random.ts';
import { questionsWithDuplicates, quoraQuestions } from './files.ts';
import { followUps } from './follow-ups.ts';
import { formats } from './formats.ts';
import { lastJson, type Measured, measure, medianOf } from './measure.ts';
import { million } from './million.ts';
import { quality } from './quality.ts';
import { sparing } from './sparing.ts';
import { wide } from './wide.ts';
import {
  amiAgainst,
  BIN,
  type Comparison,
  columnOf,
  csvFile,
  freshHome,
  glossa,
  jsonLinesFile,
  peer,
  scratch,
  script,
} from './workbench.ts';

const WIDTH = 384;
const SHORT_RUNS = 9;
const LONG_RUNS = 3;

const bankingFile = (): Promise<string> => dataFile('banking77/train.csv');

async function amiOf(ours: unknown[], theirs: unknown[]): Promise<string> {
  const truth = (await banking77('train')).map(({ label }) => label);
  return amiAgainst([ours, theirs].map((topics) => adjustedMutualInformation(truth, topics)));
}

async function topics(): Promise<Comparison[]> {
  const [args, env] = [['find-topics', await bankingFile(), '--json'], freshHome()];
  const [cold, cached, theirs] = [
    await glossa(args, { env }),
    await medianOf(LONG_RUNS, () => glossa(args, { env })),
    await peer('topics', args[1]),
  ];
  const other = { name: 'BERTopic', ...theirs };
  return [
    {
      job: 'Topics',
      ours: cold,
      other,
      quality: await amiOf(columnOf(cold, 'topic'), lastJson<{ topics: number[] }>(theirs).topics),
    },
    { job: 'Topics, vectors cached', ours: cached, other },
  ];
}

async function largeTopics(): Promise<Comparison[]> {
  const path = csvFile('questions', (await quoraQuestions()).slice(0, 96_000));
  const ours = await glossa(['find-topics', path, '--json'], { env: freshHome() });
  return [{ job: 'Topics, 96,000 rows', ours, other: { name: 'BERTopic', ...(await peer('topics', path)) } }];
}

async function duplicates(): Promise<Comparison[]> {
  const files = {
    'Duplicates, Banking77': await bankingFile(),
    'Duplicates, 5% of 10,000 questions': csvFile('planted', await questionsWithDuplicates(10_000, 0.05)),
  };
  const comparisons: Comparison[] = [];
  for (const [job, path] of Object.entries(files)) {
    const ours = await glossa(['find-duplicates', path, '--json'], { env: freshHome() });
    const theirs = await peer('duplicates', path);
    const found = `${columnOf(ours, 'duplicate_of').filter(Boolean).length} rows against ${lastJson<{ duplicates: number }>(theirs).duplicates}`;
    comparisons.push({ job, ours, other: { name: 'semhash', ...theirs }, quality: found });
  }
  return comparisons;
}

async function recall(): Promise<Comparison[]> {
  const path = jsonLinesFile('questions', (await quoraQuestions()).slice(0, 96_000));
  const ours = await measure(script('recall.js', path), { env: freshHome() });
  return [{ job: 'Approximate neighbours, 96,000 rows', ours, quality: ours.stdout }];
}

async function report(): Promise<Comparison[]> {
  const answers = await readDataJsonLines<{ text: string }>('nhs-fft/answers.jsonl.gz');
  const path = csvFile(
    'answers',
    answers.map(({ text }) => text),
  );
  const ours = await glossa(['write-report', path, '--json'], { env: freshHome() });
  return [
    {
      job: 'A report on the NHS answers',
      ours,
      other: { name: 'BERTopic and RoBERTa', ...(await peer('report', path)) },
    },
  ];
}

/** These two are timed inside their processes, so that the peers' slow imports do not count. */
async function stages(): Promise<Comparison[]> {
  type Stage = { seconds: number; topics: number[] };
  const timed = (run: Measured): Measured & Stage => ({ ...run, ...lastJson<Stage>(run) });
  const paths = ['ours', 'theirs'].map((name) => join(scratch, `${name}.f32`));
  const median = (run: () => Promise<Measured>): Promise<Measured & Stage> =>
    medianOf(LONG_RUNS, async () => timed(await run()));
  const file = await bankingFile();
  const encoded = await median(() => measure(script('stages.js', 'encode', file, paths[0]), { env: freshHome() }));
  const exported = await median(() => peer('encode', file, paths[1]));
  const [ours, theirs] = paths.map((path) => new Float32Array(new Uint8Array(readFileSync(path)).buffer));
  const cosines = range(ours.length / WIDTH).map((row) =>
    dot(ours.subarray(row * WIDTH, (row + 1) * WIDTH), theirs.subarray(row * WIDTH)),
  );
  const clustered = await median(() => measure(script('stages.js', 'cluster', paths[1])));
  const reference = await median(() => peer('cluster', paths[1]));
  return [
    {
      job: 'Encoding',
      ours: encoded,
      other: { name: 'fp32 ONNX export', ...exported },
      quality: `cosine ${mean(cosines).toFixed(4)}, least ${Math.min(...cosines).toFixed(4)}`,
    },
    {
      job: 'Neighbours, UMAP, HDBSCAN',
      ours: clustered,
      other: { name: 'umap-learn and hdbscan, warm', ...reference },
      quality: await amiOf(clustered.topics, reference.topics),
    },
  ];
}

async function similarity(): Promise<Comparison[]> {
  const env = freshHome();
  let run = 0;
  const ours = await medianOf(SHORT_RUNS, () =>
    glossa(['score-similarity', '--a', `A man plays ${++run} songs.`, '--b', `Someone played ${run} tunes.`], { env }),
  );
  const theirs = await medianOf(LONG_RUNS, () => peer('similarity', 'A man plays 3 songs.', 'Someone played 3 tunes.'));
  return [{ job: 'One pair of texts', ours, other: { name: 'sentence-transformers', ...theirs } }];
}

async function start(): Promise<Comparison[]> {
  // Reading extra certificates would slow Node's own start, and flatter every ratio.
  const env = { ...freshHome(), NODE_EXTRA_CA_CERTS: '' };
  const node = {
    name: 'node -e 0',
    ...(await medianOf(SHORT_RUNS, () => measure([process.execPath, '-e', '0'], { env }))),
  };
  const inTerminal = ['script', '-qfc', `stty cols 80 rows 24; exec "${process.execPath}" "${BIN}"`, '/dev/null'];
  const hello = { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: { name: 'bench', version: '1' } };
  const requests = [
    { id: 1, method: 'initialize', params: hello },
    { method: 'notifications/initialized' },
    { id: 2, method: 'tools/list' },
  ];
  const listing = {
    env,
    input: requests.map((request) => `${JSON.stringify({ jsonrpc: '2.0', ...request })}\n`).join(''),
    until: '"tools":[',
  };
  const empty = await medianOf(SHORT_RUNS, () => measure(script('empty-server.js'), listing));
  return [
    { job: 'glossa --help', ours: await medianOf(SHORT_RUNS, () => glossa(['--help'], { env })), other: node },
    {
      job: "The chat's first prompt",
      ours: await medianOf(SHORT_RUNS, () => measure(inTerminal, { env, until: '> ' })),
      other: node,
    },
    {
      job: 'The MCP tool list',
      ours: await medianOf(SHORT_RUNS, () => glossa(['mcp'], listing)),
      other: { name: 'an empty SDK server', ...empty },
    },
  ];
}

export const JOBS: Record<string, () => Promise<Comparison[]>> = {
  start,
  topics,
  'large-topics': largeTopics,
  quality,
  duplicates,
  recall,
  report,
  'follow-ups': followUps,
  stages,
  similarity,
  formats,
  sparing,
  wide,
  million,
};
