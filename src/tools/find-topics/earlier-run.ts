// Follows the topics of an earlier run, and says what changed.
import { UserError } from '../../io/errors.ts';
import { roundShare } from '../../ml/round.ts';
import { Tally } from '../../ml/tally.ts';
import { significantChanges } from '../../nlp/topics/changes.ts';
import { countMentions } from '../../nlp/topics/mentions.ts';
import type { TopicModel } from '../../nlp/topics/model.ts';
import { type CodedRows, findTopicsLike } from '../../nlp/topics/topics.ts';
import { clip } from '../shared/format.ts';
import { readProse } from '../shared/prose.ts';
import type { Selection } from '../shared/selection.ts';
import type { ToolContext } from '../shared/tool.ts';
import { readCoding } from '../shared/topic-columns.ts';
import { codedRows, readTopicRows } from '../shared/topic-rows.ts';
import type { Input, Result } from './definition.ts';
import type { Outcome } from './jobs.ts';

async function readEarlierRun(selection: Selection, path: string): Promise<CodedRows> {
  const coding = readCoding(selection.table, path);
  const earlier = codedRows((await readProse(selection)).rows, coding);
  if (earlier.topics.every(({ length }) => length === 0))
    throw new UserError('unsuitable', `No row of ${path} has a topic to keep. Leave out like.`);
  return earlier;
}

/** The new topics, then those that moved beyond chance. */
function listChanges(earlier: CodedRows, { topics, mentions }: TopicModel): Result['changes'] {
  const before = { sizes: Tally.from(earlier.topics.map(([main]) => main)), raised: Tally.from(earlier.topics.flat()) };
  const after = countMentions(mentions);
  const moved = significantChanges(before.raised, after.raised);
  const added = topics.flatMap(({ topic }) => (before.raised.has(topic) ? [] : { topic, direction: 'new' as const }));
  const [shareNow, shareThen] = [mentions, earlier.topics].map(
    ({ length }) =>
      (rows: number) =>
        roundShare(rows / (length || 1)),
  );
  return [...added, ...moved].map(({ topic, direction }) => ({
    topic,
    change: direction,
    label: clip(earlier.labels.get(topic) ?? topics.find((each) => each.topic === topic)?.label ?? '', 100),
    mentions: after.raised.of(topic),
    mention_share: shareNow(after.raised.of(topic)),
    size: after.sizes.of(topic),
    share: shareNow(after.sizes.of(topic)),
    earlier_mentions: before.raised.of(topic),
    earlier_mention_share: shareThen(before.raised.of(topic)),
    earlier_size: before.sizes.of(topic),
    earlier_share: shareThen(before.sizes.of(topic)),
  }));
}

export async function follow(
  earlierRows: Selection,
  selection: Selection,
  input: Input,
  context: ToolContext,
): Promise<Outcome> {
  const earlier = await readEarlierRun(earlierRows, input.like ?? '');
  const { rows, options } = await readTopicRows(selection, input.encoder, context);
  const model = await findTopicsLike(rows.items, earlier, { ...options, minSize: input.min_size });
  return { rows, options, model, changes: listChanges(earlier, model) };
}
