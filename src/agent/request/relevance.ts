import type { ReportProgress } from '../../io/progress.ts';
import type { ToolFacts } from '../toolbox.ts';
import { findTypedPaths } from '../typed-paths.ts';
import { toolOfJob } from './draft.ts';
import { learnFrom } from './learning/learn.ts';
import { cutRequest } from './words.ts';

const MOST_CHARACTERS = 1000;

/** The tools, starting with the one that a question is most likely for. */
export async function toolsByRelevance(
  question: string,
  tools: readonly ToolFacts[],
  progress: ReportProgress,
): Promise<ToolFacts[]> {
  const typed = question.slice(0, MOST_CHARACTERS);
  const { ranked } = await (await learnFrom(tools, progress)).weigh(cutRequest(typed, findTypedPaths(typed, '.')));
  const placeOf = ({ name }: ToolFacts): number => ranked.findIndex(({ job }) => toolOfJob(job) === name);
  return tools.toSorted((a, b) => placeOf(a) - placeOf(b));
}
