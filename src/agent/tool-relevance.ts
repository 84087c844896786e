// Which tool a request is for, learnt from the tools' examples as they are loaded, so that a plugin's count too.
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { DEFAULT_ENCODER } from '../encoder/catalog.ts';
import { loadEncoder } from '../encoder/encoder.ts';
import { packageFile } from '../io/folders.ts';
import { throttleProgress } from '../io/progress.ts';
import { dotProducts } from '../ml/dot-products.ts';
import { kernelRidge } from '../ml/kernel-ridge.ts';
import type { Matrix } from '../ml/matrix.ts';
import { Tally } from '../ml/tally.ts';
import type { Turn } from './events.ts';
import type { AgentTool } from './toolbox.ts';

const FILE_NAME = /\S+\.(?:csv|tsv|xlsx|jsonl?|parquet|txt|md|html)\b|§p\d+§/g;
const QUOTED = /"[^"]*"|“[^”]*”|§q\d+§/g;
const PENALTY = 0.4;
/** Crude stems are enough here, and forgive a slip late in a word. */
const STEM_LENGTH = 5;

export interface Relevance {
  /** For each tool, about 1 if the request is for it, and 0 if not. */
  scores: number[];
  /** The same, for what no tool does. */
  none: number;
}

/** A file's name and a quoted text are what a request is about, not what it asks for. */
const meaningOf = (request: string): string => request.replace(QUOTED, 'this').replace(FILE_NAME, 'it').slice(0, 1000);

/** Its words, their pairs, and how many files and quoted texts it has. */
function termsOf(request: string): Set<string> {
  const marked = request.replace(QUOTED, ' _q ').replace(FILE_NAME, ' _p ').toLowerCase().replace(/\d+/g, '0');
  const words = (marked.match(/[\p{L}0_]+/gu) ?? []).map((word) => word.slice(0, STEM_LENGTH));
  const counts = ['_q', '_p'].map((mark) => `${mark}×${words.filter((word) => word === mark).length}`);
  return new Set([...words, ...words.slice(1).map((word, index) => `${words[index]} ${word}`), ...counts]);
}

/** The cosines of a request's terms to each example's, rare terms counting for more. */
function wordingMatcher(examples: readonly string[]): (request: string) => Float32Array {
  const terms = examples.map(termsOf);
  const holders = new Map<string, number[]>();
  for (const [example, own] of terms.entries())
    for (const term of own) if (!holders.get(term)?.push(example)) holders.set(term, [example]);
  const weight = (term: string): number =>
    (Math.log(examples.length / (holders.get(term)?.length ?? Infinity)) * (term.includes(' ') ? 0.6 : 1)) ** 2;
  const lengthOf = (own: Set<string>): number =>
    Math.sqrt([...own].reduce((sum, term) => sum + (holders.has(term) ? weight(term) : 4), 1e-6));
  const lengths = terms.map(lengthOf);
  return (request) => {
    const own = termsOf(request);
    const length = lengthOf(own);
    const cosines = new Float32Array(examples.length);
    for (const term of own)
      for (const example of holders.get(term) ?? []) cosines[example] += weight(term) / (length * lengths[example]);
    return cosines;
  };
}

async function learn(tools: readonly AgentTool[], { emit }: Turn): Promise<(request: string) => Promise<Relevance>> {
  const more: Record<string, string> = parse(readFileSync(packageFile('data', 'requests.yaml'), 'utf8'));
  const groups = [...tools, { name: 'none', description: '', examples: [] }].map(({ name, description, examples }) => {
    const all = [...examples, ...(more[name]?.trim().split('\n') ?? [])];
    return all.length > 0 ? all : [description.split(/(?<=\.)\s/)[0], name.replace(/_+/g, ' ')].filter(Boolean);
  });
  const examples = groups.flat();
  const owners = groups.flatMap((group, owner) => group.map(() => owner));
  const encoder = await loadEncoder(
    DEFAULT_ENCODER,
    throttleProgress((progress) => emit({ type: 'progress', progress })),
  );
  const vectors = await encoder.embed(examples.map(meaningOf));
  const matchWording = wordingMatcher(examples);

  const similarities = async (requests: readonly string[], meanings: Matrix): Promise<Matrix> => {
    const matrix = await dotProducts(meanings, vectors);
    for (const [row, request] of requests.entries()) {
      for (const [column, cosine] of matchWording(request).entries())
        matrix.data[row * matrix.columns + column] += cosine;
    }
    return matrix;
  };
  const weigh = kernelRidge(await similarities(examples, vectors), PENALTY);
  return async (request) => {
    const weights = weigh((await similarities([request], await encoder.embed([meaningOf(request)]))).data);
    const totals = new Tally<number>();
    for (const [example, weight] of weights.entries()) totals.add(owners[example], weight);
    return { scores: tools.map((_, tool) => totals.of(tool)), none: totals.of(tools.length) };
  };
}

let learnt: { names: string; judge: (request: string) => Promise<Relevance> } | undefined;

export async function relevanceOfTools(request: string, tools: readonly AgentTool[], turn: Turn): Promise<Relevance> {
  const names = tools.map(({ name }) => name).join();
  if (learnt?.names !== names) learnt = { names, judge: await learn(tools, turn) };
  return learnt.judge(request);
}
