// The default method: group the passages, settle where each group lies, and give each row the topics that it fits.
import type { Encoder } from '../../encoder/encoder.ts';
import { DisjointSets } from '../../ml/disjoint-sets.ts';
import { membersByLabel, NO_LABEL } from '../../ml/labels.ts';
import { takeRows } from '../../ml/matrix.ts';
import { nearestAmong } from '../../ml/neighbours.ts';
import { range } from '../../ml/random.ts';
import { Tally } from '../../ml/tally.ts';
import { ENGLISH } from '../../text/language.ts';
import { clusterPassages, FEWEST_FOR_GRAPH, type Granularity, sampleOf, smallestTopic } from './cluster.ts';
import type { Corpus } from './corpus.ts';
import { findDefiningWords, type GroupWords } from './defining-words.ts';
import type { Wording } from './describe.ts';
import { GENERAL_PRAISE, generalLabels } from './general.ts';
import { countMentions, findMentions, type Mentions } from './mentions.ts';
import type { Passages } from './passages.ts';
import { fitSpace, hitsIn, type Space, visitScores } from './space.ts';
import { SETTINGS, type Unit } from './unit.ts';

/** A handful of texts with nothing in common are each about something. */
const HANDFUL = 5;
const MANY_CLAUSES = 100;
const NEARLY_THE_SAME = 0.6;
/** Among this many groups, one is a grab bag if its median cosine and its commonest word's share are under these. */
const GRAB_BAG = { amongGroups: 10, cosine: 0.46, topShare: 0.25 };
/** Two groups are one topic if they have this share of their passages in common. */
const SAME_ROWS = 0.22;

export interface Wanted extends Granularity {
  /** The rows were picked as complaints, so the "great app" of "great app, but it crashes" is no topic. */
  areComplaints?: boolean;
}

export interface Discovery {
  mentions: Mentions;
  /** The topics that need no label made for them. */
  labels: Map<number, string>;
}

/** Its neighbours place a passage better than the nearest centre does, except among many clauses. */
const trustsNeighbours = (unit: Unit, { texts }: Corpus): boolean => unit !== 'clauses' || texts.length < MANY_CLAUSES;

/** Moves each passage to the nearest centre, once. More rounds would drift from the neighbourhoods that were found. */
async function regroup({ vectors }: Corpus, space: Space): Promise<number[][]> {
  const groups = range(space.centres.rows).map((): number[] => []);
  await visitScores(space, vectors, (scores, passage) => {
    const [nearest] = hitsIn(space, scores);
    if (nearest) groups[nearest.group].push(passage);
  });
  return groups;
}

/** The members that fit, and those that say nearly what one of them does. */
async function coreOf({ vectors, closeness }: Corpus, members: number[], fits: ReadonlySet<number>): Promise<number[]> {
  const [inner, outer] = [true, false].map((side) => members.filter((passage) => fits.has(passage) === side));
  if (inner.length === 0 || outer.length === 0) return inner;
  const { similarities } = await nearestAmong(takeRows(vectors, outer), takeRows(vectors, inner), 1);
  return [...inner, ...outer.filter((_, place) => closeness(similarities[place]) >= NEARLY_THE_SAME)];
}

/** The groups, with only the passages that fit. */
async function findGroups(corpus: Corpus, wanted: Granularity, unit: Unit): Promise<number[][]> {
  const drafts = membersByLabel(await clusterPassages(corpus, wanted, SETTINGS[unit]));
  if (corpus.texts.length < FEWEST_FOR_GRAPH) return drafts;
  const space = fitSpace(corpus.vectors, drafts, SETTINGS[unit]);
  const regrouped = await regroup(corpus, space);
  const fits = new Set(regrouped.flat());
  const cores: number[][] = [];
  for (const members of drafts) cores.push(await coreOf(corpus, members, fits));
  // No group may be emptied, or there would be fewer than were asked for.
  if (wanted.topics) return cores.map((core, group) => (core.length > 0 ? core : drafts[group]));
  return (trustsNeighbours(unit, corpus) ? cores : regrouped).filter(({ length }) => length > 0);
}

/** Groups make one topic if they are general in the same way, or if the same passages raise them. */
async function joinIntoTopics(
  corpus: Corpus,
  groups: readonly number[][],
  space: Space,
  encoder: Encoder,
): Promise<{ topicOfGroup: number[]; names: Map<number, string> }> {
  const general = await generalLabels(corpus, groups, encoder);
  const topics = new DisjointSets(groups.length);
  for (const [group, label] of general.entries()) if (label) topics.join(group, general.indexOf(label));
  const together = groups.map(() => new Tally<number>());
  await visitScores(space, corpus.vectors, (scores) => {
    const hits = hitsIn(space, scores);
    for (const { group } of hits) for (const other of hits) together[group].add(other.group);
  });
  for (const [group, counts] of together.entries()) {
    for (const [other, shared] of counts) {
      const overlap = (2 * shared) / (counts.of(group) + together[other].of(other));
      if (overlap >= SAME_ROWS && !general[group] && !general[other]) topics.join(group, other);
    }
  }
  const topicOfGroup = groups.map((_, group) => topics.find(group));
  return {
    topicOfGroup,
    names: new Map(general.flatMap((label, group) => (label ? [[topicOfGroup[group], label]] : []))),
  };
}

