// A report's topics may be labels that the rows have already, from classify_texts or from people.
import { listNames, UserError } from '../../io/errors.ts';
import { Tally } from '../../ml/tally.ts';
import { describeCoded } from '../../nlp/topics/topics.ts';
import { findColumns } from '../../tables/columns.ts';
import { ownColumn } from '../../tables/table.ts';
import { valuesIn } from '../compare-groups/labels.ts';
import type { RowsOutput } from '../shared/schemas.ts';
import type { Selection } from '../shared/selection.ts';
import type { ToolContext } from '../shared/tool.ts';
import type { Coding } from '../shared/topic-columns.ts';
import { codedRows, readTopicRows, saveTopics } from '../shared/topic-rows.ts';

const MOST_LABELS = 200;
/** It is what fits no label, and would else be the commonest subject. */
const CATCH_ALL = /^others?$/i;

/** A row's main label leads the list of all that classify_texts gave it. */
function fullColumn({ table }: Selection, name: string): string {
  const [column] = findColumns(table, name);
  const all = table.columns[ownColumn(table, 'all_labels')];
  return table.columns[column].role === 'predicted_label' && all ? all.name : name;
}

function codingFrom(selection: Selection, name: string): Coding {
  const { ofRow } = valuesIn(selection, fullColumn(selection, name));
  const given = ofRow.map((own = []) => own.filter((label) => !CATCH_ALL.test(label)));
  const counts = Tally.from(given.flat());
  if (counts.size === 0 || counts.size > MOST_LABELS)
    throw new UserError(
      'unsuitable',
      `${listNames([name])} has ${counts.size} different values, and a report takes from 1 to ${MOST_LABELS} as its topics.`,
      { argument: 'label_column' },
    );
  const labels = [...counts.keys()].sort((a, b) => counts.of(b) - counts.of(a) || (a < b ? -1 : 1));
  return {
    labels: new Map(labels.entries()),
    themeByTopic: new Map(),
    themeLabels: new Map(),
    notes: { usersOwn: new Set(labels), topicDescriptions: new Map(), themeDescriptions: new Map() },
    topics: given.map((own) => own.map((label) => labels.indexOf(label))),
    scores: [],
  };
}

export async function saveLabelsAsTopics(
  selection: Selection,
  { column, encoder }: { column: string; encoder?: string },
  context: ToolContext,
): Promise<RowsOutput> {
  const coding = codingFrom(selection, column);
  const { rows, options } = await readTopicRows(selection, encoder, context, coding);
  return saveTopics(rows, await describeCoded(codedRows(rows, coding), options));
}
