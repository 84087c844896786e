// A chart shows the part of a comparison that fits: what the findings speak of, then the largest.
import { figure } from '../../../io/markdown.ts';
import type { Cell, Comparison } from '../../facts.ts';
import { type Block, note } from '../blocks.ts';
import { capitalised, IN_WORKBOOK } from '../wording.ts';

export type OfCells = Extract<Comparison, { cells: Cell[] }>;

export const distinct = (names: readonly string[]): string[] => [...new Set(names)];
export const shownLabel = ({ of }: Comparison, label: string): string =>
  of === 'sentiment' ? capitalised(label) : label;
export const partOf = (shown: number, all: number, noun: string): string[] =>
  shown < all ? [`${shown} of the ${figure(all)} ${noun}`] : [];

export function leftOut(parts: readonly string[]): Block[] {
  if (parts.length === 0) return [];
  return [note(`Shown: ${parts.join(' and ')}, chosen by their findings and then by size. ${IN_WORKBOOK}`)];
}

/** With two groups that share no row, a finding about one is as much about the other. */
export function cellsOf({ kind, cells, compared }: OfCells): Cell[] {
  const sizes = [...new Map(cells.map(({ group, groupRows }) => [group, groupRows])).values()];
  if (kind !== 'category' || sizes.length !== 2 || sizes[0] + sizes[1] !== compared) return cells;
  const differing = new Set(cells.filter((cell) => cell.isBeyondChance).map(({ label }) => label));
  return cells.map((cell) => ({ ...cell, isBeyondChance: differing.has(cell.label) }));
}
