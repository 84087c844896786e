// Tunes the first nine layers of RoBERTa to sarcasm.
import { SETUPS } from '../src/nlp/sarcasm/detect.ts';
import { loadSamples, type Sample } from './sarcasm-samples.ts';
import { startsOf, tune } from './tune.ts';

const SETTINGS = { firstLayer: 2, lastLayer: SETUPS.best.options.layer, epochs: 1, learningRate: 7e-4 };
/** The sets that are most like feedback are read more than once. */
const TIMES_READ: Record<string, number> = { iSarcasm: 2, written: 2, twins: 4 };

/** Their own writers meant these to be sarcastic or not. The other sets were gathered by hashtag. */
const isIntended = ({ source }: Sample): boolean => !['twitter', 'reddit', 'tweetEval'].includes(source);

export async function tuneForSarcasm(): Promise<void> {
  const seen = (await loadSamples()).filter(({ isUnseen }) => !isUnseen);
  const samples = seen.flatMap((sample) => new Array<Sample>(TIMES_READ[sample.source] ?? 1).fill(sample));
  await tune('sarcasm', {
    ids: await startsOf(
      samples.map(({ text }) => SETUPS.best.prepare(text)),
      'sarcasm',
    ),
    tasks: [
      samples.map(({ sarcastic }) => Number(sarcastic)),
      samples.map((sample) => (isIntended(sample) ? Number(sample.sarcastic) : undefined)),
    ],
    ...SETTINGS,
  });
}
