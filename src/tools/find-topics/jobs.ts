// Carries out a plan.

import type { TopicModel } from '../../nlp/topics/model.ts';
import { describeCoded, findTopics, findTopicsClassically, splitTopic } from '../../nlp/topics/topics.ts';
import { clip } from '../shared/format.ts';
import { chooseEncoder } from '../shared/languages.ts';
import { readProse } from '../shared/prose.ts';
import type { Selection } from '../shared/selection.ts';
import type { ToolContext } from '../shared/tool.ts';
import { codingOf, readCoding } from '../shared/topic-columns.ts';
import { codedRows, readTopicRows, type TopicRows } from '../shared/topic-rows.ts';
import type { Input, Result } from './definition.ts';

const PICKS_COMPLAINTS = /^(?:feedback_kinds[=~]problem|sentiment=negative)$/i;

export interface Outcome extends TopicRows {
  model: TopicModel;
  /** The `topic_score` of each row whose main topic is as it was. */
  keptScores?: (number | undefined)[];
  changes?: Result['changes'];
  split?: Result['split'];
}

const granularityOf = ({ topics, min_size }: Input): { topics?: number; minSize?: number } => ({
  topics,
  minSize: min_size,
});

export async function find(selection: Selection, input: Input, context: ToolContext): Promise<Outcome> {
  const { rows, options } = await readTopicRows(selection, input.encoder, context);
  if (input.topics && input.min_size) selection.note('min_size has no effect when topics is set.');
  const areComplaints = selection.table.picked?.filters.some((filter) => PICKS_COMPLAINTS.test(filter));
  return { rows, options, model: await findTopics(rows.items, { ...options, ...granularityOf(input), areComplaints }) };
}

export async function findClassically(selection: Selection, input: Input, context: ToolContext): Promise<Outcome> {
  const { rows, languages } = await readProse(selection, { keepNonAnswers: true });
  const encoder = await context.loadEncoder(chooseEncoder(selection, languages, input.encoder));
  const options = { encoder, languages, sharedWords: [], progress: context.progress };
  const model = await findTopicsClassically(rows.items, { ...options, ...granularityOf(input) });
  if (model.topics.length < (input.topics ?? 1))
    selection.note(
      'The classic method found no more dense groups than this. The default method suits small files, and gives any number of topics.',
    );
  return { rows, options, model };
}

export async function keep(selection: Selection, input: Input, context: ToolContext): Promise<Outcome> {
  const coding = codingOf(selection.table, selection.source.table, input.path ?? '');
  const { rows, options } = await readTopicRows(selection, input.encoder, context, coding);
  selection.note(
    "These are the table's own topics. To find new ones, set topics or min_size, or give the original file.",
  );
  const model = await describeCoded(codedRows(rows, coding), options);
  return { rows, options, model, keptScores: rows.positions.map((row) => coding.scores[row]) };
}

export async function split(topic: number, selection: Selection, input: Input, context: ToolContext): Promise<Outcome> {
  const coding = readCoding(selection.table, input.path ?? '');
  const { rows, options } = await readTopicRows(selection, input.encoder, context, coding);
  const model = await splitTopic(codedRows(rows, coding), topic, { ...options, ...granularityOf(input) });
  const parts = model.topics.map((each) => each.topic).filter((number) => !coding.labels.has(number));
  return {
    rows,
    options,
    model,
    keptScores: rows.positions.map((row) => (coding.topics[row][0] === topic ? undefined : coding.scores[row])),
    split: { topic, label: clip(coding.labels.get(topic) ?? '', 100), parts },
  };
}
