import type { Encoder } from '../../encoder/encoder.ts';
import { closenessScale } from '../../encoder/similarity-scale.ts';
import { UserError } from '../../io/errors.ts';
import type { ReportProgress } from '../../io/progress.ts';
import { labelSizes, membersByLabel, NO_LABEL, renumberBySize } from '../../ml/labels.ts';
import { dot, normalizeRows, rowOf, sumByLabel } from '../../ml/matrix.ts';
import type { LanguageProfile } from '../../text/language.ts';
import { loadTermFinder } from '../../text/terms.ts';
import { assignTopics } from './assign.ts';
import { clusterLikeBertopic } from './classic.ts';
import type { Granularity } from './cluster.ts';
import { allTexts, type Corpus, distinctTexts } from './corpus.ts';
import { topicKeywords } from './keywords.ts';
import { labelTopics } from './labels.ts';
import { countPhrases } from './phrases.ts';

const TYPICAL_ROWS = 3;
/** Two texts this close would be the same example twice. */
const SAME_EXAMPLE = 0.9;

export interface Topic {
  /** From 0, largest first. */
  topic: number;
  label: string;
  /** In rows, repeats included. */
  size: number;
  keywords: string[];
  /** Positions in the input, most typical first. */
  typicalRows: number[];
}

export interface TopicModel {
  topics: Topic[];
  /** For each input: its topic (-1 for none) and its cosine to that topic's centre. Undefined for an empty text. */
  assignments: ({ topic: number; score?: number } | undefined)[];
}

export interface TopicOptions extends Granularity {
  method: 'best' | 'classic';
  encoder: Encoder;
  languages: LanguageProfile;
  progress: ReportProgress;
}

function typicalTexts(members: readonly number[], scores: Float32Array, { vectors, closeness }: Corpus): number[] {
  const chosen: number[] = [];
  for (const text of members.toSorted((a, b) => scores[b] - scores[a])) {
    if (chosen.every((other) => closeness(dot(rowOf(vectors, text), rowOf(vectors, other))) < SAME_EXAMPLE))
      chosen.push(text);
    if (chosen.length === TYPICAL_ROWS) break;
  }
  return chosen;
}

/** Finds what cleaned texts are about. The result does not depend on their order. */
export async function findTopics(rows: readonly string[], options: TopicOptions): Promise<TopicModel> {
  const { encoder, progress } = options;
  const isClassic = options.method === 'classic';
  const { texts, counts, positions } = isClassic ? allTexts(rows) : distinctTexts(rows);
  if (texts.length === 0) return { topics: [], assignments: rows.map(() => undefined) };
  if (options.topics && options.topics > texts.length) {
    throw new UserError(
      `There are only ${texts.length} different texts, too few for ${options.topics} topics. Ask for fewer.`,
    );
  }
  const corpus = {
    texts,
    counts,
    vectors: await encoder.embed(texts, progress),
    closeness: await closenessScale(encoder),
  };

  progress({ stage: 'Finding topics', fraction: 0 });
  const found = isClassic ? await clusterLikeBertopic(corpus.vectors, options) : await assignTopics(corpus, options);
  const labels = renumberBySize(found, counts);
  const members = membersByLabel(labels);
  const centroids = normalizeRows(sumByLabel(corpus.vectors, labels, members.length));
  const scores = Float32Array.from(labels, (label, text) =>
    label === NO_LABEL ? 0 : dot(rowOf(corpus.vectors, text), rowOf(centroids, label)),
  );

  progress({ stage: 'Finding topics', fraction: 0.8 });
  const findTerms = await loadTermFinder(texts, options.languages);
  const typical = members.map((topic) => typicalTexts(topic, scores, corpus));
  const evidence = members.map((topic, label) => ({
    phrases: countPhrases(
      topic.map((text) => texts[text]),
      findTerms,
    ),
    texts: topic.length,
    typicalText: texts[typical[label][0]],
  }));
  const names = await labelTopics(evidence, centroids, encoder, corpus.closeness);
  const keywords = topicKeywords(evidence.map(({ phrases }) => phrases));
  progress({ stage: 'Finding topics', fraction: 1 });

  return {
    topics: labelSizes(labels, counts).map((size, topic) => ({
      topic,
      label: names[topic],
      size,
      keywords: keywords[topic],
      typicalRows: typical[topic].map((text) => positions.indexOf(text)),
    })),
    assignments: Array.from(positions, (text) => {
      if (text < 0) return undefined;
      return labels[text] === NO_LABEL ? { topic: NO_LABEL } : { topic: labels[text], score: scores[text] };
    }),
  };
}
