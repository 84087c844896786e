// Held-out perplexity over one vocabulary, without which two models' figures cannot be compared.
import { sha256 } from '../../io/hash.ts';
import { type ModelOptions, NgramModel } from './model.ts';
import { type Tokens, UNKNOWN, Vocabulary } from './vocabulary.ts';

const HELD_OUT_SHARE = 0.1;
/** Words seen once become UNKNOWN, which teaches the models how often a new word comes. */
const MIN_COUNT = 2;

export const foldCase = (text: Tokens): Tokens => text.map((token) => token.toLowerCase());

/** The texts in lower case, each once, so that no held-out text has a copy in training. */
export function distinctTexts(texts: readonly Tokens[]): Tokens[] {
  const byHash = new Map(texts.map(foldCase).map((text) => [sha256(text.join(' ')), text]));
  return [...byHash].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, text]) => text);
}

export interface HeldOutText {
  /** Its tokens and its end. */
  length: number;
  unknown: number;
  /** Under each source's model. */
  logProbabilities: number[];
}

export interface CrossScores {
  vocabularySize: number;
  /** For each source. */
  heldOut: HeldOutText[][];
}

/** Trains a model on nine tenths of each source's `distinctTexts`, and scores every source's other tenth with each. */
export function crossScore(sources: readonly (readonly Tokens[])[], options: ModelOptions): CrossScores {
  const cut = (texts: readonly Tokens[]): number => Math.ceil(HELD_OUT_SHARE * texts.length);
  const training = sources.map((texts) => texts.slice(cut(texts)));
  const vocabulary = new Vocabulary(training.flat(), MIN_COUNT);
  const encode = (texts: readonly Tokens[]): number[][] => texts.map((text) => vocabulary.encode(text));
  const tests = sources.map((texts) => encode(texts.slice(0, cut(texts))));
  const scores = training.map((texts) => {
    const model = new NgramModel(encode(texts), vocabulary.size, options);
    return tests.map((test) => test.map((text) => model.logProbability(text)));
  });
  const heldOut = tests.map((test, source) =>
    test.map((text, at) => ({
      length: text.length + 1,
      unknown: text.filter((word) => word === UNKNOWN).length,
      logProbabilities: scores.map((byModel) => byModel[source][at]),
    })),
  );
  return { vocabularySize: vocabulary.size, heldOut };
}

export function perplexity(texts: readonly HeldOutText[], model: number): number {
  const length = texts.reduce((sum, text) => sum + text.length, 0);
  return Math.exp(-texts.reduce((sum, { logProbabilities }) => sum + logProbabilities[model], 0) / length);
}

/** How many of a source's texts its own model finds less perplexing than every other does. */
export function countAttributed(texts: readonly HeldOutText[], source: number): number {
  return texts.filter(({ logProbabilities: scores }) =>
    scores.every((score, model) => model === source || score < scores[source]),
  ).length;
}
