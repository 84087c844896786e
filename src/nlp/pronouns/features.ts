// What the SVM knows of each candidate.
import type { MaskedLanguageModel } from '../../encoder/masked-language-model.ts';
import type { ReportProgress } from '../../io/progress.ts';
import type { Tagger } from '../../text/tagger.ts';
import { findClashes } from './agreement.ts';
import { scoreFillers } from './filling.ts';
import type { Problem } from './problem.ts';
import { salienceOf } from './salience.ts';

/** For each problem, a row for each candidate: the language model's score, its salience and its clashes. */
export async function bestFeatures(
  problems: readonly Problem[],
  model: MaskedLanguageModel,
  tag: Tagger,
  progress?: ReportProgress,
): Promise<number[][][]> {
  const scores = await scoreFillers(problems, model, tag, progress);
  const clashes = await findClashes(problems, tag);
  return problems.map((problem, index) =>
    salienceOf(problem, tag).map((salience, candidate) => [
      scores[index][candidate],
      ...salience,
      ...Object.values(clashes[index][candidate]),
    ]),
  );
}

/** The keywords' cosines come first. `classic` has no other features. */
export const withCosines = (cosines: readonly number[][], features?: readonly number[][]): number[][] =>
  cosines.map((own, candidate) => [...own, ...(features?.[candidate] ?? [])]);
