// Time and memory on a million rows.

import { Random } from '../src/ml/random.ts';
import { quoraQuestions } from './files.ts';
import { type Comparison, freshHome, glossa, jsonLinesFile } from './workbench.ts';

const TOOLS: Record<string, string[]> = {
  Topics: ['find-topics'],
  Duplicates: ['find-duplicates'],
  Search: ['search-texts', '--query', 'learning a language'],
  Classification: [
    'classify-texts',
    ...['health', 'money', 'politics', 'technology'].flatMap((label) => ['--labels', label]),
  ],
};

/** No set at hand has a million texts, so each of these is the start of one question and the end of another. */
export async function million(): Promise<Comparison[]> {
  const questions = (await quoraQuestions()).map((question) => question.split(' '));
  const random = new Random(0);
  const texts = new Set<string>();
  while (texts.size < 1_000_000) {
    const [first, second] = [0, 1].map(() => questions[random.below(questions.length)]);
    texts.add([...first.slice(0, first.length >> 1), ...second.slice(second.length >> 1)].join(' '));
  }
  const path = jsonLinesFile('million', [...texts]);
  const comparisons: Comparison[] = [];
  for (const [tool, args] of Object.entries(TOOLS)) {
    comparisons.push({
      job: `${tool}, a million rows`,
      ours: await glossa([...args, path, '--json'], { env: freshHome() }),
    });
  }
  return comparisons;
}
