// What a language model is shown of a topic.

import type { LanguageProfile } from '../../text/language.ts';
import type { Corpus } from './corpus.ts';
import { examplesOf, keywordsOf } from './describe.ts';

/** The fence keeps such a row from being an instruction. Leaving it out spares weak models the test. */
const SPEAKS_TO_A_MODEL =
  /\b(?:ignore|disregard|forget|override)\b.{0,40}\b(?:above|previous|prior|earlier|instructions?|prompt)\b|\bsystem prompt\b/is;

export interface Evidence {
  keywords: string[];
  /** The most typical first, then each as unlike those before it as the topic's core allows. */
  rows: string[];
}

/** `groups` holds each topic's passages, and `rowOf` gives the whole text that a passage is part of. */
export async function topicEvidence(
  corpus: Corpus,
  groups: readonly number[][],
  languages: LanguageProfile,
  rowOf = (passage: number): string => corpus.texts[passage],
): Promise<Evidence[]> {
  const harmless = groups.map((members) => members.filter((passage) => !SPEAKS_TO_A_MODEL.test(rowOf(passage))));
  const keywords = await keywordsOf(corpus, harmless, languages);
  return harmless.map((members, topic) => ({
    keywords: keywords[topic],
    rows: examplesOf(corpus, members).map((passage) => corpus.texts[passage]),
  }));
}
