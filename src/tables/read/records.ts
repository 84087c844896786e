import { formatDate } from '../dates.ts';
import { checkShape } from '../limits.ts';
import { type Cell, distinctNames, type Table } from '../table.ts';

export type Fields = Record<string, unknown>;

/** Unicode reserves this character for a program's own use, so no text starts with it. */
const EXACT = '\ufdd0';
const QUOTED_EXACT = new RegExp(`"${EXACT}([\\d.eE+-]+)"`, 'g');

/** Stands in for a number whose digits a float would not keep. */
export const exactNumber = (digits: string): string => EXACT + digits;

export function isRecord(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

/** A field of the records. Those inside it are kept apart, so that "a.b" and a nested b do not overwrite each other. */
interface Field {
  name: string;
  inner: Map<string, Field>;
  /** Its place in a row, once it has had a value of its own. */
  index?: number;
  hasText?: boolean;
  hasValue?: boolean;
}

const isText = (value: unknown): boolean => (typeof value === 'string' && value[0] !== EXACT) || value instanceof Date;

function toCell(value: unknown): Cell {
  if (value === null || value === undefined) return null;
  if (typeof value === 'string') return value[0] === EXACT ? value.slice(1) : value;
  if (value instanceof Date) return formatDate(value);
  return typeof value === 'object' ? JSON.stringify(value).replace(QUOTED_EXACT, '$1') : String(value);
}

/** The text of a node of Atlassian's document format, with a line for each block. */
function documentText({ text, content, type }: Fields): string {
  const inner = Array.isArray(content) ? content.filter(isRecord).map(documentText).join('') : String(text ?? '');
  return type === 'text' ? inner : `${inner.trim()}\n`;
}

/** Jira's API gives text as a tree, and Google Play's gives a review and its reply as a list of two. */
function simplified(value: unknown): unknown {
  if (isRecord(value)) return value.type === 'doc' && Array.isArray(value.content) ? documentText(value).trim() : value;
  return Array.isArray(value) && isRecord(value[0]) && value[0].userComment ? Object.assign({}, ...value) : value;
}

/** Objects as rows, with a column `a.b` for each nested field. A value that is no object is a row's `text`. */
export function recordsToTable(records: readonly unknown[], name: string): Table {
  const root: Field = { name: '', inner: new Map() };
  const fields: Field[] = [];
  const flatten = (record: Fields, parent: Field, cells: Cell[]): Cell[] => {
    for (const key in record) {
      const value = simplified(record[key]);
      const field: Field = parent.inner.get(key) ?? {
        name: parent === root ? key : `${parent.name}.${key}`,
        inner: new Map(),
      };
      parent.inner.set(key, field);
      if (isRecord(value) && Object.keys(value).length > 0) flatten(value, field, cells);
      else {
        if (field.index === undefined) {
          field.index = fields.push(field) - 1;
          checkShape(name, records.length, fields.length);
        }
        cells[field.index] = toCell(value);
        field.hasText ||= isText(value);
        field.hasValue ||= cells[field.index] !== null;
      }
    }
    return cells;
  };
  const rows = records.map((record) =>
    flatten(isRecord(record) ? record : { text: record }, root, new Array<Cell>(fields.length)),
  );

  // `"user": null` in one row and `"user": {…}` in another are one field, not two.
  const kept = fields.filter(({ hasValue, inner }) => hasValue || inner.size === 0);
  for (const [row, cells] of rows.entries()) rows[row] = kept.map(({ index = 0 }) => cells[index] ?? null);
  const names = distinctNames(kept.map((field) => field.name));
  return {
    columns: kept.map(({ hasText, hasValue }, index) => ({
      name: names[index],
      literal: Boolean(hasValue && !hasText),
    })),
    rows,
    notes: [],
  };
}
