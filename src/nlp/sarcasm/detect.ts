import { DISTILBERT, ROBERTA } from '../../encoder/catalog.ts';
import type { Encoder, EncoderOptions } from '../../encoder/encoder.ts';
import type { ReportProgress } from '../../io/progress.ts';
import { type LogisticModel, probability, sigmoid } from '../../ml/logistic.ts';
import type { Matrix } from '../../ml/matrix.ts';
import { type Head, headLogOdds } from './head.ts';
import { hasSarcasmTag, prepareClassic, prepareText } from './prepare.ts';
import { contextTerms, textTerms, type WordingModel, wordingScorer } from './wording.ts';

export const FLAG_AT = 0.5;
/** A writer's own tag outweighs the model, though some use it to talk about sarcasm. */
const WHEN_TAGGED = 0.9;
/** Bounds the memory that vectors take. */
const TEXTS_PER_BLOCK = 20_000;

export interface Setup {
  weights: string;
  encoder: string;
  options: EncoderOptions;
  prepare(text: string): string;
}

export const SETUPS: Record<'best' | 'classic', Setup> = {
  best: { weights: 'sarcasm', encoder: ROBERTA, options: { layer: 9, pooling: 'mean' }, prepare: prepareText },
  classic: { weights: 'sarcasm-classic', encoder: DISTILBERT, options: { pooling: 'cls' }, prepare: prepareClassic },
};

export interface Utterance {
  text: string;
  /** What it answers, a message a line. */
  context?: string;
}

export interface Judges {
  head: Head;
  wording: WordingModel;
  thread: WordingModel;
}

export interface BestModel extends Judges {
  /** These weigh the judges' scores: two for a text alone, three with its context. */
  alone: LogisticModel;
  inContext: LogisticModel;
}

/** For each utterance, the scores of its vector, its wording and, if it has one, its context. */
export async function judge(judges: Judges, utterances: readonly Utterance[], vectors: Matrix): Promise<number[][]> {
  const odds = await headLogOdds(judges.head, vectors);
  const [scoreWording, scoreThread] = [judges.wording, judges.thread].map(wordingScorer);
  return utterances.map(({ text, context }, row) => {
    const thread = contextTerms(context ?? '');
    return [odds[row], scoreWording(textTerms(prepareText(text))), ...(thread.length > 0 ? [scoreThread(thread)] : [])];
  });
}

async function probabilitiesOf(
  model: BestModel | Head,
  utterances: readonly Utterance[],
  vectors: Matrix,
): Promise<number[]> {
  if (!('head' in model)) return (await headLogOdds(model, vectors)).map(sigmoid);
  return (await judge(model, utterances, vectors)).map((scores, row) =>
    Math.max(
      probability(scores.length > 2 ? model.inContext : model.alone, scores),
      hasSarcasmTag(utterances[row].text) ? WHEN_TAGGED : 0,
    ),
  );
}

/** The chance that each utterance is sarcastic. A bare head is the classic model. `encoder` must be its setup's. */
export async function detectSarcasm(
  utterances: readonly Utterance[],
  model: BestModel | Head,
  encoder: Encoder,
  progress?: ReportProgress,
): Promise<number[]> {
  const { prepare } = SETUPS['head' in model ? 'best' : 'classic'];
  const blocks: number[][] = [];
  for (let start = 0; start < utterances.length; start += TEXTS_PER_BLOCK) {
    const block = utterances.slice(start, start + TEXTS_PER_BLOCK);
    const vectors = await encoder.embed(
      block.map(({ text }) => prepare(text)),
      ({ stage, fraction }) => progress?.({ stage, fraction: (start + fraction * block.length) / utterances.length }),
    );
    blocks.push(await probabilitiesOf(model, block, vectors));
  }
  return blocks.flat();
}
