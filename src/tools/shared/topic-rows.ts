// What the topic tools share: the rows as the topic models read them, and the table of topics.
import { listNames } from '../../io/errors.ts';
import { roundShare } from '../../ml/round.ts';
import type { Mention } from '../../nlp/topics/mentions.ts';
import type { TopicModel } from '../../nlp/topics/model.ts';
import { findSharedWords } from '../../nlp/topics/shared-words.ts';
import type { CodedRows, TopicOptions } from '../../nlp/topics/topics.ts';
import { splitItems } from '../../tables/lists.ts';
import { ownColumn, type Table, TOPICS_OWNER, tableOfRecords } from '../../tables/table.ts';
import { loadStopWords } from '../../text/stop-words.ts';
import { excerpt } from './format.ts';
import { labelRecordFor } from './label-record.ts';
import { loadEncoderForAll } from './languages.ts';
import { type Prose, readProse } from './prose.ts';
import type { Rows } from './rows.ts';
import type { RowsOutput } from './schemas.ts';
import type { Selection } from './selection.ts';
import type { ToolContext } from './tool.ts';
import { type Coding, topicColumns } from './topic-columns.ts';

const TYPICAL_ROWS = 3;
const EXAMPLE_LENGTH = 300;

export interface TopicRows {
  rows: Rows<string>;
  options: TopicOptions;
}

async function sharedWordsOf({ rows, languages }: Prose): Promise<string[]> {
  const { table, textColumns } = rows.selection;
  const question = textColumns.map((column) => table.columns[column].wording ?? table.columns[column].name).join(' ');
  const columns = table.columns.flatMap(({ name, role }, column) =>
    role || textColumns.includes(column)
      ? []
      : { name, cells: rows.positions.map((row) => table.rows[row][column] ?? '') },
  );
  return findSharedWords(rows.items, { question, columns }, await loadStopWords(languages.all));
}

/** With `coding`, a row that has a topic is kept, whatever its text. */
export async function readTopicRows(
  selection: Selection,
  named: string | undefined,
  context: ToolContext,
  coding?: Coding,
): Promise<TopicRows> {
  const isCoded = (row: number): boolean => Boolean(coding?.topics[row].length);
  const prose = await readProse(selection, { mustKeep: isCoded });
  const { rows, languages } = prose;
  const encoder = await loadEncoderForAll(prose, named, context);
  const sharedWords = await sharedWordsOf(prose);
  if (sharedWords.length > 0 && !coding)
    selection.note(
      `These words are the question's, a column's or nearly every row's, so they make no topic: ${listNames(sharedWords, 8)}.`,
    );
  return { rows, options: { encoder, languages, sharedWords, progress: context.progress } };
}

export const codedRows = ({ items, positions }: Rows<string>, coding: Coding): CodedRows => ({
  ...coding,
  texts: items,
  topics: positions.map((row) => coding.topics[row]),
});

/**
 * Writes the rows with their topics. `keptScores` are given when the table's own topics were kept or edited.
 * A row's `topic_sentiments` go by place in its list of topics, so they are cleared where that list is a new one.
 */
export function saveTopics(
  rows: Rows<string>,
  model: TopicModel,
  keptScores?: (number | undefined)[],
  added: readonly number[] = [],
): Promise<RowsOutput> {
  const { table } = rows.selection;
  const felt = ownColumn(table, 'topic_sentiments');
  const records = { topic_label: labelRecordFor(model) };
  if (felt < 0) return rows.annotate(topicColumns(model, keptScores), TOPICS_OWNER, records);
  const before = rows.positions.map((row) => table.rows[row][felt] ?? '');
  const isSameList = (cell: string, own: readonly Mention[]): boolean =>
    splitItems(cell).length === own.length && own.every(({ topic }) => !added.includes(topic));
  const kept = before.map((cell, row) => (keptScores && isSameList(cell, model.mentions[row]) ? cell : ''));
  if (kept.some((cell, row) => cell !== before[row]))
    rows.selection.note('Where topics changed, topic_sentiments was cleared. Run detect_sentiment again to fill it.');
  return rows.annotate({ ...topicColumns(model, keptScores), topic_sentiments: kept }, TOPICS_OWNER, records);
}

/** A codebook, which people can edit and classify_texts can apply. `changeOf` is for a run that follows another. */
export function topicList(
  { topics, themeLabels, notes }: TopicModel,
  rows: Rows<string>,
  changeOf?: (topic: number) => string | undefined,
): Table {
  if (topics.length === 0) return { columns: [{ name: 'topic' }], rows: [], notes: [] };
  return tableOfRecords(
    topics.map(({ topic, label, size, mentions, keywords, examples, theme }) => ({
      topic,
      topic_label: label,
      description:
        notes?.topicDescriptions.get(topic) ?? (keywords.length > 0 ? `About ${keywords.slice(0, 5).join(', ')}.` : ''),
      examples: examples.map(({ text }) => excerpt(text, EXAMPLE_LENGTH)).join('\n'),
      mentions,
      mention_share: roundShare(mentions / rows.items.length),
      size,
      share: roundShare(size / rows.items.length),
      ...(themeLabels.size > 0 && { theme, theme_label: themeLabels.get(theme ?? -1) }),
      ...(Boolean(notes?.themeDescriptions.size) && { theme_description: notes?.themeDescriptions.get(theme ?? -1) }),
      ...(changeOf && { change: changeOf(topic) }),
      keywords: keywords.join(', '),
      typical_rows: examples
        .slice(0, TYPICAL_ROWS)
        .map(({ row }) => Object.values(rows.reference(row)).reverse().join(':'))
        .join(', '),
      typical_text: rows.quote(examples[0].row, 500, rows.items[examples[0].row]).text,
    })),
  );
}
