import { UserError } from '../io/errors.ts';
import { figure } from '../io/markdown.ts';

export const LIMITS = {
  /** On disk or unpacked, all the files of a call together. Node cannot hold a longer string. */
  bytes: 500_000_000,
  rows: 5_000_000,
  columns: 10_000,
  /** Rows times columns. */
  cells: 100_000_000,
  cellLength: 2_000_000,
  files: 200_000,
  /** Of lists and objects inside each other, in JSON. */
  depth: 100,
};

export function tooLarge(name: string, state = 'is'): UserError {
  return new UserError(
    'over_limit',
    `${name} ${state} over the limit of ${LIMITS.bytes / 1e6} MB. Split it into smaller files.`,
  );
}

export function checkShape(name: string, rows: number, columns: number): void {
  const sizes = { rows, columns, cells: rows * columns };
  for (const unit of ['rows', 'columns', 'cells'] as const) {
    if (sizes[unit] > LIMITS[unit]) {
      throw new UserError(
        'over_limit',
        `${name} has more than the limit of ${figure(LIMITS[unit])} ${unit}. Split it, or export less.`,
      );
    }
  }
}

export function checkCells(name: string, rows: readonly (string | null)[][]): void {
  const row = rows.findIndex((cells) => cells.some((cell) => cell && cell.length > LIMITS.cellLength));
  if (row >= 0) {
    throw new UserError(
      'over_limit',
      `Row ${row + 1} of ${name} has a cell over the limit of ${figure(LIMITS.cellLength)} characters. Shorten or split it.`,
    );
  }
}
