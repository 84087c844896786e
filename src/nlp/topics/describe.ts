// Words for groups of texts: keywords, a label and typical texts.
import type { Encoder } from '../../encoder/encoder.ts';
import { membersByLabel, NO_LABEL } from '../../ml/labels.ts';
import { dot, type Matrix, normalizeRows, rowOf, sumByLabel } from '../../ml/matrix.ts';
import type { FindTerms } from '../../text/terms.ts';
import type { Corpus } from './corpus.ts';
import { topicKeywords } from './keywords.ts';
import { labelTopics } from './labels.ts';
import { countPhrases } from './phrases.ts';

const TYPICAL_TEXTS = 3;
/** Two texts this close would be the same example twice. */
const SAME_EXAMPLE = 0.9;

export interface Groups {
  members: number[][];
  centroids: Matrix;
  /** Each text's cosine to its group's centre. */
  scores: Float32Array;
}

export interface Description {
  label: string;
  keywords: string[];
  typicalTexts: number[];
}

export function groupTexts({ vectors }: Corpus, labels: Int32Array): Groups {
  const members = membersByLabel(labels);
  const centroids = normalizeRows(sumByLabel(vectors, labels, members.length));
  const scores = Float32Array.from(labels, (label, text) =>
    label === NO_LABEL ? 0 : dot(rowOf(vectors, text), rowOf(centroids, label)),
  );
  return { members, centroids, scores };
}

function typicalTexts(members: readonly number[], scores: Float32Array, { vectors, closeness }: Corpus): number[] {
  const chosen: number[] = [];
  for (const text of members.toSorted((a, b) => scores[b] - scores[a])) {
    if (chosen.every((other) => closeness(dot(rowOf(vectors, text), rowOf(vectors, other))) < SAME_EXAMPLE))
      chosen.push(text);
    if (chosen.length === TYPICAL_TEXTS) break;
  }
  return chosen;
}

/** `keptLabels` are labels that groups have already, by group. The rest get new ones unlike them. */
export async function describeGroups(
  corpus: Corpus,
  { members, centroids, scores }: Groups,
  { encoder, findTerms }: { encoder: Encoder; findTerms: FindTerms },
  keptLabels: ReadonlyMap<number, string> = new Map(),
): Promise<Description[]> {
  const typical = members.map((group) => typicalTexts(group, scores, corpus));
  const evidence = members.map((group, label) => ({
    phrases: countPhrases(
      group.map((text) => corpus.texts[text]),
      findTerms,
    ),
    texts: group.length,
    typicalText: corpus.texts[typical[label][0]] ?? '',
  }));
  const labels = await labelTopics(evidence, centroids, encoder, corpus.closeness, keptLabels);
  const keywords = topicKeywords(evidence.map(({ phrases }) => phrases));
  return labels.map((label, group) => ({ label, keywords: keywords[group], typicalTexts: typical[group] }));
}
