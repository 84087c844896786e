import { roundShare } from '../../ml/round.ts';
import { Tally } from '../../ml/tally.ts';
import { clip } from '../shared/format.ts';
import type { Result } from './definition.ts';
import { type Edited, LONGEST_LABEL } from './edits.ts';

/** The rows under each label, those that changed first. Topics with one label are counted as one. */
export function countByLabel({ coding, changed }: Edited, analysed: number): Result['topics'] {
  const labelsOfRow = coding.topics.map((own) => [...new Set(own.map((topic) => coding.labels.get(topic) ?? ''))]);
  const [sizes, raised] = [Tally.from(labelsOfRow.map(([main]) => main)), Tally.from(labelsOfRow.flat())];
  const numbers = [...coding.labels.keys()].sort((a, b) => a - b);
  const isChanged = ({ topics }: { topics: number[] }): number => Number(topics.some((topic) => changed.has(topic)));
  return [...raised.keys()]
    .map((label) => ({ label, topics: numbers.filter((topic) => coding.labels.get(topic) === label) }))
    .map(({ label, topics }) => ({
      topics,
      label: clip(label, LONGEST_LABEL),
      description: topics.length === 1 ? coding.notes.topicDescriptions.get(topics[0]) : undefined,
      mentions: raised.of(label),
      mention_share: roundShare(raised.of(label) / analysed),
      size: sizes.of(label),
      share: roundShare(sizes.of(label) / analysed),
    }))
    .sort((a, b) => isChanged(b) - isChanged(a) || b.mentions - a.mentions || a.topics[0] - b.topics[0]);
}
