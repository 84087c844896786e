import { UsageError, UserError } from '../../io/errors.ts';
import { cellsOf, ownColumn } from '../../io/tables/table.ts';
import { renderPrompt } from '../../llm/prompts.ts';
import { type Evidence, gatherEvidence } from '../../nlp/topics/evidence.ts';
import { promptForLabels, trimEvidence } from '../../nlp/topics/prompted-labels.ts';
import { Tally } from '../../text/tally.ts';
import type { LabelTopicsInput, LabelTopicsResult } from '../label-topics.ts';
import { clip, countOf, largestThatFits, round } from '../shared/format.ts';
import { HOW_TO_CONNECT, openPrompter } from '../shared/prompting.ts';
import { chooseEncoder, readProse } from '../shared/prose.ts';
import { type Selection, selectRows } from '../shared/selection.ts';
import type { ToolContext } from '../shared/tool.ts';
import { NO_TOPIC_LABEL, type Numbered, readTopics } from '../shared/topic-columns.ts';

const LONGEST_LABEL = 100;

/** Labels that differ only in case are one label. */
function parseLabels(given: readonly string[], existing: ReadonlyMap<number, string>): Map<number, string> {
  const parsed = given.map((entry): [number, string] => {
    const [, number, label] = entry.match(/^\s*(?:topic\s*)?(\d+)\s*[=:]\s*(\S.*?)\s*$/is) ?? [];
    if (!label || label.length > LONGEST_LABEL) {
      throw new UsageError(
        `"${clip(entry, 60)}" is not a topic's number and a label of up to ${LONGEST_LABEL} characters. Write it as 3=Billing.`,
      );
    }
    if (!existing.has(Number(number)))
      throw new UserError(`There is no topic ${number}. Count the rows by topic to see which there are.`);
    return [Number(number), label.replace(/\s+/g, ' ')];
  });
  const kept = [...existing].filter(([topic]) => !parsed.some(([changed]) => changed === topic));
  const spellings = new Map([...parsed.toReversed(), ...kept].map(([, label]) => [label.toLowerCase(), label]));
  return new Map(parsed.map(([topic, label]) => [topic, spellings.get(label.toLowerCase()) ?? label]));
}

async function evidenceFor(
  selection: Selection,
  { numbers }: Numbered,
  input: LabelTopicsInput,
  context: ToolContext,
): Promise<Evidence[]> {
  const { texts, languages } = await readProse(selection);
  const encoder = await context.loadEncoder(chooseEncoder(selection, languages, input.encoder));
  return gatherEvidence(texts, numbers, { encoder, languages, progress: context.progress });
}

function countByLabel(
  { numbers, labels }: Numbered,
  changed: ReadonlyMap<number, string>,
  analysed: number,
): LabelTopicsResult['topics'] {
  const sizes = new Tally<number>();
  for (const topic of numbers) sizes.add(topic);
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

export async function relabel(
  input: LabelTopicsInput,
  context: ToolContext,
  render: (result: LabelTopicsResult) => string,
): Promise<LabelTopicsResult> {
  const { strategy = 'zero-shot', offset } = input;
  const selection = await selectRows(input, context);
  const current = readTopics(selection.table, input.path ?? '');
  const topics = [...current.labels.keys()].sort((a, b) => a - b);
  const isGiven = Boolean(input.labels?.length);
  const prompter = isGiven ? undefined : await openPrompter(context);
  const gathered = isGiven ? [] : await evidenceFor(selection, current, input, context);
  const evidence = topics.map((topic) => ({
    topic,
    label: current.labels.get(topic) ?? '',
    ...(gathered[topic] ?? { keywords: [], rows: [] }),
  }));

  let changed = parseLabels(input.labels ?? [], current.labels);
  let failed: number[] | undefined;
  if (prompter) {
    const namings = await promptForLabels(evidence, strategy, prompter, (fraction) =>
      context.progress({ stage: 'Naming topics', fraction }),
    );
    changed = new Map(namings.flatMap(({ label, failure }, index) => (failure ? [] : [[topics[index], label]])));
    failed = topics.filter((topic) => !changed.has(topic));
    const reason = namings.find(({ failure }) => failure)?.failure;
    if (reason)
      selection.note(
        `${countOf(failed.length, 'topic')} kept the keyphrase label (${clip(failed.join(', '), 60)}). The first reason: ${reason}`,
      );
  } else if (!isGiven) selection.note(HOW_TO_CONNECT);

  const labelColumn = ownColumn(selection.table, 'topic_label');
  const earlier =
    labelColumn >= 0
      ? cellsOf(selection.table, labelColumn)
      : current.numbers.map((topic) => current.labels.get(topic) ?? NO_TOPIC_LABEL);
  const values = current.numbers.map((topic, row) => changed.get(topic) ?? earlier[row]);
  const summary = await selection.annotate('label_topics', [{ role: 'topic_label', values }]);
  const counted = countByLabel(current, changed, values.filter(Boolean).length);
  const shared = { label_count: counted.length, ...summary };

  if (isGiven || prompter) {
    const details = { failed_topics: failed?.slice(0, 100), model: prompter?.model.id, usage: prompter?.spending };
    const labelledBy = prompter ? 'model' : 'labels';
    return largestThatFits(
      counted.length,
      (shown): LabelTopicsResult => ({
        labelled_by: labelledBy,
        topics: counted.slice(0, shown),
        ...details,
        ...shared,
      }),
      render,
    );
  }
  const prompt = clip(
    renderPrompt(`label-topics-${strategy}`, { data: "<data>\n(one topic's evidence)\n</data>" }),
    3000,
  );
  return largestThatFits(
    Math.max(0, topics.length - offset),
    (shown): LabelTopicsResult => ({
      labelled_by: 'nobody',
      topics: [],
      prompt,
      evidence: evidence
        .slice(offset, offset + shown)
        .map((each) => ({ topic: each.topic, ...trimEvidence(each, { rows: 3, length: 110 }) })),
      next_offset: offset + shown < topics.length ? offset + shown : undefined,
      ...shared,
    }),
    render,
  );
}
