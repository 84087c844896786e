import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { dataFile } from '../../src/io/data-sets.ts';
import { dot } from '../../src/ml/matrix.ts';
import { adjustedMutualInformation } from '../../src/ml/metrics/mutual-information.ts';
import { mean } from '../../src/ml/metrics/scores.ts';
import { Random, range } from '../../src/ml/random.ts';
import { banking77 } from '../data/collections.ts';
import { readDataText } from '../data/files.ts';
import { lastJson, type Measured, measure, medianOf } from './measure.ts';
import { BIN, type Comparison, freshHome, glossa, jsonLinesFile, peer, scratch, script } from './workbench.ts';

const WIDTH = 384;
const SHORT_RUNS = 9;

const bankingFile = (): Promise<string> => dataFile('banking77/train.csv');

function columnOf(run: Measured, name: string): string[] {
  const text = readFileSync(lastJson<{ output: string }>(run).output, 'utf8');
  return Papa.parse<Record<string, string>>(text, { header: true, skipEmptyLines: true }).data.map((row) => row[name]);
}

async function amiOf(ours: unknown[], theirs: unknown[]): Promise<string> {
  const truth = (await banking77('train')).map(({ label }) => label);
  return `AMI ${[ours, theirs].map((topics) => adjustedMutualInformation(truth, topics).toFixed(3)).join(' against ')}`;
}

async function topics(): Promise<Comparison[]> {
  const [args, env] = [['find-topics', await bankingFile(), '--json'], freshHome()];
  const [cold, cached, theirs] = [
    await glossa(args, { env }),
    await glossa(args, { env }),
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

async function duplicates(): Promise<Comparison[]> {
  const ours = await glossa(['find-duplicates', await bankingFile(), '--json'], { env: freshHome() });
  const theirs = await peer('duplicates', await bankingFile());
  const quality = `${columnOf(ours, 'duplicate_of').filter(Boolean).length} rows against ${lastJson<{ duplicates: number }>(theirs).duplicates}`;
  return [{ job: 'Duplicates', ours, other: { name: 'semhash', ...theirs }, quality }];
}

/** These two are timed inside their processes, so that the peers' slow imports do not count. */
async function stages(): Promise<Comparison[]> {
  type Stage = { seconds: number; topics: number[] };
  const timed = (run: Measured): Measured & Stage => ({ ...run, ...lastJson<Stage>(run) });
  const paths = ['ours', 'theirs'].map((name) => join(scratch, `${name}.f32`));
  const encoded = timed(
    await measure(script('stages.js', 'encode', await bankingFile(), paths[0]), { env: freshHome() }),
  );
  const exported = timed(await peer('encode', await bankingFile(), paths[1]));
  const [ours, theirs] = paths.map((path) => new Float32Array(new Uint8Array(readFileSync(path)).buffer));
  const cosines = range(ours.length / WIDTH).map((row) =>
    dot(ours.subarray(row * WIDTH, (row + 1) * WIDTH), theirs.subarray(row * WIDTH)),
  );
  const clustered = timed(await measure(script('stages.js', 'cluster', paths[1])));
  const reference = timed(await peer('cluster', paths[1]));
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
  const ours = await medianOf(5, () =>
    glossa(['score-similarity', '--a', `A man plays ${++run} songs.`, '--b', `Someone played ${run} tunes.`], { env }),
  );
  const theirs = await medianOf(3, () => peer('similarity', 'A man plays 3 songs.', 'Someone played 3 tunes.'));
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

/** Topics run first and fill the cache. Encoding grows in step with the rows, so leaving it out is the harder test. */
async function growth(): Promise<Comparison[]> {
  const questions = await quoraQuestions();
  const sizes = [9600, 96_000].map((count) => ({
    path: jsonLinesFile(`quora-${count}`, questions.slice(0, count)),
    env: freshHome(),
  }));
  const jobs: Record<string, string[]> = {
    Topics: ['find-topics'],
    'Topics, vectors cached': ['find-topics'],
    'Duplicates, vectors cached': ['find-duplicates'],
    'Search, vectors cached': ['search-texts', '--query', 'learning a language'],
    'Classification, vectors cached': [
      'classify-texts',
      ...['health', 'money', 'politics', 'technology'].flatMap((label) => ['--labels', label]),
    ],
  };
  const comparisons: Comparison[] = [];
  for (const [job, args] of Object.entries(jobs)) {
    const runs: Measured[] = [];
    for (const { path, env } of sizes) runs.push(await glossa([...args, path, '--json'], { env }));
    const quality =
      args[0] === 'find-duplicates' ? (await measure(script('recall.js', sizes[1].path), sizes[1])).stdout : '';
    comparisons.push({ job: `${job}, 96,000 rows`, ours: runs[1], other: { name: '9,600 rows', ...runs[0] }, quality });
  }
  return comparisons;
}

/** No set at hand has a million texts, so these are the distinct runs of three, then four, words in the questions. */
async function million(): Promise<Comparison[]> {
  const questions = (await quoraQuestions()).map((question) => question.toLowerCase().match(/[a-z]+/g) ?? []);
  const runs = [3, 4].flatMap((length) =>
    questions.flatMap((words) =>
      range(Math.max(0, words.length - length + 1)).map((at) => words.slice(at, at + length).join(' ')),
    ),
  );
  const texts = [...new Set(runs)].slice(0, 1_000_000);
  const ours = await glossa(['find-topics', jsonLinesFile('million', texts), '--json'], { env: freshHome() });
  const { rows, topic_count } = lastJson<{ rows: number; topic_count: number }>(ours);
  return [{ job: `Topics, ${rows.toLocaleString('en-US')} short rows`, ours, quality: `${topic_count} topics` }];
}

export const JOBS: Record<string, () => Promise<Comparison[]>> = {
  start,
  topics,
  duplicates,
  stages,
  similarity,
  growth,
  million,
};
