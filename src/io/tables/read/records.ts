import { isLosslessNumber, stringify } from 'lossless-json';
import { formatDate } from '../dates.ts';
import { checkShape } from '../limits.ts';
import { type Cell, distinctNames, type Table } from '../table.ts';

export type Fields = Record<string, unknown>;

export function isRecord(value: unknown): value is Fields {
  return Object.prototype.toString.call(value) === '[object Object]' && !isLosslessNumber(value);
}

function* flatten(record: Fields, path: string[] = []): Generator<[string[], unknown]> {
  for (const [key, value] of Object.entries(record)) {
    if (isRecord(value) && Object.keys(value).length > 0) yield* flatten(value, [...path, key]);
    else yield [[...path, key], value];
  }
}

function toCell(value: unknown): Cell {
  if (value === null || value === undefined) return null;
  if (value instanceof Date) return formatDate(value);
  return typeof value === 'string' ? value : (stringify(value) ?? null);
}

/** Objects as rows, with a column `a.b` for each nested field. A value that is no object is a row's `text`. */
export function recordsToTable(records: readonly unknown[], name: string): Table {
  // Keyed by path, so that a field named "a.b" and a nested one do not overwrite each other.
  const fields = new Map<string, { index: number; name: string; hasText: boolean; hasValue: boolean }>();
  const sparseRows = records.map((record) => {
    const cells: Cell[] = [];
    for (const [path, value] of flatten(isRecord(record) ? record : { text: record })) {
      const key = path.join('\0');
      const field = fields.get(key) ?? { index: fields.size, name: path.join('.'), hasText: false, hasValue: false };
      fields.set(key, field);
      cells[field.index] = toCell(value);
      field.hasText ||= typeof value === 'string' || value instanceof Date;
      field.hasValue ||= cells[field.index] !== null;
    }
    checkShape(name, records.length, fields.size);
    return cells;
  });

  // `"user": null` in one row and `"user": {…}` in another are one field, not two.
  const keys = [...fields.keys()];
  const kept = [...fields]
    .filter(([key, { hasValue }]) => hasValue || !keys.some((other) => other.startsWith(`${key}\0`)))
    .map(([, field]) => field);
  const names = distinctNames(kept.map((field) => field.name));
  return {
    columns: kept.map(({ hasText, hasValue }, index) => ({ name: names[index], literal: hasValue && !hasText })),
    rows: sparseRows.map((cells) => kept.map(({ index }) => cells[index] ?? null)),
    notes: [],
  };
}
