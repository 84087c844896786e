// Cells that hold several values.
import type { Column } from './table.ts';

const SEPARATOR = ';';
/** Known by name too, since a table that was saved under a new name has no sidecar. */
const JOINED_COLUMNS = new Set(['all_topics', 'all_topic_labels', 'all_themes', 'all_labels']);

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

/** A JSON list of strings, or of objects with names, as GitHub's labels are. */
export function listItems(cell: string): string[] | undefined {
  if (!cell.startsWith('[')) return undefined;
  try {
    const items: ({ name?: unknown } | null)[] = JSON.parse(cell);
    return items
      .map((item) => item?.name ?? item)
      .map((item) => (typeof item === 'string' ? item : JSON.stringify(item)));
  } catch {
    return undefined;
  }
}
