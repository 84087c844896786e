// The renamings, merges and removals that a call asks for.
import { UserError } from '../../io/errors.ts';
import { clip } from '../shared/format.ts';
import type { Coding } from '../shared/topic-columns.ts';

export const LONGEST_LABEL = 100;
const RENAMING = /^\s*(topic|theme)?\s*(\d+)\s*[=:]\s*(\S.*?)\s*$/is;
const MERGE = /^((?:[\d\s+,&]|and|with|into|topics?)+)(?:=\s*(\S.*?)\s*)?$/is;

export interface Edited {
  coding: Coding;
  /** The topics that were renamed, or that took others in. */
  changed: Set<number>;
  /** The themes that were renamed. */
  renamedThemes?: number[];
  /** For each topic that took others in, all of their numbers. */
  merged: Map<number, number[]>;
  removed?: number[];
  added?: number[];
}

function checkExists(kind: string, number: number, existing: ReadonlyMap<number, string>, argument: string): number {
  if (existing.has(number)) return number;
  throw new UserError('not_found', `There is no ${kind} ${number}. Count the rows by ${kind} to see which there are.`, {
    argument,
    value: String(number),
    choices: [...existing.keys()].sort((a, b) => a - b).map(String),
  });
}

export function malformed(argument: string, entry: string, expected: string): UserError {
  return new UserError('invalid_argument', `"${clip(entry, 60)}" is not ${expected}.`, { argument, value: entry });
}

function parseRenaming(entry: string, coding: Coding): { isTheme: boolean; number: number; label: string } {
  const [, kind = 'topic', number, label] = entry.match(RENAMING) ?? [];
  if (!label || label.length > LONGEST_LABEL || /^\{\s*"label"/.test(label))
    throw malformed(
      'labels',
      entry,
      `a topic's number and a label of up to ${LONGEST_LABEL} characters. Write it as 3=Billing`,
    );
  const isTheme = kind.toLowerCase() === 'theme';
  checkExists(kind.toLowerCase(), Number(number), isTheme ? coding.themeLabels : coding.labels, 'labels');
  return { isTheme, number: Number(number), label: label.replace(/\s+/g, ' ') };
}

function parseMerge(entry: string, coding: Coding): { topics: number[]; label?: string } {
  const [, numbers = '', label] = entry.match(MERGE) ?? [];
  const topics = [...new Set(numbers.match(/\d+/g)?.map(Number))];
  if (topics.length < 2) throw malformed('merge', entry, "two or more topics' numbers. Write it as 3+5");
  return { topics: topics.map((topic) => checkExists('topic', topic, coding.labels, 'merge')), label };
}

/** Gives each topic the lowest number among those that it is merged with, directly or through others. */
function survivors(merges: readonly number[][]): (topic: number) => number {
  const into = new Map<number, number>();
  const survivorOf = (topic: number): number => (into.has(topic) ? survivorOf(into.get(topic) ?? topic) : topic);
  for (const topics of merges) {
    const [lowest, ...others] = [...new Set(topics.map(survivorOf))].sort((a, b) => a - b);
    for (const other of others) into.set(other, lowest);
  }
  return survivorOf;
}

/** A merged topic has the number and theme of its lowest, and its label too unless the user has named another of them. */
export function applyEdits(coding: Coding, renamings: readonly string[], mergings: readonly string[]): Edited {
  // A list of bare numbers is one merge.
  const isOne = mergings.length > 1 && mergings.every((entry) => /^\D*\d+$/.test(entry));
  const merges = (isOne ? [mergings.join('+')] : mergings).map((entry) => parseMerge(entry, coding));
  const named = merges.flatMap(({ topics, label }) => (label ? `${topics[0]}=${label}` : []));
  const renamed = [...named, ...renamings].map((entry) => parseRenaming(entry, coding));
  const survivorOf = survivors(merges.map(({ topics }) => topics));

  const [labels, themeLabels] = [new Map(coding.labels), new Map(coding.themeLabels)];
  const merged = new Map<number, number[]>();
  for (const topic of [...labels.keys()].sort((a, b) => a - b).filter((each) => survivorOf(each) !== each)) {
    merged.set(survivorOf(topic), [...(merged.get(survivorOf(topic)) ?? [survivorOf(topic)]), topic]);
    const isUsers = (each: number): boolean => coding.notes.usersOwn.has(labels.get(each) ?? '');
    if (isUsers(topic) && !isUsers(survivorOf(topic))) labels.set(survivorOf(topic), labels.get(topic) ?? '');
    labels.delete(topic);
  }
  const changed = new Set(merged.keys());
  const notes = structuredClone(coding.notes);
  for (const topic of changed) notes.topicDescriptions.delete(topic);
  for (const { isTheme, number, label } of renamed) {
    const [names, key] = isTheme ? [themeLabels, number] : [labels, survivorOf(number)];
    // Labels that differ only in case are one label.
    const same = [...names].find(([other, name]) => other !== key && name.toLowerCase() === label.toLowerCase());
    names.set(key, same?.[1] ?? label);
    notes.usersOwn.add(same?.[1] ?? label);
    if (!isTheme) changed.add(key);
  }
  const topics = coding.topics.map((own) => [...new Set(own.map(survivorOf))]);
  const scores = coding.scores.map((score, row) => (merged.has(topics[row][0]) ? undefined : score));
  const renamedThemes = renamed.filter(({ isTheme }) => isTheme).map(({ number }) => number);
  return { coding: { ...coding, topics, scores, labels, themeLabels, notes }, changed, renamedThemes, merged };
}

/** A row whose main topic goes takes the next that it raised, or else has none. */
export function withoutTopics(edited: Edited, unwanted: readonly number[]): Edited {
  if (unwanted.length === 0) return edited;
  const { coding } = edited;
  const removed = [...new Set(unwanted.map((topic) => checkExists('topic', topic, coding.labels, 'remove')))];
  const labels = new Map([...coding.labels].filter(([topic]) => !removed.includes(topic)));
  if (labels.size === 0)
    throw new UserError('unsuitable', 'That would remove every topic. To start again, run find_topics on the file.');
  const themes = new Set([...labels.keys()].map((topic) => coding.themeByTopic.get(topic)));
  const themeLabels = new Map([...coding.themeLabels].filter(([theme]) => themes.has(theme)));
  const topics = coding.topics.map((own) => own.filter((topic) => labels.has(topic)));
  const scores = coding.scores.map((score, row) => (topics[row][0] === coding.topics[row][0] ? score : undefined));
  return { ...edited, removed, coding: { ...coding, topics, scores, labels, themeLabels } };
}
