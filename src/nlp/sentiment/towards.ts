// How a text feels about one of its subjects. "Lovely staff, awful parking" feels two ways.
import type { ReportProgress } from '../../io/progress.ts';
import { detectSentiment, type Feeling, type Readers, type Utterance } from './detect.ts';

export interface Mention extends Utterance {
  /** The part of the text that raises the subject. */
  clause: string;
}

export async function feelingsTowards(
  mentions: readonly Mention[],
  readers: Readers,
  progress?: ReportProgress,
): Promise<Feeling[]> {
  const clauses = mentions.map(({ clause, isEnglish }) => ({ text: clause, isEnglish }));
  const feelings = await detectSentiment(clauses, readers, progress);
  // In "I ordered the steak. It was awful", the clause names the subject and the rest judges it.
  const unjudged = [...feelings.keys()].filter(
    (place) => feelings[place].sentiment === 'neutral' && !feelings[place].kinds.includes('problem'),
  );
  const wholes = await detectSentiment(
    unjudged.map((place) => mentions[place]),
    readers,
    progress,
  );
  for (const [at, place] of unjudged.entries()) if (wholes[at].sentiment !== 'neutral') feelings[place] = wholes[at];
  return feelings;
}
