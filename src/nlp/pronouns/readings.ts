// Scores the text with each candidate in the pronoun's place (Trinh and Le, "A simple method for commonsense
// reasoning", 2018), by masking one token at a time (Salazar et al., "Masked language model scoring", 2020).
import type { Cloze, MaskedLanguageModel } from '../../encoder/masked-language-model.ts';
import type { Tokenizer } from '../../encoder/tokenizer.ts';
import type { ReportProgress } from '../../io/progress.ts';
import { range } from '../../ml/random.ts';
import type { Tagger } from '../../text/tagger.ts';
import { DETERMINER, type Problem } from './problem.ts';

/** Each scored token costs a pass over the whole window, so both are bounded. */
const WINDOW = { before: 100, candidate: 16, after: 30 };
const MOST_SCORED = 12;
const MOST_CHARACTERS = 1000;
const FULL_VERBS: Record<string, string> = { re: ' are', ve: ' have', ll: ' will', d: ' would' };

/** Log-probabilities, given the rest of the text. */
export interface ReadingScores {
  /** Of each token after the candidate. */
  following: number[];
  /** Of the candidate's own tokens. */
  candidate: number;
  /** The same, with nothing after it: how likely it was to come next anyway. */
  candidateAlone: number;
  candidateTokens: number;
}

function isPossessive({ pronoun, after }: Problem, tag: Tagger): boolean {
  if (/^(?:his|hers|its|theirs?)$/i.test(pronoun)) return true;
  if (pronoun.toLowerCase() !== 'her') return false;
  return ['NOUN', 'PROPN', 'ADJ', 'NUM'].includes(tag(`her${after.slice(0, 60)}`)[1]?.pos);
}

/** The candidate as a writer would repeat it: "A cat" becomes "the cat", or "the cat's" in place of "its". */
export function inPlaceOfPronoun(problem: Problem, candidate: string, tag: Tagger): string {
  const repeated = candidate.replace(DETERMINER, (word) => word.toLowerCase().replace(/^an?\s/, 'the '));
  const startsSentence = /(?:^|[.!?]["”]?\s)\s*$/.test(problem.before.slice(-20));
  const phrase = startsSentence ? repeated.charAt(0).toUpperCase() + repeated.slice(1) : repeated;
  return isPossessive(problem, tag) && !/['’]s?$/.test(phrase) ? `${phrase}'s` : phrase;
}

/** The candidate's cloze, the same cut short, then one for each following token. */
function clozesOf(problem: Problem, phrase: string, { ids: tokenize }: Tokenizer): Cloze[] {
  const before = problem.before.slice(-MOST_CHARACTERS).replace(/\s+/g, ' ');
  const after = problem.after
    .slice(0, MOST_CHARACTERS)
    .replace(/\s+/g, ' ')
    .replace(/^['’](re|ve|ll|d)\b/, (_, short) => FULL_VERBS[short]);
  // A token holds the space before its word, so the parts are found by tokenising ever longer beginnings.
  const determiner = phrase.match(DETERMINER)?.[0] ?? '';
  const [left, through] = [before + determiner, before + phrase].map((text) => tokenize(text).length);
  const whole = tokenize(before + phrase + after);
  const lead = whole.slice(0, left).slice(-WINDOW.before);
  const own = whole.slice(left, through).slice(-WINDOW.candidate);
  const ids = [...lead, ...own, ...whole.slice(through, through + WINDOW.after)];
  const [start, end] = [lead.length, lead.length + own.length];
  return [
    { ids, start, end },
    { ids: [...ids.slice(0, end), ...tokenize('<mask><mask><mask>.')], start, end },
    ...range(Math.min(MOST_SCORED, ids.length - end)).map((at) => ({ ids, start: end + at, end: end + at + 1 })),
  ];
}

/** For each problem, the scores of each of its candidates. */
export async function scoreReadings(
  problems: readonly Problem[],
  model: MaskedLanguageModel,
  tag: Tagger,
  progress?: ReportProgress,
): Promise<ReadingScores[][]> {
  const clozes = problems.map((problem) =>
    problem.candidates.map((candidate) =>
      clozesOf(problem, inPlaceOfPronoun(problem, candidate, tag), model.tokenizer),
    ),
  );
  const scores = await model.score(clozes.flat(2), progress);
  let next = 0;
  return clozes.map((readings) =>
    readings.map((reading) => {
      const [candidate, candidateAlone, ...following] = reading.map(() => scores[next++]);
      return { following, candidate, candidateAlone, candidateTokens: reading[0].end - reading[0].start };
    }),
  );
}
