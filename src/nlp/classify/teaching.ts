// Which rows to label next (Lewis and Gale, "A sequential algorithm for training text classifiers", 1994).
import type { Encoder } from '../../encoder/encoder.ts';
import type { ReportProgress } from '../../io/progress.ts';
import { Random } from '../../ml/random.ts';
import { Tally } from '../../ml/tally.ts';
import { isNonAnswer } from '../../text/non-answers.ts';
import { lowerCaseWords } from '../../text/words.ts';
import { type Classifier, classify } from './classifier.ts';
import type { Passage } from './features.ts';

const MOST_READ = 3000;
const CHOSEN = 30;
/** Rows that have this share of their words in common would teach the same thing. */
const ALIKE = 0.5;
/** Each row that is chosen makes the next with its label count for this much, so that every label gets a turn. */
const REPEAT_DISCOUNT = 0.8;

const overlap = (a: ReadonlySet<string>, b: ReadonlySet<string>): number =>
  (2 * [...a].filter((word) => b.has(word)).length) / (a.size + b.size || 1);

/** The places of the passages that the classifier is most in doubt over, no two alike, with its guess for each. */
export async function mostInstructive(
  classifier: Classifier,
  passages: readonly Passage[],
  encoder: Encoder | undefined,
  progress?: ReportProgress,
): Promise<{ place: number; guess: string[] }[]> {
  const placeOf = new Map([...passages.entries()].reverse().map(([place, { prose }]) => [prose, place]));
  const texts = [...placeOf.keys()].filter((text) => !isNonAnswer(text)).sort();
  const places = new Random(0).sample(texts.length, MOST_READ).map((index) => placeOf.get(texts[index]) ?? 0);
  const read = places.map((place) => passages[place]);
  let candidates = (await classify(classifier, read, encoder, progress)).map(({ labels, doubt }, index) => ({
    place: places[index],
    guess: labels,
    doubt,
    words: new Set(lowerCaseWords(read[index].prose)),
  }));
  const chosen: typeof candidates = [];
  const turns = new Tally<string>();
  const meritOf = ({ doubt, guess }: (typeof candidates)[number]): number =>
    doubt * REPEAT_DISCOUNT ** turns.of(guess[0]);
  while (chosen.length < CHOSEN && candidates.length > 0) {
    const best = candidates.reduce((a, b) => (meritOf(b) > meritOf(a) ? b : a));
    chosen.push(best);
    turns.add(best.guess[0]);
    candidates = candidates.filter((other) => other !== best && overlap(best.words, other.words) < ALIKE);
  }
  return chosen.map(({ place, guess }) => ({ place, guess }));
}
