import { parseNumbers } from '../numbers.ts';
import { cellsOf, type Table } from '../table.ts';

/** Text as people compare it: whatever its case or spacing. */
export const foldText = (text: string): string => text.normalize('NFKC').replace(/\s+/g, ' ').trim().toLowerCase();

/** Orders text as a person would, with "item 2" before "item 10". */
export const compareText: (a: string, b: string) => number = new Intl.Collator('en', { numeric: true }).compare;

/** A column's numbers. If they can be read in two ways, the table's notes say which was taken. */
export function numbersOf(table: Table, column: number): (number | undefined)[] {
  const { name, literal } = table.columns[column];
  const usersCells = (): string[] =>
    table.rows
      .slice(0, 1000)
      .flatMap((row) => row.map((cell, index) => (table.columns[index].role ? '' : (cell ?? ''))));
  const { values, doubtful } = parseNumbers(cellsOf(table, column), literal ? undefined : usersCells);
  if (doubtful && !literal) {
    const note = `In "${name}", ${doubtful} was read as ${doubtful.replaceAll(',', '')}: a point marks decimals and a comma thousands.`;
    if (!table.notes.includes(note)) table.notes.push(note);
  }
  return values;
}
