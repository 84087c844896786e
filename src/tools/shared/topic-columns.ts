// The columns that say which topics each row has: read from a table, and written to one.
import { UserError } from '../../io/errors.ts';
import { round } from '../../ml/round.ts';
import { Tally } from '../../ml/tally.ts';
import { type NameNotes, type Names, NO_TOPIC_LABEL, type TopicModel } from '../../nlp/topics/model.ts';
import { asListItem, joinItems, splitItems } from '../../tables/lists.ts';
import { cellsOf, ownColumn, type Table } from '../../tables/table.ts';
import { readNameNotes } from './label-record.ts';
import type { Answers } from './rows.ts';

const HIGHEST_NUMBER = 100_000;

/** What a table says of its rows' topics. */
export interface Coding extends Names {
  notes: NameNotes;
  /** Each row's, with its main one first. */
  topics: number[][];
  /** Each row's `topic_score`. */
  scores: (number | undefined)[];
}

/** A column's cells, found by its role or else by its name. */
function cellsNamed(table: Table, role: string): string[] | undefined {
  const own = ownColumn(table, role);
  const column = own >= 0 ? own : table.columns.findIndex(({ name }) => name === role);
  return column < 0 ? undefined : cellsOf(table, column);
}

const numberIn = (cell = ''): number[] => (/^\d+$/.test(cell) && Number(cell) < HIGHEST_NUMBER ? [Number(cell)] : []);

/** Where rows disagree, as after a hand correction, most of them decide. */
function commonest<Value>(pairs: readonly (readonly [number, Value])[]): Map<number, Value> {
  const votes = new Map<number, Tally<Value>>();
  for (const [key, value] of pairs)
    votes
      .set(key, votes.get(key) ?? new Tally())
      .get(key)
      ?.add(value);
  return new Map([...votes].map(([key, tally]) => [key, tally.ranked()[0]]));
}

export const hasOwnTopics = (table: Table): boolean => ownColumn(table, 'topic') >= 0;

/** A row's cells in the columns of topics. */
interface CodedRow {
  main?: number;
  label: string;
  listed: number[];
  listedLabels: string[];
  theme?: number;
  themeLabel: string;
  listedThemes: number[];
  score?: number;
}

function readCodedRows(table: Table, name: string): CodedRow[] {
  const [mains, labels] = [cellsNamed(table, 'topic'), cellsNamed(table, 'topic_label')];
  if (!mains || !labels)
    throw new UserError('unsuitable', `${name} has no topics. Run find_topics first, and give its output here.`);
  const [lists, listLabels, themes, themeLabels, themeLists, scores] = [
    ...['all_topics', 'all_topic_labels', 'theme'],
    ...['theme_label', 'all_themes', 'topic_score'],
  ].map((role) => cellsNamed(table, role) ?? []);
  const nameIn = (cell = ''): string => (cell === NO_TOPIC_LABEL ? '' : cell.trim());
  return mains.map((cell, row) => ({
    main: numberIn(cell)[0],
    label: nameIn(labels[row]),
    listed: splitItems(lists[row] ?? '').flatMap(numberIn),
    listedLabels: splitItems(listLabels[row] ?? ''),
    theme: numberIn(themes[row])[0],
    themeLabel: nameIn(themeLabels[row]),
    listedThemes: splitItems(themeLists[row] ?? '').flatMap(numberIn),
    score: Number(scores[row]) || undefined,
  }));
}

function labelsIn(rows: readonly CodedRow[]): Map<number, string> {
  const inLists = rows.flatMap(({ listed, listedLabels }) =>
    listed.length === listedLabels.length ? listed.map((topic, place) => [topic, listedLabels[place]] as const) : [],
  );
  return new Map([
    ...rows
      .flatMap(({ main, listed }) => [main ?? [], listed].flat())
      .map((topic) => [topic, `Topic ${topic}`] as const),
    ...commonest(inLists),
    ...commonest(rows.flatMap(({ main, label }) => (main !== undefined && label ? [[main, label] as const] : []))),
  ]);
}

