// The labels that a call gives, and the rows under each.

import { UserError } from '../../io/errors.ts';
import { round } from '../../ml/round.ts';
import { Tally } from '../../ml/tally.ts';
import { clip } from '../shared/format.ts';
import type { Numbered } from '../shared/topic-columns.ts';
import type { Result } from './definition.ts';

const LONGEST_LABEL = 100;

/** Labels that differ only in case are one label. */
export function parseLabels(given: readonly string[], existing: ReadonlyMap<number, string>): Map<number, string> {
  const parsed = given.map((entry): [number, string] => {
    const [, number, label] = entry.match(/^\s*(?:topic\s*)?(\d+)\s*[=:]\s*(\S.*?)\s*$/is) ?? [];
    if (!label || label.length > LONGEST_LABEL) {
      throw new UserError(
        'invalid_argument',
        `"${clip(entry, 60)}" is not a topic's number and a label of up to ${LONGEST_LABEL} characters. Write it as 3=Billing.`,
        { argument: 'labels', value: entry },
      );
    }
    if (!existing.has(Number(number)))
      throw new UserError('not_found', `There is no topic ${number}. Count the rows by topic to see which there are.`, {
        argument: 'labels',
        value: number,
        choices: [...existing.keys()].sort((a, b) => a - b).map(String),
      });
    return [Number(number), label.replace(/\s+/g, ' ')];
  });
  const kept = [...existing].filter(([topic]) => !parsed.some(([changed]) => changed === topic));
  const spellings = new Map([...parsed.toReversed(), ...kept].map(([, label]) => [label.toLowerCase(), label]));
  return new Map(parsed.map(([topic, label]) => [topic, spellings.get(label.toLowerCase()) ?? label]));
}

export function countByLabel(
  { numbers, labels }: Numbered,
  changed: ReadonlyMap<number, string>,
  analysed: number,
): Result['topics'] {
  const sizes = Tally.from(numbers);
  const byLabel = new Map<string, number[]>();
  for (const topic of [...labels.keys()].sort((a, b) => a - b)) {
    const label = changed.get(topic) ?? labels.get(topic) ?? '';
    byLabel.set(label, [...(byLabel.get(label) ?? []), topic]);
  }
  const isChanged = ({ topics }: { topics: number[] }): number => Number(topics.some((topic) => changed.has(topic)));
  return [...byLabel]
    .map(([label, topics]) => {
      const size = topics.reduce((sum, topic) => sum + sizes.of(topic), 0);
      return { topics, label: clip(label, LONGEST_LABEL), size, share: round(size / analysed) };
    })
    .sort((a, b) => isChanged(b) - isChanged(a) || b.size - a.size);
}
