// From a table that has its topics and sentiment to all that a report says of it.

import { basename, parse } from 'node:path';
import { isResult } from '../../io/results.ts';
import { DEFAULT_LOCAL_NAME, LOCAL } from '../../llm/model-choice.ts';
import type { Spending } from '../../llm/structured.ts';
import type { TopicModel } from '../../nlp/topics/model.ts';
import { describeCoded } from '../../nlp/topics/topics.ts';
import { capitalised } from '../../report/document/wording.ts';
import type { Comparison, ReportFacts } from '../../report/facts.ts';
import { headlinesOf } from '../../report/headlines.ts';
import { findColumns } from '../../tables/columns.ts';
import { periodName } from '../../tables/dates.ts';
import { datesOf } from '../../tables/query/values.ts';
import { maskContacts } from '../../text/masking.ts';
import { reasonInWords } from '../shared/format.ts';
import { openPrompter } from '../shared/prompting.ts';
import type { Rows } from '../shared/rows.ts';
import type { Selection } from '../shared/selection.ts';
import type { ToolContext } from '../shared/tool.ts';
import { codingOf, hasOwnTopics } from '../shared/topic-columns.ts';
import { codedRows, readTopicRows } from '../shared/topic-rows.ts';
import { type Choice, chooseColumns } from './choose-columns.ts';
import { comparerOf, hasMixedDates } from './comparisons.ts';
import type { Input, Result } from './definition.ts';
import { commandFor, modelsUsed } from './method.ts';
import type { Coded } from './steps.ts';
import { withSummaries } from './summaries.ts';
import { describeTopics, overallSentiment } from './topics.ts';

export interface Gathered extends Pick<Result, 'by' | 'model' | 'usage'> {
  facts: ReportFacts;
  topicModel: TopicModel;
  rows: Rows<string>;
}

/** The user's own file, even where the rows come from a result that was made from it. */
const nameOf = ({ source }: Selection): string => basename(source.origins[0]);

function titleFor(first: Selection): string {
  // A table that the user saved is named for their work on it, not for its subject.
  if (hasOwnTopics(first.table) && !first.source.files.some(isResult)) return 'What people say';
  const words = parse(nameOf(first)).name.replace(/[_-]+(?=\p{L})|(?<=\p{L})[_-]+/gu, ' ');
  return `${capitalised(words)}: what people say`;
}

function compareAll(
  { selection, hasSentiment }: Coded,
  by: readonly string[] = [],
): { choices: Choice[]; comparisons: Comparison[] } {
  const ofTopics = comparerOf(selection, 'topics');
  const ofSentiment = hasSentiment ? comparerOf(selection, 'sentiment') : undefined;
  const choices =
    by.length > 0
      ? [...new Set(by)].map((name) => ({ name, comparison: ofTopics(name) }))
      : chooseColumns(selection, ofTopics);
  const isUsers = (name: string): boolean => !selection.table.columns[findColumns(selection.table, name)[0]].role;
  const comparisons = choices.flatMap(({ name, comparison }) =>
    ofSentiment && isUsers(name) ? [comparison, ofSentiment(name)] : comparison,
  );
  return { choices, comparisons };
}

function spanOf({ table }: Selection, choices: readonly Choice[]): ReportFacts['span'] {
  const dated = choices.find(({ comparison }) => comparison.kind === 'date');
  const [column] = dated ? findColumns(table, dated.name) : [];
  if (!dated || hasMixedDates(table, column)) return undefined;
  const moments = datesOf(table, column).filter((moment) => moment !== undefined);
  const [first, last] = [Math.min, Math.max].map((pick) =>
    periodName(
      moments.reduce((a, b) => pick(a, b)),
      'day',
    ),
  );
  return [first, last];
}

function sinceOf({ changes = [] }: Coded, earlier: Selection): ReportFacts['since'] {
  return {
    earlier: [nameOf(earlier), ...(earlier.table.picked?.filters ?? []).map(maskContacts)].join(', '),
    changes: changes.map((each) => ({
      label: maskContacts(each.label),
      change: each.change,
      mentions: each.mentions,
      share: each.mention_share,
      earlierMentions: each.earlier_mentions,
      earlierShare: each.earlier_mention_share,
    })),
  };
}

const together = (one: Spending, other?: Spending): Spending => ({
  input_tokens: one.input_tokens + (other?.input_tokens ?? 0),
  output_tokens: one.output_tokens + (other?.output_tokens ?? 0),
  requests: one.requests + (other?.requests ?? 0),
  cached: one.cached + (other?.cached ?? 0),
});

export async function gather(
  coded: Coded,
  { first, earlier }: { first: Selection; earlier?: Selection },
  input: Input,
  context: ToolContext,
): Promise<Gathered> {
  const { selection, hasSentiment } = coded;
  const { table } = selection;
  const coding = codingOf(table, selection.source.table, input.path ?? '');
  const { rows, options } = await readTopicRows(selection, input.encoder, context, coding);
  const model = await describeCoded(codedRows(rows, coding), options);
  const described = describeTopics(model, rows, hasSentiment);
  const prompter = await openPrompter(context);
  const topics = prompter
    ? await withSummaries(described.topics, { model, rows, prompter }, context).finally(() => prompter.close())
    : described.topics;

  const { choices, comparisons } = compareAll(coded, input.by);
  const findings = {
    themes: described.themes,
    topics: input.without_quotes ? topics.map((topic) => ({ ...topic, quotes: [] })) : topics,
    sentiment: hasSentiment ? overallSentiment(table) : undefined,
    comparisons,
    since: earlier && sinceOf(coded, earlier),
  };
  const facts: ReportFacts = {
    title: input.title ?? titleFor(first),
    span: spanOf(selection, choices),
    headlines: headlinesOf(findings, rows.items.length),
    ...findings,
    method: {
      source: nameOf(first),
      textColumns: selection.textColumns.map((column) => table.columns[column].wording ?? table.columns[column].name),
      rows: { read: table.picked?.from ?? selection.count, selected: selection.count, analysed: rows.items.length },
      filters: (table.picked?.filters ?? []).map(maskContacts),
      setAside: Object.entries(rows.skipped).map(([reason, count]) => ({ reason: reasonInWords(reason), rows: count })),
      covered: model.mentions.filter(({ length }) => length > 0).length,
      hasChosenColumns: !input.by?.length,
      models: await modelsUsed(options.encoder.name, hasSentiment, input.label_column),
      languageModel: prompter && (prompter.model.id === LOCAL ? DEFAULT_LOCAL_NAME : basename(prompter.model.id)),
      notes: [...new Set([...first.notes, ...coded.notes, ...selection.notes])].map(maskContacts),
      command: commandFor(input, context),
    },
  };
  const by = choices.map(({ name }) => name);
  return {
    facts,
    topicModel: model,
    rows,
    by,
    model: prompter?.model.id,
    usage: prompter && together(prompter.spending, coded.usage),
  };
}
