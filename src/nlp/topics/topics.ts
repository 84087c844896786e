// The ways to come by topics: afresh, from an earlier run, or from a table that has them.
import type { ReportProgress } from '../../io/progress.ts';
import { labelCount } from '../../ml/labels.ts';
import { range } from '../../ml/random.ts';
import { findClassicTopics } from './classic.ts';
import { discoverTopics, type Wanted } from './discover.ts';
import { followTopics } from './follow.ts';
import { GENERAL_THEME, isGeneralLabel } from './general.ts';
import { countMentions, type Mentions, passagesByTopic, recoverMentions } from './mentions.ts';
import { buildModel, type Names, type TopicModel } from './model.ts';
import { type Passages, type ReadingOptions, readPassages } from './passages.ts';
import { splitMentions } from './split.ts';
import { FEWEST_TOPICS_WITH_THEMES, groupIntoThemes, joinNearestThemes } from './themes.ts';

const STAGE = 'Finding topics';

export interface TopicOptions extends Wanted, ReadingOptions {
  progress: ReportProgress;
}

/** Rows whose topics are known. */
export interface CodedRows extends Names {
  texts: string[];
  /** Each row's topics, with its main one first. */
  topics: number[][];
}

async function describe(
  passages: Passages,
  mentions: Mentions,
  names: Names,
  options: TopicOptions,
): Promise<TopicModel> {
  options.progress({ stage: STAGE, fraction: 0.7 });
  const model = await buildModel(passages, mentions, names, options);
  options.progress({ stage: STAGE, fraction: 1 });
  return model;
}

/** General praise and complaint are about nothing, so they are kept apart, in the last theme. */
function themesFor(passages: Passages, mentions: Mentions, labels: ReadonlyMap<number, string>): Omit<Names, 'labels'> {
  const groups = passagesByTopic(mentions);
  const { raised } = countMentions(mentions);
  const present = range(groups.length).filter((topic) => raised.has(topic));
  const general = present.filter((topic) => isGeneralLabel(labels.get(topic) ?? ''));
  const subjects = present.filter((topic) => !general.includes(topic));
  if (subjects.length < FEWEST_TOPICS_WITH_THEMES) return { themeByTopic: new Map(), themeLabels: new Map() };
  const themes = groupIntoThemes(
    passages.vectors,
    subjects.map((topic) => groups[topic]),
    subjects.map((topic) => raised.of(topic)),
  );
  const last = labelCount(themes);
  return {
    themeByTopic: new Map(present.map((topic) => [topic, themes[subjects.indexOf(topic)] ?? last])),
    themeLabels: new Map(general.length > 0 ? [[last, GENERAL_THEME]] : []),
  };
}

export const firstFreeNumber = ({ labels }: Names): number => Math.max(-1, ...labels.keys()) + 1;

/** Finds what cleaned texts are about. The result does not depend on their order. */
export async function findTopics(rows: readonly string[], options: TopicOptions): Promise<TopicModel> {
  const passages = await readPassages(rows, options);
  options.progress({ stage: STAGE, fraction: 0 });
  const { mentions, labels } = await discoverTopics(passages, options, options);
  return describe(passages, mentions, { labels, ...themesFor(passages, mentions, labels) }, options);
}

export async function findTopicsClassically(rows: readonly string[], options: TopicOptions): Promise<TopicModel> {
  const { passages, mentions, themeByTopic } = await findClassicTopics(rows, options);
  return describe(passages, mentions, { labels: new Map(), themeByTopic, themeLabels: new Map() }, options);
}

/** A topic that was added joins the nearest theme that is about something. */
function withEveryTheme(names: Names, { vectors }: Passages, mentions: Mentions): Names {
  const { labels, themeByTopic, themeLabels } = names;
  if (themeLabels.size === 0 || [...labels.keys()].every((topic) => themeByTopic.has(topic))) return names;
  const subjects = new Map([...themeByTopic].filter(([, theme]) => themeLabels.get(theme) !== GENERAL_THEME));
  const nearest = joinNearestThemes(vectors, passagesByTopic(mentions), subjects);
  return { ...names, themeByTopic: new Map([...nearest, ...themeByTopic]) };
}

/** Describes the topics that rows have, and changes none. */
export async function describeCoded(coded: CodedRows, options: TopicOptions): Promise<TopicModel> {
  const passages = await readPassages(coded.texts, options);
  const mentions = recoverMentions(passages, coded.topics);
  return describe(passages, mentions, withEveryTheme(coded, passages, mentions), options);
}

/** Parts one topic's rows among new topics, in its theme. Every other topic stays as it is. */
export async function splitTopic(coded: CodedRows, topic: number, options: TopicOptions): Promise<TopicModel> {
  const passages = await readPassages(coded.texts, options);
  const first = firstFreeNumber(coded);
  const mentions = await splitMentions(passages, recoverMentions(passages, coded.topics), { topic, first }, options);
  const themeByTopic = new Map(coded.themeByTopic);
  const theme = themeByTopic.get(topic);
  const parts = [...countMentions(mentions).raised.keys()].filter((part) => part >= first);
  if (theme !== undefined) for (const part of parts) themeByTopic.set(part, theme);
  const labels = new Map([...coded.labels].filter(([other]) => other !== topic));
  return describe(passages, mentions, { ...coded, labels, themeByTopic }, options);
}

/** Gives rows an earlier run's topics, with their numbers and names, and finds any new ones. */
export async function findTopicsLike(
  rows: readonly string[],
  earlier: CodedRows,
  options: TopicOptions,
): Promise<TopicModel> {
  const before = await readPassages(earlier.texts, options);
  const passages = await readPassages(rows, options, before.unit);
  options.progress({ stage: STAGE, fraction: 0 });
  const known = { passages: before, mentions: recoverMentions(before, earlier.topics), labels: earlier.labels };
  const mentions = await followTopics(passages, known, firstFreeNumber(earlier), options);
  const themes =
    earlier.themeLabels.size > 0
      ? { themeByTopic: joinNearestThemes(passages.vectors, passagesByTopic(mentions), earlier.themeByTopic) }
      : themesFor(passages, mentions, earlier.labels);
  return describe(passages, mentions, { ...earlier, ...themes }, options);
}