/** Someone who types another label on a row has moved it to the topic of that name, which is new if need be. */
function mainTopicOf({ main, label, listed }: CodedRow, labels: Map<number, string>): number | undefined {
  const isNumberEdited = main !== listed[0];
  if (isNumberEdited || !label || label === labels.get(main ?? -1)) return main;
  const known = [...labels].find(([, name]) => name.toLowerCase() === label.toLowerCase());
  const topic = known?.[0] ?? Math.max(-1, ...labels.keys()) + 1;
  if (!known) labels.set(topic, label);
  return topic;
}

/** A topic that is no row's main one is in the theme that all its rows list. */
function themesIn(rows: readonly CodedRow[]): Map<number, number> {
  const inLists = rows.flatMap(({ listed, listedThemes }) =>
    listed.flatMap((topic) => listedThemes.map((theme) => [topic, theme] as const)),
  );
  const asMain = rows.flatMap(({ main, theme }) =>
    main !== undefined && theme !== undefined ? [[main, theme] as const] : [],
  );
  return new Map([...commonest(inLists), ...commonest(asMain)]);
}

/** The topics in an output of find_topics, even one that people have edited. */
export function readCoding(table: Table, name: string): Coding {
  const rows = readCodedRows(table, name);
  const [labels, themeByTopic] = [labelsIn(rows), themesIn(rows)];
  const topics = rows.map((row) => {
    const main = mainTopicOf(row, labels);
    if (main !== undefined && row.theme !== undefined && !themeByTopic.has(main)) themeByTopic.set(main, row.theme);
    // A main topic that was corrected takes the place of the old one, which still leads the list.
    const others = main !== undefined && row.listed.includes(main) ? row.listed : row.listed.slice(1);
    return [...new Set([main ?? [], others].flat())];
  });
  const themeLabels = commonest(
    rows.flatMap(({ theme, themeLabel }) => (theme !== undefined && themeLabel ? [[theme, themeLabel] as const] : [])),
  );
  return {
    topics,
    labels,
    themeByTopic,
    themeLabels,
    notes: readNameNotes(table, [...labels.values(), ...themeLabels.values()]),
    scores: rows.map(({ score, listed }, row) =>
      listed.length === 0 || topics[row][0] === listed[0] ? score : undefined,
    ),
  };
}

/** The coding of some of a table's rows, with the names that the whole table has. */
export function codingOf(selected: Table, whole: Table, name: string): Coding {
  const coding = readCoding(whole, name);
  const placeOf = new Map(whole.rows.map((row, place) => [row, place]));
  const places = selected.rows.map((row) => placeOf.get(row) ?? 0);
  return {
    ...coding,
    topics: places.map((place) => coding.topics[place]),
    scores: places.map((place) => coding.scores[place]),
  };
}

/** `keptScores` are those of rows whose main topic has not changed. */
export function topicColumns(
  { topics, themeLabels, mentions }: TopicModel,
  keptScores: readonly (number | undefined)[] = [],
): Answers {
  const byNumber = new Map(topics.map((topic) => [topic.topic, topic]));
  const raised = mentions.map((own) => own.flatMap(({ topic }) => byNumber.get(topic) ?? []));
  const themes = raised.map((own) => own[0]?.theme ?? -1);
  const hasThemes = themeLabels.size > 0;
  return {
    topic: raised.map((own) => own[0]?.topic ?? -1),
    topic_label: raised.map((own) => own[0]?.label ?? NO_TOPIC_LABEL),
    topic_score: mentions.map(([main], row) => main && (keptScores[row] ?? round(main.score, 3))),
    ...(hasThemes && { theme: themes, theme_label: themes.map((theme) => themeLabels.get(theme) ?? NO_TOPIC_LABEL) }),
    all_topics: raised.map((own) => joinItems(own.map(({ topic }) => topic))),
    all_topic_labels: raised.map((own) => joinItems(own.map(({ label }) => asListItem(label)))),
    ...(hasThemes && {
      all_themes: raised.map((own) => joinItems([...new Set(own.flatMap(({ theme }) => theme ?? []))])),
    }),
  };
}
