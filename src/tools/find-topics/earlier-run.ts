import { UserError } from '../../io/errors.ts';
import { round } from '../../ml/round.ts';
import { Tally } from '../../ml/tally.ts';
import { significantChanges } from '../../nlp/topics/changes.ts';
import type { EarlierRun, Topic } from '../../nlp/topics/topics.ts';
import { clip } from '../shared/format.ts';
import { readProse } from '../shared/prose.ts';
import { selectRows } from '../shared/selection.ts';
import type { ToolContext } from '../shared/tool.ts';
import { readNumbered, readTopics } from '../shared/topic-columns.ts';
import type { Result } from './definition.ts';

export async function readEarlierRun(
  path: string,
  context: ToolContext,
): Promise<{ run: EarlierRun; files: string[] }> {
  const selection = await selectRows({ path }, context);
  const { numbers: topics, labels } = readTopics(selection.table, path);
  const { rows } = await readProse(selection);
  const texts = rows.scatter(rows.items, '');
  if (!topics.some((topic, row) => topic >= 0 && texts[row] !== ''))
    throw new UserError('unsuitable', `No row of ${path} has a topic to keep. Leave out like.`);
  const themes = readNumbered(selection.table, 'theme');
  const themeByTopic = new Map(
    topics.flatMap((topic, row) =>
      themes && topic >= 0 && themes.numbers[row] >= 0 ? [[topic, themes.numbers[row]]] : [],
    ),
  );
  return {
    run: { texts, topics, labels, themeByTopic, themeLabels: themes?.labels ?? new Map() },
    files: selection.source.files,
  };
}

/** The new topics, then those that moved beyond chance. */
export function listChanges(
  earlier: EarlierRun,
  topics: readonly Topic[],
  analysed: number,
): NonNullable<Result['changes']> {
  const before = new Tally<number>();
  for (const topic of earlier.topics) if (topic >= 0) before.add(topic);
  const after = new Map(topics.map(({ topic, size }) => [topic, size]));
  const analysedBefore = earlier.texts.filter(Boolean).length;
  const added = topics
    .filter(({ topic }) => !before.has(topic))
    .map(({ topic }) => ({ topic, direction: 'new' as const }));
  return [...added, ...significantChanges(before, after)].map(({ topic, direction }) => ({
    topic,
    change: direction,
    label: clip(earlier.labels.get(topic) ?? topics.find((each) => each.topic === topic)?.label ?? '', 100),
    size: after.get(topic) ?? 0,
    share: round((after.get(topic) ?? 0) / analysed),
    earlier_size: before.of(topic),
    earlier_share: round(before.of(topic) / analysedBefore),
  }));
}
