// Tunes RoBERTa to fill the blank that stands for a pronoun.
import { blankOf } from '../src/nlp/pronouns/blank.ts';
import { loadTagger } from '../src/text/tagger.ts';
import { isUnseen, loadSamples } from './pronoun-samples.ts';
import { tokenizerFor, tune } from './tune.ts';

const SETTINGS = { firstLayer: 3, epochs: 1, learningRate: 6e-4 };
/** These are short, and hard to learn from. */
const READ_TWICE = ['WinoGrande', 'DPR', 'written'];

export async function tuneForPronouns(): Promise<void> {
  const [tag, tokenizer] = [await loadTagger(), await tokenizerFor('pronouns')];
  const seen = (await loadSamples(tag)).filter((sample) => !isUnseen(sample));
  const samples = [...seen, ...seen.filter(({ source }) => READ_TWICE.includes(source))];
  const blanks = samples.map((sample) => ({ ...blankOf(sample, tokenizer, tag), answer: sample.answer }));
  await tune('pronouns', { ids: blanks.map(({ ids }) => ids), blanks, ...SETTINGS });
}
