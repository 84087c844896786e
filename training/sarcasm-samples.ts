// The texts that the default sarcasm model learns from: four public sets, plain text, and model-written examples.
import { ownLines, readDataJsonLines } from '../eval/data/files.ts';
import { plainTexts, writtenExamples } from '../eval/data/plain-texts.ts';
import { figLang, iSarcasmEval, iSarcasmRephrasings, type Remark, tweetEval } from '../eval/data/sarcasm.ts';
import { Random } from '../src/ml/random.ts';
import { writtenAnswers } from './feedback-examples.ts';

/** Replies to one thread sit together in the files, so rows are held out in runs. */
const UNSEEN = { run: 50, oneIn: 6 };

const LAPTOP_SENTENCES = 500;

export interface Sample extends Remark {
  source: string;
  weight: number;
  /** The encoder is not tuned on it, so blends and cuts can be set on it. */
  isUnseen: boolean;
}

const from = (source: string, remarks: Remark[], weightOf = (_: Remark): number => 1): Sample[] =>
  remarks.map((remark, row) => ({
    ...remark,
    source,
    weight: weightOf(remark),
    isUnseen: Math.floor(row / UNSEEN.run) % UNSEEN.oneIn === 0,
  }));
const all = (texts: string[], sarcastic: boolean): Remark[] => texts.map((text) => ({ text, sarcastic }));

/** Without these, a terse answer such as "Nothing. All fine" is taken for sarcasm. */
async function sincereFeedback(): Promise<string[]> {
  const laptops = await readDataJsonLines<{ text: string; split: string }>('acos-laptop/sentences.jsonl.gz');
  const sentences = laptops.filter(({ split }) => split === 'train').slice(0, LAPTOP_SENTENCES);
  return [...(await writtenAnswers()), ...sentences].map(({ text }) => text);
}

/** Each sarcastic remark has a sincere twin, which differs only in whether the event is a good one. */
const twins = async (): Promise<Remark[]> =>
  (await ownLines('sarcasm', 'twins.tsv')).flatMap((line) =>
    line.split('\t').map((text, place) => ({ text, sarcastic: place === 0 })),
  );

export async function loadSamples(): Promise<Sample[]> {
  const [plain, sincere] = [await plainTexts(), await writtenExamples('sincere')];
  const random = new Random(0);
  const written = random.shuffle([...all(sincere, false), ...all(await writtenExamples('sarcastic'), true)]);
  // Otherwise having any context at all would be a sign of sarcasm, since only the FigLang sets have it.
  const inThreads = (remarks: Remark[], messages: string[]): Remark[] =>
    remarks.map((remark) => ({ ...remark, context: messages[random.below(messages.length)] }));
  return [
    ...from('twitter', await figLang('twitter', 'train')),
    ...from('reddit', await figLang('reddit', 'train')),
    ...from('tweetEval', [...(await tweetEval('train')), ...(await tweetEval('val'))]),
    // Only a quarter of these are sarcastic.
    ...from('iSarcasm', await iSarcasmEval('train'), ({ sarcastic }) => (sarcastic ? 2 : 1)),
    ...from('rephrased', all(await iSarcasmRephrasings(), false)),
    ...from('plain', inThreads(all(plain, false), plain), () => 2),
    ...from('written', inThreads(written, sincere), () => 2),
    ...from('twins', await twins(), () => 2),
    ...from('feedback', all(await sincereFeedback(), false)),
  ];
}
