// Finds the everyday words for what is in a column that a tool has added.
import { byRole } from '../known-table.ts';
import { findMentions, type Operator } from '../pieces.ts';
import type { Finder } from './finder.ts';

export type CellWording = [role: string, value: string, pattern: RegExp];

export const finderOfCells =
  (operator: Operator, wordings: readonly CellWording[]): Finder =>
  (words, { table }) =>
    wordings.flatMap(([role, value, pattern]) => {
      const column = byRole(table, role);
      if (!column) return [];
      return findMentions(words, pattern, () => ({
        kind: 'filter',
        conditions: [{ column, operator, values: [value] }],
      }));
    });
