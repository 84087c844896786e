// The labels that are compared: a column's, or the table's topics, which are found first if it has none.
import { listNames, UserError } from '../../io/errors.ts';
import { NO_TOPIC_LABEL } from '../../nlp/topics/model.ts';
import { findTopics } from '../../nlp/topics/topics.ts';
import { findColumns } from '../../tables/columns.ts';
import { categoriesOf } from '../../tables/query/dimensions.ts';
import { labelsOf } from '../../tables/query/pivot.ts';
import { isBlank, ownColumn, type Table, TOPICS_OWNER, withColumns } from '../../tables/table.ts';
import type { Selection } from '../shared/selection.ts';
import type { ToolContext } from '../shared/tool.ts';
import { codingOf, topicColumns } from '../shared/topic-columns.ts';
import { readTopicRows } from '../shared/topic-rows.ts';

const MOST_LABELS = 1000;

export interface Labels {
  name: string;
  /** Each row's, or undefined for a row that was not read. A row that was read may have none. */
  ofRow: (string[] | undefined)[];
  /** For topics, each label's number. */
  numbers?: Map<string, number>;
  /** Where the topics were saved, if they had to be found. */
  saved?: string;
}

/** `whole` is the table before any filter, which has every topic's name. */
export function topicsIn(table: Table, whole: Table): Labels {
  const { topics, labels } = codingOf(table, whole, 'The table');
  const main = ownColumn(table, 'topic');
  return {
    name: 'topics',
    ofRow: topics.map((own, row) =>
      own.length === 0 && isBlank(table.rows[row][main])
        ? undefined
        : [...new Set(own.map((topic) => labels.get(topic) ?? ''))],
    ),
    numbers: new Map([...labels].sort(([a], [b]) => b - a).map(([topic, label]) => [label, topic])),
  };
}

export async function findTopicsFirst(selection: Selection, context: ToolContext): Promise<Labels> {
  const { rows, options } = await readTopicRows(selection, context.encoder, context);
  const columns = Object.entries(topicColumns(await findTopics(rows.items, options))).map(([role, values]) => ({
    role,
    values: rows.scatter(values, undefined),
  }));
  const table = withColumns(selection.table, columns, TOPICS_OWNER);
  return { ...topicsIn(table, table), saved: await selection.saveBeside(table, 'topics') };
}

/** A column's values, with topics and themes by name. */
export function valuesIn({ table, source }: Selection, name: string): Labels {
  const columns = findColumns(table, name);
  const dimension = categoriesOf(table, columns);
  const names = labelsOf(source.table, dimension);
  const ofRow = dimension.answers.map((own, row) =>
    own.length > 0 || dimension.answeredNone?.(row) || table.rows[row][columns[0]] === '[]'
      ? [...new Set(own.map((value) => names.get(value) ?? value))].filter((value) => value !== NO_TOPIC_LABEL)
      : undefined,
  );
  return { name: dimension.name, ofRow };
}

export function checkLabels(labels: Labels): Labels {
  const count = new Set(labels.ofRow.flatMap((own) => own ?? [])).size;
  if (count <= MOST_LABELS) return labels;
  throw new UserError(
    'over_limit',
    `${listNames([labels.name])} has ${count} different values, and the limit is ${MOST_LABELS}. Set of to a column of labels, or leave it out to compare topics.`,
    { argument: 'of' },
  );
}
