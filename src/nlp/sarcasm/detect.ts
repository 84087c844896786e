import { DISTILBERT, ROBERTA } from '../../encoder/catalog.ts';
import type { Encoder, EncoderOptions } from '../../encoder/encoder.ts';
import type { ReportProgress } from '../../io/progress.ts';
import { type LogisticModel, logOdds, sigmoid } from '../../ml/logistic.ts';
import type { Matrix } from '../../ml/matrix.ts';
import { type Head, headLogOdds } from '../head.ts';
import { hasSarcasmTag, prepareClassic, prepareText } from './prepare.ts';
import { contextTerms, textTerms, type WordingModel, wordingScorer } from './wording.ts';

/** A writer's own tag outweighs the model, though some use it to talk about sarcasm. */
const WHEN_TAGGED = 0.9;
/** The words and marks in a short training thread. A briefer context counts in proportion. */
const FULL_CONTEXT = 40;
/** Bounds the memory that vectors take. */
const TEXTS_PER_BLOCK = 20_000;

export interface Setup {
  weights: 'sarcasm' | 'sarcasm-classic';
  encoder: string;
  options: EncoderOptions;
  prepare(text: string): string;
}

export const SETUPS: Record<'best' | 'classic', Setup> = {
  best: {
    weights: 'sarcasm',
    encoder: ROBERTA,
    options: { tuning: 'sarcasm', layer: 9, pooling: 'mean', keepsEmoji: true },
    prepare: prepareText,
  },
  classic: {
    weights: 'sarcasm-classic',
    encoder: DISTILBERT,
    options: { pooling: 'cls', keepsEmoji: true },
    prepare: prepareClassic,
  },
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

/** These weigh the judges' scores: the first two for a text alone, all three with its context. */
export interface Blends {
  alone: LogisticModel;
  inContext: LogisticModel;
}

export type BestModel = Judges & Blends;

export interface Verdict {
  /** Of the text's vector, its wording and its context. */
  scores: number[];
  /** How much context there is to go on, from 0 to 1. */
  contextShare: number;
}

export async function judge(judges: Judges, utterances: readonly Utterance[], vectors: Matrix): Promise<Verdict[]> {
  const odds = await headLogOdds(judges.head, vectors);
  const [scoreWording, scoreThread] = [judges.wording, judges.thread].map(wordingScorer);
  return utterances.map(({ text, context }, row) => {
    const thread = contextTerms(context ?? '');
    return {
      scores: [odds[row], scoreWording(textTerms(prepareText(text))), scoreThread(thread)],
      contextShare: Math.min(1, thread.length / FULL_CONTEXT),
    };
  });
}

export const blendedOdds = ({ alone, inContext }: Blends, { scores, contextShare }: Verdict): number =>
  (1 - contextShare) * logOdds(alone, scores) + contextShare * logOdds(inContext, scores);

async function probabilitiesOf(
  model: BestModel | Head,
  utterances: readonly Utterance[],
  vectors: Matrix,
): Promise<number[]> {
  if (!('head' in model)) return (await headLogOdds(model, vectors)).map(sigmoid);
  return (await judge(model, utterances, vectors)).map((verdict, row) =>
    Math.max(sigmoid(blendedOdds(model, verdict)), hasSarcasmTag(utterances[row].text) ? WHEN_TAGGED : 0),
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
