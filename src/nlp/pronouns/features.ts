// What the SVM knows of each candidate.
import type { MaskedLanguageModel } from '../../encoder/masked-language-model.ts';
import type { ReportProgress } from '../../io/progress.ts';
import type { Tagger } from '../../text/tagger.ts';
import { findClashes } from './agreement.ts';
import type { KeywordEvidence } from './keywords.ts';
import type { Problem } from './problem.ts';
import { type ReadingScores, scoreReadings } from './readings.ts';

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** A lead over the other candidates, with diminishing returns: one freak token must not outvote everything else. */
function dampedLeads(scores: readonly number[]): number[] {
  const middle = (Math.max(...scores) + (scores.toSorted((a, b) => b - a)[1] ?? scores[0])) / 2;
  return scores.map((score) => Math.asinh(2 * (score - middle)) / 2);
}

const READING_FEATURES: ((reading: ReadingScores) => number)[] = [
  ({ following }) => sum(following),
  ({ following }) => sum(following.slice(0, 1)),
  ({ candidate, candidateAlone }) => candidate - candidateAlone,
  ({ candidate, candidateTokens }) => candidate / Math.max(1, candidateTokens),
];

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
    return clashes[problem].map(({ number, gender, personhood }, candidate) => [
      ...cosines[candidate],
      ...leads.map((lead) => lead[candidate]),
      number,
      gender,
      personhood,
    ]);
  });
}
