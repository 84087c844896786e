// The columns that say which topics each row has: read from a table, and written to one.
import { UserError } from '../../io/errors.ts';
import { round } from '../../ml/round.ts';
import { Tally } from '../../ml/tally.ts';
import { type Names, NO_TOPIC_LABEL, type TopicModel } from '../../nlp/topics/model.ts';
import { asListItem, joinItems, splitItems } from '../../tables/lists.ts';
import { cellsOf, ownColumn, type Table } from '../../tables/table.ts';
import type { Answers } from './rows.ts';

const HIGHEST_NUMBER = 100_000;

/** What a table says of its rows' topics. */
export interface Coding extends Names {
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

/** The topics in an output of find_topics, even one that people have edited. */
export function readCoding(table: Table, name: string): Coding {
  const [mains, labels, lists, listLabels, themes, themeLabels, scores] = [
    ...['topic', 'topic_label', 'all_topics', 'all_topic_labels'],
    ...['theme', 'theme_label', 'topic_score'],
  ].map((role) => cellsNamed(table, role));
  if (!mains || !labels)
    throw new UserError('unsuitable', `${name} has no topics. Run find_topics first, and give its output here.`);
  const listed = mains.map((_, row) => splitItems(lists?.[row] ?? '').flatMap(numberIn));
  const paired = <Value>(keys: readonly string[], valuesOf: (row: number) => Value[]): [number, Value][] =>
    keys.flatMap((key, row) =>
      numberIn(key).flatMap((number) => valuesOf(row).map((value): [number, Value] => [number, value])),
    );
  const filled = (cell = ''): string[] => (cell.trim() && cell !== NO_TOPIC_LABEL ? [cell] : []);
  const labelsInLists = listed.flatMap((topics, row) => {
    const names = splitItems(listLabels?.[row] ?? '');
    return names.length === topics.length ? topics.map((topic, place) => [topic, names[place]] as const) : [];
  });
  const topics = mains.map((cell, row) => {
    const [main] = numberIn(cell);
    // A main topic that was corrected by hand takes the place of the old one, which still leads the list.
    const others = main !== undefined && listed[row].includes(main) ? listed[row] : listed[row].slice(1);
    return [...new Set([...numberIn(cell), ...others])];
  });
  return {
    topics,
    labels: new Map([
      ...topics.flat().map((topic) => [topic, `Topic ${topic}`] as const),
      ...commonest(labelsInLists),
      ...commonest(paired(mains, (row) => filled(labels[row]))),
    ]),
    themeByTopic: commonest(paired(mains, (row) => numberIn(themes?.[row]))),
    themeLabels: commonest(paired(themes ?? [], (row) => filled(themeLabels?.[row]))),
    scores: mains.map((_, row) => (scores?.[row] ? Number(scores[row]) || undefined : undefined)),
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
