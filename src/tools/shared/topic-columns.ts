import { UserError } from '../../io/errors.ts';
import { cellsOf, ownColumn, type Table } from '../../tables/table.ts';

const HIGHEST_NUMBER = 100_000;

export interface Numbered {
  /** Each row's; -1 for a row with none or set aside. */
  numbers: number[];
  labels: Map<number, string>;
}

/** The topics or themes in an output of find_topics, even one that has lost its sidecar. Undefined if it has none. */
export function readNumbered(table: Table, role: 'topic' | 'theme'): Numbered | undefined {
  const [numberColumn, labelColumn] = [role, `${role}_label`].map((name) =>
    ownColumn(table, name) >= 0 ? ownColumn(table, name) : table.columns.findIndex((column) => column.name === name),
  );
  if (numberColumn < 0 || labelColumn < 0) return undefined;
  const numbers = cellsOf(table, numberColumn).map((cell) =>
    /^\d+$/.test(cell) && Number(cell) < HIGHEST_NUMBER ? Number(cell) : -1,
  );
  const labels = new Map(cellsOf(table, labelColumn).map((label, row) => [numbers[row], label]));
  labels.delete(-1);
  return { numbers, labels };
}

export function readTopics(table: Table, name: string): Numbered {
  const topics = readNumbered(table, 'topic');
  if (!topics)
    throw new UserError('unsuitable', `${name} has no topics. Run find_topics first, and give its output here.`);
  return topics;
}
