// The lines of the list of topics, counted and ranked.
import { Tally } from '../../../ml/tally.ts';
import { NO_TOPIC } from '../data.ts';
import { data } from './given.ts';

/** A topic, a theme, or all topics. */
export interface Entry {
  label: string;
  topic?: number;
  /** A theme's topics. */
  children?: Entry[];
}

export const ALL_TOPICS: Entry = { label: 'All topics' };

const topicEntries: Entry[] = data.topics.map(({ topic, label }) => ({ topic, label }));

/** A theme that only repeats its one topic is listed as that topic. */
export const themeEntries: Entry[] = data.themes
  .map(({ theme, label }) => ({
    label,
    children: topicEntries.filter((_, place) => data.topics[place].theme === theme),
  }))
  .filter(({ label, children }) => children.some((child) => children.length > 1 || child.label !== label));

const themeOf = (entry: Entry): Entry | undefined => themeEntries.find(({ children }) => children?.includes(entry));

const entriesOfTopic = new Map(topicEntries.map((entry) => [entry.topic, [entry, themeOf(entry) ?? []].flat()]));

/** The entries that each row counts towards, once each. */
const entriesOfRow = data.rows.topics.map((topics) => [
  ...new Set([ALL_TOPICS, ...topics.flatMap((topic) => entriesOfTopic.get(topic) ?? [])]),
]);

export const mentions = (row: number, entry: Entry): boolean => entriesOfRow[row].includes(entry);

export function countMentions(rows: readonly number[]): Tally<Entry> {
  const counts = new Tally<Entry>();
  for (const row of rows) for (const entry of entriesOfRow[row]) counts.add(entry);
  return counts;
}

export const topLevel = (isByTheme: boolean): Entry[] =>
  isByTheme ? [...themeEntries, ...topicEntries.filter((entry) => !themeOf(entry))] : topicEntries;

/** The most mentioned first, and the rows with no topic last. */
export function ranked(entries: readonly Entry[], counts: Tally<Entry>): Entry[] {
  const weightOf = (entry: Entry): number => (entry.topic === NO_TOPIC ? -1 : counts.of(entry));
  return entries.toSorted((a, b) => weightOf(b) - weightOf(a));
}
