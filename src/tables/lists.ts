// Cells that hold several values.
import { type Column, cellsOf, isBlank, type Table } from './table.ts';

const SEPARATOR = ';';
const PYTHON_STRING = /'[^'\\]*'|"[^"\\]*"/g;
/** Known by name too, since a table that was saved under a new name has no sidecar. */
const JOINED_COLUMNS = new Set([
  'all_topics',
  'all_topic_labels',
  'all_themes',
  'all_labels',
  'feedback_kinds',
  'topic_sentiments',
]);

/** Whether it is one of glossa's columns of lists. */
export const isJoined = ({ name, role = name }: Column): boolean => JOINED_COLUMNS.has(role);

/** An item cannot hold the separator, or it would be read back as two. */
export const asListItem = (text: string): string => text.replaceAll(SEPARATOR, ',');

export const joinItems = (items: readonly (string | number)[]): string => items.join(SEPARATOR);

export const splitItems = (cell: string): string[] =>
  cell
    .split(SEPARATOR)
    .map((item) => item.trim())
    .filter(Boolean);

/** A JSON list of strings, or of objects with names, as GitHub's labels are. pandas saves strings in Python's quotes. */
export function listItems(cell: string): string[] | undefined {
  if (!cell.startsWith('[')) return undefined;
  const quoted = cell.includes("'") ? (cell.match(PYTHON_STRING) ?? []) : [];
  if (quoted.length > 0 && cell === `[${quoted.join(', ')}]`) return quoted.map((item) => item.slice(1, -1));
  try {
    const items: ({ name?: unknown } | null)[] = JSON.parse(cell);
    return items
      .map((item) => item?.name ?? item)
      .map((item) => (typeof item === 'string' ? item : JSON.stringify(item)));
  } catch {
    return undefined;
  }
}

/** A separator inside brackets belongs to its option: "Price (fees, tax)". */
function splitAnswers(cell: string, separator: string, isTight: boolean): string[] {
  const parts: string[] = [];
  for (const part of cell.split(separator)) {
    const isInsideBrackets = /\([^()]{0,200}$/.test(parts.at(-1) ?? '') && cell.includes(')');
    parts.push(
      isInsideBrackets || (isTight && parts.length > 0 && part.startsWith(' ')) ? parts.pop() + separator + part : part,
    );
  }
  return parts;
}

export function tickedAnswers(cells: readonly string[], split: string): string[][] {
  const isPresent = (mark: string): boolean => cells.some((cell) => cell.includes(mark));
  const separator = /^(?:auto|true)$/.test(split) ? ([';', '|', '\n'].find(isPresent) ?? ',') : split.trim() || split;
  // Qualtrics parts options with a bare comma, so one with a space after it is inside an option.
  const isTight = separator === ',' && cells.some((cell) => /\p{L},\p{L}/u.test(cell)) && split !== ',';
  return cells.map((cell) => listItems(cell) ?? splitAnswers(cell, separator, isTight));
}

/** A box that was ticked with others in one row comes first or alone in another. "Lyon, France" never does. */
export function looksTicked(answers: readonly string[][]): boolean {
  const plain = (answer: string): string => answer.trim().toLowerCase();
  const firsts = new Set(answers.map((parts) => plain(parts[0] ?? '')));
  return answers.some((parts) => parts.slice(1).some((part) => firsts.has(plain(part))));
}

/**
 * Each row's values in a column, or in a list of columns, where nobody has said whether cells hold lists. A blank row
 * gives undefined, and `[]` an empty list.
 */
export function listsIn(table: Table, columns: readonly number[]): (string[] | undefined)[] {
  const byColumn = columns.map((column) => {
    const { option } = table.columns[column];
    const cells = cellsOf(table, column).map((cell) => (option && !isBlank(cell) ? option : cell));
    const split = tickedAnswers(cells, isJoined(table.columns[column]) ? SEPARATOR : 'auto');
    const isList = isJoined(table.columns[column]) || looksTicked(split.filter((_, row) => !listItems(cells[row])));
    return cells.map((cell, row) => (isBlank(cell) ? undefined : isList ? split[row] : (listItems(cell) ?? [cell])));
  });
  return table.rows.map((_, row) => {
    const filled = byColumn.map((lists) => lists[row]).filter((list) => list !== undefined);
    return filled.length > 0 ? filled.flat() : undefined;
  });
}
