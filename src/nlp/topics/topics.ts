import type { Encoder } from '../../encoder/encoder.ts';
import { closenessScale } from '../../encoder/similarity-scale.ts';
import { UserError } from '../../io/errors.ts';
import type { ReportProgress } from '../../io/progress.ts';
import { labelCount, labelSizes, NO_LABEL, renumberBySize } from '../../ml/labels.ts';
import { type Matrix, normalizeRows, rowOf, sumByLabel } from '../../ml/matrix.ts';
import { nearestAmong } from '../../ml/neighbours.ts';
import { Random } from '../../ml/random.ts';
import type { LanguageProfile } from '../../text/language.ts';
import { loadTermFinder } from '../../text/terms.ts';
import { assignTopics, MOST_TEXTS_FITTED } from './assign.ts';
import { clusterLikeBertopic } from './classic.ts';
import type { Granularity } from './cluster.ts';
import { allTexts, type Corpus, distinctTexts } from './corpus.ts';
import { describeGroups, groupTexts } from './describe.ts';
import { followTopics } from './follow.ts';
import { placeTexts } from './positions.ts';
import { groupIntoThemes, MOST_TOPICS_WITHOUT_THEMES, themeOfEachText } from './themes.ts';

export const NO_TOPIC_LABEL = 'No topic';

export interface Topic {
  /** From 0, largest first, unless the numbers come from an earlier run. */
  topic: number;
  label: string;
  /** In rows, repeats included. */
  size: number;
  keywords: string[];
  /** Positions in the input, most typical first. */
  typicalRows: number[];
  theme?: number;
}

export interface Assignment {
  /** -1 for none. */
  topic: number;
  /** The cosine to its topic's centre. */
  score?: number;
  place?: Float32Array;
}

export interface TopicModel {
  /** Largest first. */
  topics: Topic[];
  themeLabels: Map<number, string>;
  /** For each input; undefined for an empty text. */
  assignments: (Assignment | undefined)[];
}

/** An earlier run's rows and names. */
export interface EarlierRun {
  texts: string[];
  topics: number[];
  labels: Map<number, string>;
  themeByTopic: Map<number, number>;
  themeLabels: Map<number, string>;
}

export interface TopicOptions extends Granularity {
  method: 'best' | 'classic';
  encoder: Encoder;
  languages: LanguageProfile;
  progress: ReportProgress;
  like?: EarlierRun;
  withPlaces?: boolean;
}

async function embedEarlier(
  { texts: rows, topics }: EarlierRun,
  { encoder, progress }: TopicOptions,
): Promise<{ vectors: Matrix; labels: Int32Array }> {
  const { texts, positions } = distinctTexts(rows.map((text, row) => (topics[row] >= 0 ? text : '')));
  const labels = new Int32Array(texts.length);
  positions.forEach((text, row) => {
    if (text >= 0) labels[text] = topics[row];
  });
  const sample = new Random(0).sample(texts.length, MOST_TEXTS_FITTED);
  return {
    vectors: await encoder.embed(
      sample.map((text) => texts[text]),
      progress,
    ),
    labels: Int32Array.from(sample, (text) => labels[text]),
  };
}

async function clusterCorpus(corpus: Corpus, options: TopicOptions): Promise<Int32Array> {
  const { like, method, minSize } = options;
  if (like)
    return followTopics(corpus, await embedEarlier(like, options), Math.max(...like.labels.keys()) + 1, minSize);
  return renumberBySize(
    method === 'classic' ? await clusterLikeBertopic(corpus.vectors, options) : await assignTopics(corpus, options),
    corpus.counts,
  );
}

/** Earlier topics keep their themes, and a new topic joins the nearest. */
async function keepThemes(
  corpus: Corpus,
  labels: Int32Array,
  centroids: Matrix,
  { themeByTopic }: EarlierRun,
): Promise<Int32Array> {
  const themed = labels.map((topic) => themeByTopic.get(topic) ?? NO_LABEL);
  const centres = normalizeRows(sumByLabel(corpus.vectors, themed, Math.max(1, labelCount(themed))));
  return (await nearestAmong(centroids, centres, 1)).indexes.map(
    (nearest, topic) => themeByTopic.get(topic) ?? nearest,
  );
}

/** Finds what cleaned texts are about. The result does not depend on their order. */
export async function findTopics(rows: readonly string[], options: TopicOptions): Promise<TopicModel> {
  const { encoder, progress, like } = options;
  const { texts, counts, positions } = options.method === 'classic' ? allTexts(rows) : distinctTexts(rows);
  if (texts.length === 0) return { topics: [], themeLabels: new Map(), assignments: rows.map(() => undefined) };
  if (options.topics && options.topics > texts.length) {
    throw new UserError(
      'unsuitable',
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
  const labels = await clusterCorpus(corpus, options);
  const groups = groupTexts(corpus, labels);
  const sizes = labelSizes(labels, counts);

  progress({ stage: 'Finding topics', fraction: 0.7 });
  const wording = { encoder, findTerms: await loadTermFinder(texts, options.languages) };
  const descriptions = await describeGroups(corpus, groups, wording, like?.labels);
  let themes: Int32Array | undefined;
  let themeLabels = new Map<number, string>();
  if (like?.themeLabels.size) {
    themes = await keepThemes(corpus, labels, groups.centroids, like);
    themeLabels = like.themeLabels;
  } else if (sizes.filter(Boolean).length > MOST_TOPICS_WITHOUT_THEMES) {
    themes = groupIntoThemes(groups.centroids, sizes);
    const described = await describeGroups(corpus, groupTexts(corpus, themeOfEachText(labels, themes)), wording);
    themeLabels = new Map(described.map(({ label }, theme) => [theme, label]));
  }
  const places = options.withPlaces ? await placeTexts(corpus.vectors) : undefined;
  progress({ stage: 'Finding topics', fraction: 1 });

  const topics = descriptions.map(({ label, keywords, typicalTexts }, topic) => ({
    topic,
    label,
    size: sizes[topic],
    keywords,
    typicalRows: typicalTexts.map((text) => positions.indexOf(text)),
    theme: themes?.[topic],
  }));
  return {
    topics: topics.filter(({ size }) => size > 0).sort((a, b) => b.size - a.size),
    themeLabels,
    assignments: Array.from(positions, (text) =>
      text < 0
        ? undefined
        : {
            topic: labels[text],
            score: labels[text] === NO_LABEL ? undefined : groups.scores[text],
            place: places && rowOf(places, text),
          },
    ),
  };
}
