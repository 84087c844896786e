// What a language model is shown of a topic. As in Clio (Tamkin et al., 2024), that includes the nearest rows outside it.

import { dot, sumByGroup, vectorAt } from '../../ml/matrix.ts';
import type { LanguageProfile } from '../../text/language.ts';
import { enoughOf, type Texts } from './corpus.ts';
import { examplesOf, keywordsOf } from './describe.ts';

/** The fence keeps such a row from being an instruction. Leaving it out spares weak models the test. */
const SPEAKS_TO_A_MODEL =
  /\b(?:ignore|disregard|forget|override)\b.{0,40}\b(?:above|previous|prior|earlier|instructions?|prompt)\b|\bsystem prompt\b/is;
const OUTSIDE_ROWS = 3;

export interface Evidence {
  keywords: string[];
  /** The most typical first, then each as unlike those before it as the topic's core allows. */
  rows: string[];
  /** A row from each of the nearest other topics, the nearest first. */
  outside: string[];
}

/** Only other topics' examples are candidates, since the very nearest rows outside a topic often belong in it. */
function nearestOutside({ vectors }: Texts, members: readonly number[], examples: readonly number[][]): number[] {
  const centre = sumByGroup(vectors, [enoughOf(members)]).data;
  const inside = new Set(members);
  const nearestFirst = (passages: number[]): number[] =>
    passages
      .map((passage) => ({ passage, closeness: dot(vectorAt(vectors, passage), centre) }))
      .sort((a, b) => b.closeness - a.closeness)
      .map(({ passage }) => passage);
  const candidates = examples.flatMap((own) => nearestFirst(own.filter((passage) => !inside.has(passage))).slice(0, 1));
  return nearestFirst([...new Set(candidates)]).slice(0, OUTSIDE_ROWS);
}

/** `groups` holds each topic's passages, and `wholeOf` gives the whole text that a passage is part of. */
export async function topicEvidence(
  corpus: Texts,
  groups: readonly number[][],
  languages: LanguageProfile,
  wholeOf = (passage: number): string => corpus.texts[passage],
): Promise<Evidence[]> {
  const harmless = groups.map((members) => members.filter((passage) => !SPEAKS_TO_A_MODEL.test(wholeOf(passage))));
  const keywords = await keywordsOf(corpus, harmless, languages);
  const examples = harmless.map((members) => examplesOf(corpus, members));
  const textOf = (passage: number): string => corpus.texts[passage];
  return harmless.map((members, topic) => ({
    keywords: keywords[topic],
    rows: examples[topic].map(textOf),
    outside: nearestOutside(corpus, members, examples).map(textOf),
  }));
}
