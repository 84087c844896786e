// Tunes RoBERTa to sentiment, problems and requests at once.
import { prepareFeedback } from '../src/nlp/sentiment/model.ts';
import { classOf, isAppReview, isUnseen, loadSamples, type Sample } from './sentiment-samples.ts';
import { startsOf, tune } from './tune.ts';

const SETTINGS = { firstLayer: 2, epochs: 2, learningRate: 7e-4 };

const asClass = (answer?: boolean): number | undefined => (answer === undefined ? undefined : Number(answer));

const TASKS: ((sample: Sample) => number | undefined)[] = [
  (sample) => sample.sentiment && classOf(sample),
  (sample) => asClass(sample.request),
  (sample) => (isAppReview(sample) ? undefined : asClass(sample.problem)),
  (sample) => (isAppReview(sample) ? Number(sample.problem) + 2 * Number(sample.request) : undefined),
];

export async function tuneForFeedback(): Promise<void> {
  const seen = (await loadSamples()).filter((sample) => !isUnseen(sample));
  // CLAP's labels define a problem and a request, so its reviews are read twice.
  const samples = [...seen, ...seen.filter(({ source }) => source === 'CLAP')];
  await tune('feedback', {
    ids: await startsOf(
      samples.map(({ text }) => prepareFeedback(text)),
      'feedback',
    ),
    tasks: TASKS.map((task) => samples.map(task)),
    ...SETTINGS,
  });
}
