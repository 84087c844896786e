// What the SVM knows of each candidate.
import type { MaskedLanguageModel } from '../../encoder/masked-language-model.ts';
import type { ReportProgress } from '../../io/progress.ts';
import type { Tagger } from '../../text/tagger.ts';
import { findClashes } from './agreement.ts';
import type { KeywordEvidence } from './keywords.ts';
import type { Problem } from './problem.ts';
import { type ReadingScores, scoreReadings } from './readings.ts';

const VOTE_DAMPING = 3;

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** Each score's lead over the best two's midpoint, with diminishing returns: one freak token must not outvote the rest. */
function dampedLeads(scores: readonly number[], damping = 1): number[] {
  const [first, second = first] = scores.toSorted((a, b) => b - a);
  return scores.map((score) => Math.asinh(damping * (2 * score - first - second)) / (2 * damping));
}

const READING_FEATURES: ((reading: ReadingScores) => number)[] = [
  ({ following }) => sum(following),
  ({ following }) => sum(following.slice(0, 1)),
  ({ candidate, candidateAlone, candidateTokens }) => (candidate - candidateAlone) / Math.max(1, candidateTokens),
  ({ candidate, candidateTokens }) => candidate / Math.max(1, candidateTokens),
  ({ candidateTokens }) => candidateTokens,
];

/** Each following token votes on its own, and the votes are summed. */
function tokenVotes(readings: readonly ReadingScores[]): number[] {
  const votes = readings[0].following.map((_, at) =>
    dampedLeads(
      readings.map(({ following }) => following[at] ?? 0),
      VOTE_DAMPING,
    ),
  );
  return readings.map((_, candidate) => sum(votes.map((leads) => leads[candidate])));
}

/** For each problem, a row for each candidate: its keyword cosines, language-model scores and clashes. */
export async function bestFeatures(
  problems: readonly Problem[],
  evidence: readonly KeywordEvidence[],
  model: MaskedLanguageModel,
  tag: Tagger,
  progress?: ReportProgress,
): Promise<number[][][]> {
  const readings = await scoreReadings(problems, model, tag, progress);
  const clashes = await findClashes(problems, tag, model);
  return evidence.map(({ cosines }, problem) => {
    const leads = READING_FEATURES.map((feature) => dampedLeads(readings[problem].map(feature)));
    leads.push(tokenVotes(readings[problem]));
    return clashes[problem].map(({ number, gender, personhood }, candidate) => [
      ...cosines[candidate],
      ...leads.map((lead) => lead[candidate]),
      number,
      gender,
      personhood,
    ]);
  });
}
