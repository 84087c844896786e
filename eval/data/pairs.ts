// Pairs of texts with a gold score: 0 to 5 for similarity, 0 or 1 for duplicates.
import Papa from 'papaparse';
import { squeeze } from '../../src/nlp/pairs/pairs.ts';
import type { Split } from './collections.ts';
import { ownLines, readDataText } from './files.ts';

export interface GoldPair {
  a: string;
  b: string;
  gold: number;
  /** The corpus that it comes from. */
  source: string;
}

const STS_2012 = {
  train: { folder: 'train', sources: ['MSRpar', 'MSRvid', 'SMTeuroparl'] },
  test: { folder: 'test-gold', sources: ['MSRpar', 'MSRvid', 'SMTeuroparl', 'surprise.OnWN', 'surprise.SMTnews'] },
};

const BRACKETS: Record<string, string> = { LRB: '(', RRB: ')', LSB: '[', RSB: ']', LCB: '{', RCB: '}' };

async function tabbedLines(name: string): Promise<string[][]> {
  return (await readDataText(name))
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => line.split('\t').map(squeeze));
}

export async function sts2012(split: Split): Promise<GoldPair[]> {
  const { folder, sources } = STS_2012[split];
  const pairs: GoldPair[] = [];
  for (const source of sources) {
    const scores = await tabbedLines(`sts2012/${folder}/STS.gs.${source}.txt`);
    const texts = await tabbedLines(`sts2012/${folder}/STS.input.${source}.txt`);
    pairs.push(...texts.map(([a, b], line) => ({ a, b, gold: Number(scores[line][0]), source })));
  }
  return pairs;
}

export async function stsBenchmark(split: Split | 'dev'): Promise<GoldPair[]> {
  const lines = await tabbedLines(`stsb/sts-${split}.csv`);
  return lines.map(([, source, , , gold, a, b]) => ({ a, b, gold: Number(gold), source }));
}

/** Undoes the Penn Treebank tokenisation of Quora's test file, so that it reads as users write. */
function detokenize(text: string): string {
  return text
    .replace(/-([LR][RSC]B)-/g, (_, name) => BRACKETS[name])
    .replace(/`` ?| ?''/g, '"')
    .replace(/` /g, "'")
    .replace(/ (n't|'(?:s|m|d|re|ve|ll))\b/gi, '$1')
    .replace(/\b(can) (not)\b/gi, '$1$2')
    .replace(/ ([?!.,;:%)\]}])/g, '$1')
    .replace(/([([{$]) /g, '$1');
}

export async function quora(split: Split): Promise<GoldPair[]> {
  if (split === 'test') {
    const lines = await tabbedLines('quora/test.tsv');
    return lines.map(([gold, a, b]) => ({ a: detokenize(a), b: detokenize(b), gold: Number(gold), source: 'quora' }));
  }
  const { data } = Papa.parse<string[]>(await readDataText('quora/train.tsv'), {
    delimiter: '\t',
    skipEmptyLines: true,
  });
  return data.slice(1).map(([a, b, gold]) => ({ a: squeeze(a), b: squeeze(b), gold: Number(gold), source: 'quora' }));
}

/** The same for a pair in either order, whatever its case, spacing and punctuation. */
export function pairKey({ a, b }: GoldPair): string {
  return [a, b]
    .map((text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, ''))
    .sort()
    .join(' ');
}

/** The STS sets share pairs across their splits, so a training set must lose those that any test set holds. */
export function withoutPairs(pairs: readonly GoldPair[], heldOut: readonly GoldPair[]): GoldPair[] {
  const barred = new Set(heldOut.map(pairKey));
  return pairs.filter((pair) => !barred.has(pairKey(pair)));
}

export const GLOVE = 'vectors/glove-6B-100d-50k.txt.gz';

export const golds = (pairs: readonly { gold: number }[]): number[] => pairs.map(({ gold }) => gold);

/** The STS pairs that may be learnt from. `semEval` is apart from STS-2012's test set only; the others, from both. */
export async function stsTraining(): Promise<Record<'semEval' | 'combined' | 'dev', GoldPair[]>> {
  const semEval = withoutPairs(await sts2012('train'), await sts2012('test'));
  const tests = [...(await sts2012('test')), ...(await stsBenchmark('test'))];
  const combined = withoutPairs([...semEval, ...withoutPairs(await stsBenchmark('train'), semEval)], tests);
  return { semEval, combined, dev: withoutPairs(await stsBenchmark('dev'), [...tests, ...semEval, ...combined]) };
}

/** Model-written and model-scored sentences of reviews, tickets and surveys. */
export async function feedbackPairs(split: Split): Promise<GoldPair[]> {
  const lines = await ownLines('similarity', `${split}.tsv`);
  return lines
    .map((line) => line.split('\t'))
    .map(([gold, a, b]) => ({ a, b, gold: Number(gold), source: 'feedback' }));
}
