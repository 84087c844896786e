// Everyday words for the rows that find_duplicates has linked to others.
import { byRole } from '../known-table.ts';
import { findMentions, phrase } from '../pieces.ts';
import type { Finder } from './finder.ts';

const LINKS: [role: string, pattern: RegExp][] = [
  ['near_miss_of', phrase('near(?: -)? misses')],
  ['borderline_with', phrase('borderline(?: pairs| duplicates| cases| matches)?')],
];

export const findLinks: Finder = (words, { table }) =>
  LINKS.flatMap(([role, pattern]) => {
    const column = byRole(table, role);
    if (!column) return [];
    return findMentions(words, pattern, () => ({
      kind: 'filter',
      conditions: [{ column, operator: '!=', values: [''] }],
    }));
  });
