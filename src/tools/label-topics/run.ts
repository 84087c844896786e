import { countOf } from '../../io/markdown.ts';
import { renderPrompt } from '../../llm/prompts.ts';
import { topicEvidence } from '../../nlp/topics/evidence.ts';
import type { TopicToName } from '../../nlp/topics/prompted-labels.ts';
import { promptForLabels, trimEvidence } from '../../nlp/topics/prompted-labels.ts';
import { NO_TOPIC_LABEL } from '../../nlp/topics/topics.ts';
import { cellsOf, ownColumn } from '../../tables/table.ts';
import { clip, largestThatFits } from '../shared/format.ts';
import { chooseEncoder } from '../shared/languages.ts';
import { HOW_TO_CONNECT, openPrompter } from '../shared/prompting.ts';
import { readProse } from '../shared/prose.ts';
import { Rows } from '../shared/rows.ts';
import { type Selection, selectRows } from '../shared/selection.ts';
import type { ToolContext } from '../shared/tool.ts';
import type { Numbered } from '../shared/topic-columns.ts';
import { readTopics } from '../shared/topic-columns.ts';
import type { Input, Result } from './definition.ts';
import { countByLabel, parseLabels } from './labels.ts';
import { render } from './render.ts';

export { render };

type Evidenced = TopicToName & { topic: number };

async function evidenceFor(
  selection: Selection,
  { numbers, labels }: Numbered,
  input: Input,
  context: ToolContext,
): Promise<Evidenced[]> {
  const { rows, languages } = await readProse(selection);
  const encoder = await context.loadEncoder(chooseEncoder(selection, languages, input.encoder));
  const gathered = await topicEvidence(rows.scatter(rows.items, ''), numbers, {
    encoder,
    languages,
    progress: context.progress,
  });
  return [...labels]
    .sort(([a], [b]) => a - b)
    .map(([topic, label]) => ({ topic, label, ...(gathered[topic] ?? { keywords: [], rows: [] }) }));
}

/** Writes the table with the changed labels, and counts the rows under each label. */
async function applyLabels(
  selection: Selection,
  current: Numbered,
  changed: ReadonlyMap<number, string>,
): Promise<Omit<Result, 'labelled_by'>> {
  const labelColumn = ownColumn(selection.table, 'topic_label');
  const earlier =
    labelColumn >= 0
      ? cellsOf(selection.table, labelColumn)
      : current.numbers.map((topic) => current.labels.get(topic) ?? NO_TOPIC_LABEL);
  const rows = Rows.of(
    selection,
    current.numbers.map((topic, row) => changed.get(topic) ?? earlier[row]),
  );
  const topics = countByLabel(current, changed, rows.items.filter(Boolean).length);
  return { topics, label_count: topics.length, ...(await rows.annotate({ topic_label: rows.items })) };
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
  const current = readTopics(selection.table, input.path ?? '');
  if (input.labels?.length) {
    const changed = parseLabels(input.labels, current.labels);
    return withTopicsThatFit({ labelled_by: 'labels', ...(await applyLabels(selection, current, changed)) });
  }
  const prompter = await openPrompter(context);
  const evidence = await evidenceFor(selection, current, input, context);
  if (!prompter) {
    selection.note(HOW_TO_CONNECT);
    return askCaller(await applyLabels(selection, current, new Map()), evidence, input);
  }

  const onProgress = (fraction: number): void => context.progress({ stage: 'Naming topics', fraction });
  const namings = await promptForLabels(evidence, input.strategy ?? 'zero-shot', prompter, onProgress);
  const changed = new Map(
    namings.flatMap(({ label, failure }, index) => (failure ? [] : [[evidence[index].topic, label]])),
  );
  const failed = evidence.map(({ topic }) => topic).filter((topic) => !changed.has(topic));
  const reason = namings.find(({ failure }) => failure)?.failure;
  if (reason) {
    const which = `${countOf(failed.length, 'topic')} kept the keyphrase label (${clip(failed.join(', '), 60)})`;
    selection.note(`${which}. The first reason: ${reason}`);
  }
  const details = { failed_topics: failed.slice(0, 100), model: prompter.model.id, usage: prompter.spending };
  return withTopicsThatFit({ labelled_by: 'model', ...(await applyLabels(selection, current, changed)), ...details });
}
