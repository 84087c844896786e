// The four public sarcasm sets.
import { withoutSarcasmTags } from '../../src/nlp/sarcasm/prepare.ts';
import type { Split } from './collections.ts';
import { ownLines, readDataCsv, readDataJsonLines, readDataText } from './files.ts';

export interface Remark {
  text: string;
  /** The thread that it answers, a message a line. */
  context?: string;
  sarcastic: boolean;
}

export async function figLang(site: 'twitter' | 'reddit', split: Split): Promise<Remark[]> {
  const threads = await readDataJsonLines<{ label: string; response: string; context: string[] }>(
    `sarcasm/figlang2020/sarcasm_detection_shared_task_${site}_${split}ing.jsonl`,
  );
  return threads.map(({ label, response, context }) => ({
    text: response,
    context: context.join('\n'),
    sarcastic: label === 'SARCASM',
  }));
}

/** Without the hashtags by which the tweets were collected, which give the answer away. */
export async function tweetEval(split: Split | 'val'): Promise<Remark[]> {
  const lines = async (part: string): Promise<string[]> =>
    (await readDataText(`sarcasm/tweeteval-irony/${split}_${part}.txt`)).trimEnd().split('\n');
  const labels = await lines('labels');
  return (await lines('text')).map((text, row) => ({ text: withoutSarcasmTags(text), sarcastic: labels[row] === '1' }));
}

export async function iSarcasmEval(split: Split): Promise<Remark[]> {
  const rows =
    split === 'test'
      ? await readDataCsv('sarcasm/isarcasmeval/task_A_En_test.csv')
      : (await readDataCsv('sarcasm/isarcasmeval/train.En.csv')).map((row) => row.slice(1));
  return rows.slice(1).map(([text, label]) => ({ text, sarcastic: label === '1' }));
}

/** What the authors of iSarcasmEval's sarcastic training tweets meant, in plain words: mostly sincere complaints. */
export async function iSarcasmRephrasings(): Promise<string[]> {
  return (await readDataCsv('sarcasm/isarcasmeval/train.En.csv'))
    .slice(1)
    .map((row) => row[3])
    .filter(Boolean);
}

/** Twitter comes first. */
export const SARCASM_TESTS: Record<string, () => Promise<Remark[]>> = {
  'figlang twitter test': () => figLang('twitter', 'test'),
  'figlang reddit test': () => figLang('reddit', 'test'),
  'tweeteval irony test': () => tweetEval('test'),
  'isarcasmeval test': () => iSarcasmEval('test'),
};

/** Model-written and model-labelled feedback, a third of it sarcastic. It is never trained on. */
export async function writtenRemarks(): Promise<Remark[]> {
  const lines = await ownLines('sarcasm', 'test.tsv');
  return lines.map((line) => line.split('\t')).map(([label, text]) => ({ text, sarcastic: label === '1' }));
}