/** A text that fits no topic and that many rows repeat is a topic by itself, numbered from `first`. */
function withRepeatedTexts(
  mentions: Mentions,
  { ofRow, counts }: Passages,
  first: number,
  fewestRows: number,
): Mentions {
  const starts = ofRow.map(([start]) => start);
  const repeated = starts.filter((start, row) => mentions[row].length === 0 && counts[start] >= fewestRows);
  const topicOf = new Map([...new Set(repeated)].sort((a, b) => a - b).map((start, place) => [start, first + place]));
  return starts.map((passage, row) => {
    const topic = topicOf.get(passage);
    return topic === undefined ? mentions[row] : [{ topic, passage, score: 1 }];
  });
}

/** Drops the topics that too few rows have as their main one, and numbers the rest by how many rows raise them. */
function keepTopics({ mentions, labels }: Discovery, fewestRows: number): Discovery {
  const { sizes, raised } = countMentions(mentions);
  const kept = [...raised.keys()]
    .filter((topic) => sizes.of(topic) >= fewestRows)
    .sort((a, b) => raised.of(b) - raised.of(a) || a - b);
  const numbers = new Map(kept.map((topic, rank) => [topic, rank]));
  const numberOf = (topic: number): number => numbers.get(topic) ?? NO_LABEL;
  return {
    mentions: mentions.map((own) =>
      own.filter(({ topic }) => numbers.has(topic)).map((each) => ({ ...each, topic: numberOf(each.topic) })),
    ),
    labels: new Map([...labels].flatMap(([topic, label]) => (numbers.has(topic) ? [[numberOf(topic), label]] : []))),
  };
}

/** Clauses that are near nothing else still gather in groups, which are loose and share no word. */
function findGrabBags({ typical }: Space, { topShares }: GroupWords): number[] {
  if (typical.length < GRAB_BAG.amongGroups) return [];
  return range(typical.length).filter(
    (group) => typical[group] < GRAB_BAG.cosine && topShares[group] < GRAB_BAG.topShare,
  );
}

export async function discoverTopics(passages: Passages, wanted: Wanted, wording: Wording): Promise<Discovery> {
  const { unit } = passages;
  const { corpus, places } = sampleOf(passages, range(passages.firstAside));
  if (places.length === 0) return { mentions: passages.ofRow.map(() => []), labels: new Map() };
  const groups = await findGroups(corpus, wanted, unit);
  const space = fitSpace(corpus.vectors, groups, SETTINGS[unit]);
  const words = await findDefiningWords(corpus.texts, groups, wording.languages);
  const areFinal = Boolean(wanted.topics) || places.length < FEWEST_FOR_GRAPH;
  const { topicOfGroup, names } = areFinal
    ? { topicOfGroup: range(groups.length), names: new Map<number, string>() }
    : await joinIntoTopics(corpus, groups, space, wording.encoder);
  const grabBags = areFinal || unit !== 'clauses' ? [] : findGrabBags(space, words);
  const isIdle = (topic: number, group: number): boolean =>
    names.has(topic) ? Boolean(wanted.areComplaints) && names.get(topic) === GENERAL_PRAISE : grabBags.includes(group);
  const members = groups.flatMap((own, group) => own.map((member) => [places[member], group] as const));
  const mentions = await findMentions(passages, {
    space,
    topicOfGroup: topicOfGroup.map((topic, group) => (isIdle(topic, group) ? NO_LABEL : topic)),
    settled: areFinal || trustsNeighbours(unit, corpus) ? new Map(members) : undefined,
    groupsByWord: words.groupsByWord,
    general: names,
    isEnglish: wording.languages.all.every((language) => language === ENGLISH),
  });
  if (wanted.topics) return keepTopics({ mentions, labels: names }, 0);
  const found = {
    mentions: withRepeatedTexts(mentions, passages, groups.length, smallestTopic(places.length)),
    labels: names,
  };
  const large = keepTopics(found, wanted.minSize ?? 2);
  const isHandful = !wanted.minSize && places.length <= HANDFUL && large.mentions.every(({ length }) => length === 0);
  return isHandful ? keepTopics(found, 1) : large;
}
