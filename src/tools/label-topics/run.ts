import { countOf } from '../../io/markdown.ts';
import { renderPrompt } from '../../llm/prompts.ts';
import { topicEvidence } from '../../nlp/topics/evidence.ts';
import { passagesByTopic } from '../../nlp/topics/mentions.ts';
import { promptForLabels, type TopicToName, trimEvidence } from '../../nlp/topics/prompted-labels.ts';
import { describeCoded } from '../../nlp/topics/topics.ts';
import { clip, largestThatFits } from '../shared/format.ts';
import { HOW_TO_CONNECT, openPrompter } from '../shared/prompting.ts';
import { selectRows } from '../shared/selection.ts';
import type { ToolContext } from '../shared/tool.ts';
import { type Coding, codingOf } from '../shared/topic-columns.ts';
import { codedRows, readTopicRows, saveTopics, type TopicRows, topicList } from '../shared/topic-rows.ts';
import { countByLabel } from './counts.ts';
import type { Input, Result } from './definition.ts';
import { applyEdits, type Edited } from './edits.ts';
import { render } from './render.ts';

export { render };

const SHORT_ROW = 300;

type Evidenced = TopicToName & { topic: number };

async function evidenceFor({ rows, options }: TopicRows, coding: Coding): Promise<Evidenced[]> {
  const { passages, mentions, topics } = await describeCoded(codedRows(rows, coding), options);
  const rowOf = new Map(passages.ofRow.flatMap((own, row) => own.map((passage) => [passage, row])));
  const wholeOf = (passage: number): string => rows.items[rowOf.get(passage) ?? 0];
  // A short row with one topic is shown whole. Of any other, only the passage that raised the topic is shown.
  const isShownWhole = (passage: number): boolean =>
    mentions[rowOf.get(passage) ?? 0].length === 1 && wholeOf(passage).length <= SHORT_ROW;
  const texts = passages.written.map((text, passage) => (isShownWhole(passage) ? wholeOf(passage) : text));
  const gathered = await topicEvidence({ ...passages, texts }, passagesByTopic(mentions), options.languages, wholeOf);
  return topics.toSorted((a, b) => a.topic - b.topic).map(({ topic, label }) => ({ topic, label, ...gathered[topic] }));
}

/** Writes the whole table and its codebook, and counts the rows under each label. */
async function save({ rows, options }: TopicRows, edited: Edited): Promise<Omit<Result, 'labelled_by'>> {
  const model = await describeCoded(codedRows(rows, edited.coding), options);
  const scores = rows.positions.map((row) => edited.coding.scores[row]);
  const topics = countByLabel(edited, rows.items.length);
  return {
    topics,
    label_count: topics.length,
    merged: edited.merged.size > 0 ? [...edited.merged.values()] : undefined,
    ...(await saveTopics(rows, model, scores)),
    topics_table: await rows.selection.saveBeside(topicList(model, rows), 'topic-list'),
  };
}

const withTopicsThatFit = (whole: Result): Result =>
  largestThatFits(whole.topics.length, (shown) => ({ ...whole, topics: whole.topics.slice(0, shown) }), render);

/** With no model connected, the caller is given the prompt and the evidence. */
function askCaller(
  unchanged: Omit<Result, 'labelled_by'>,
  evidence: readonly Evidenced[],
  { strategy = 'zero-shot', offset }: Input,
): Result {
  const prompt = renderPrompt(`label-topics-${strategy}`, { data: "<data>\n(one topic's evidence)\n</data>" });
  const build = (shown: number): Result => ({
    labelled_by: 'nobody',
    ...unchanged,
    topics: [],
    prompt: clip(prompt, 3000),
    evidence: evidence
      .slice(offset, offset + shown)
      .map((each) => ({ topic: each.topic, ...trimEvidence(each, { rows: 3, length: 110 }) })),
    next_offset: offset + shown < evidence.length ? offset + shown : undefined,
  });
  return largestThatFits(Math.max(0, evidence.length - offset), build, render);
}

export async function run(input: Input, context: ToolContext): Promise<Result> {
  const selection = await selectRows(input, context);
  const coding = codingOf(selection.table, selection.source.table, input.path ?? '');
  const asked = applyEdits(coding, input.labels ?? [], input.merge ?? []);
  const read = await readTopicRows(selection, input.encoder, context, coding);
  if (input.labels?.length || input.merge?.length)
    return withTopicsThatFit({ labelled_by: 'labels', ...(await save(read, asked)) });
  const prompter = await openPrompter(context);
  const evidence = await evidenceFor(read, coding);
  if (!prompter) {
    selection.note(HOW_TO_CONNECT);
    return askCaller(await save(read, asked), evidence, input);
  }

  const onProgress = (fraction: number): void => context.progress({ stage: 'Naming topics', fraction });
  const namings = await promptForLabels(evidence, input.strategy ?? 'zero-shot', prompter, onProgress);
  const renamings = namings.flatMap(({ label, failure }, index) =>
    failure ? [] : `${evidence[index].topic}=${label}`,
  );
  const failed = evidence.filter((_, index) => namings[index].failure).map(({ topic }) => topic);
  const reason = namings.find(({ failure }) => failure)?.failure;
  if (reason) {
    const which = `${countOf(failed.length, 'topic')} kept the keyphrase label (${clip(failed.join(', '), 60)})`;
    selection.note(`${which}. The first reason: ${reason}`);
  }
  const details = { failed_topics: failed.slice(0, 100), model: prompter.model.id, usage: prompter.spending };
  const saved = await save(read, applyEdits(coding, renamings, []));
  return withTopicsThatFit({ labelled_by: 'model', ...saved, ...details });
}
