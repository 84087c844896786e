// Tunes the first nine layers of RoBERTa to sarcasm.
import { SETUPS } from '../src/nlp/sarcasm/detect.ts';
import { loadSamples, type Sample } from './sarcasm-samples.ts';
import { startsOf, tune } from './tune.ts';

const SETTINGS = { firstLayer: 2, lastLayer: SETUPS.best.options.layer, epochs: 1, learningRate: 7e-4 };

/** Their own writers meant these to be sarcastic or not. The other sets were gathered by hashtag. */
const isIntended = ({ source }: Sample): boolean => !['twitter', 'reddit', 'tweetEval'].includes(source);

export async function tuneForSarcasm(): Promise<void> {
  const seen = (await loadSamples()).filter(({ isUnseen }) => !isUnseen);
  const samples = [...seen, ...seen.filter(({ source }) => source === 'iSarcasm' || source === 'written')];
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
