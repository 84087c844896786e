// Once the user has sorted the rows into labels of their own, those take the place of the topics.
import type { Task } from '../messages.ts';
import { type Piece, phrase, says } from './pieces.ts';
import { lastCallOf, type State, textsIn } from './state.ts';

export const LABEL_COLUMN = 'predicted_label';
/** Two labels answer one question, such as whether a ticket is urgent. */
const FEWEST_FOR_A_SCHEME = 3;
const OWN_SCHEME = phrase('(?:my|our|own)(?: <number>)? <category-column>');

export function labelsAreLatest({ exchanges, tables, files }: State): boolean {
  const [latest] = exchanges
    .filter(({ call }) => /^(?:classify_texts|(?:find|label)_topics)$/.test(call.name))
    .slice(-1);
  const isOfThisFile = tables.some(({ path, file }) => path === latest?.reply.result?.output && file === files.at(-1));
  return isOfThisFile && latest.call.name === 'classify_texts';
}

function isReportOnLabels({ file }: Task, pieces: readonly Piece[], state: State): boolean {
  const tables = state.tables.filter((table) => table.file === file);
  if (!tables.some(({ madeBy }) => madeBy.includes('classify_texts'))) return false;
  const roles = pieces.map((piece) => piece.kind === 'column' && piece.column.role);
  if (roles.includes(LABEL_COLUMN) && says(pieces, OWN_SCHEME)) return true;
  const { labels, codebook } = lastCallOf(state, 'classify_texts')?.call.arguments ?? {};
  const isScheme = codebook !== undefined || textsIn(labels).length >= FEWEST_FOR_A_SCHEME;
  return isScheme && labelsAreLatest(state) && !roles.includes('topic') && !tables.some(({ hasEdits }) => hasEdits);
}

/** Settled once a reading is chosen, since it makes no reading likelier than another. */
export function withOwnLabels(task: Task, pieces: readonly Piece[], state: State): Task {
  if (task.tool !== 'write_report' || task.args.like || !isReportOnLabels(task, pieces, state)) return task;
  return { ...task, args: { ...task.args, label_column: LABEL_COLUMN } };
}
