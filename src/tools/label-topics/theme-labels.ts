// A theme is often named after one or two of its topics, and must not go on naming one that was renamed or has gone.
import { afterAnother } from '../../nlp/topics/labels.ts';
import type { Coding } from '../shared/topic-columns.ts';
import type { Edited } from './edits.ts';

/** Two names that have an "and" of their own are parted by the second. */
const JOINTS = [' and ', ' / '];

/** The one or two topics that a label is made of, or none. */
function topicsNamedIn(label: string, topics: readonly [number, string][]): number[] {
  const isLabel = (wording: string): boolean => wording.toLowerCase() === label.toLowerCase();
  for (const [first, firstLabel] of topics) {
    if (isLabel(firstLabel)) return [first];
    const second = topics.find(([, other]) => JOINTS.some((joint) => isLabel(firstLabel + joint + other)));
    if (second) return [first, second[0]];
  }
  return [];
}

export function withThemesInLine(edited: Edited, before: Coding): Edited {
  const { coding, merged } = edited;
  const survivorOf = (topic: number): number => [...merged].find(([, all]) => all.includes(topic))?.[0] ?? topic;
  const themeLabels = new Map(coding.themeLabels);
  for (const [theme, label] of coding.themeLabels) {
    if (coding.notes.usersOwn.has(label)) continue;
    const isOwn = (topic: number): boolean => coding.themeByTopic.get(topic) === theme;
    const named = topicsNamedIn(
      label,
      [...before.labels].filter(([topic]) => isOwn(topic)),
    );
    if (named.every((topic) => coding.labels.get(topic) === before.labels.get(topic))) continue;
    const left = named.map(survivorOf).filter((topic) => isOwn(topic) && coding.labels.has(topic));
    const largest = [...coding.labels.keys()]
      .filter(isOwn)
      .sort((a, b) => a - b)
      .slice(0, 1);
    const [first, second] = new Set((left.length > 0 ? left : largest).map((topic) => coding.labels.get(topic) ?? ''));
    const joint = JOINTS[Number(!label.includes(JOINTS[0]) || `${first} ${second}`.includes(JOINTS[0]))];
    const renamed = second ? first + joint + afterAnother(second) : first;
    if (renamed && ![...themeLabels.values()].includes(renamed)) themeLabels.set(theme, renamed);
  }
  return { ...edited, coding: { ...coding, themeLabels } };
}
