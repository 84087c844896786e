// The labelled rows of a selection, checked to be something that can be learnt.
import { listNames, UserError } from '../../io/errors.ts';
import { findColumn } from '../../io/tables/columns.ts';
import { cellsOf } from '../../io/tables/table.ts';
import type { Passage } from '../../nlp/classify/features.ts';
import type { LabelledPassage } from '../../nlp/classify/train.ts';
import { Tally } from '../../text/tally.ts';
import type { Selection } from '../shared/selection.ts';

const MOST_CLASSES = 1000;
const FEW_ROWS = 5;

export interface Labelled {
  labelColumn: string;
  examples: LabelledPassage[];
  sizes: Tally<string>;
  skipped: Record<string, number>;
}

function tallyOf(values: readonly string[]): Tally<string> {
  const tally = new Tally<string>();
  for (const value of values) tally.add(value);
  return tally;
}

/** "Billing" and "billing " are one class, under its commonest spelling. */
function unifySpellings(cells: readonly string[], selection: Selection): string[] {
  const labels = cells.map((cell) => cell.normalize('NFC').replace(/\s+/g, ' ').trim());
  const counts = tallyOf(labels);
  const rarestFirst = [...counts.keys()].sort().sort((a, b) => counts.of(a) - counts.of(b));
  const spellings = new Map(rarestFirst.map((label) => [label.toLowerCase(), label]));
  const merged = rarestFirst.filter((label) => spellings.get(label.toLowerCase()) !== label);
  if (merged.length > 0) selection.note(`Labels that differ only in case were merged: ${listNames(merged, 4)}.`);
  return labels.map((label) => spellings.get(label.toLowerCase()) ?? label);
}

function checkLearnable({ labelColumn, examples, sizes }: Labelled): void {
  const column = listNames([labelColumn]);
  if (sizes.size < 2) {
    const found = sizes.size === 0 ? 'no label' : `only the label ${listNames([...sizes.keys()])}`;
    throw new UserError(`${column} has ${found} on rows with text. Label a few rows for each of two or more classes.`);
  }
  if (sizes.size === examples.length) {
    throw new UserError(
      `No two rows share a label in ${column}. Choose a column of categories, or label more rows of each class.`,
    );
  }
  if (sizes.size > MOST_CLASSES) {
    throw new UserError(
      `${column} has ${sizes.size} labels, and the limit is ${MOST_CLASSES}. Choose a column of broader categories.`,
    );
  }
  if (new Set(examples.map(({ wording }) => wording.toLowerCase())).size < 2) {
    throw new UserError('Every labelled row has the same text. Set column to the one that holds the texts.');
  }
}

export function readLabelled(selection: Selection, name: string, passages: readonly (Passage | undefined)[]): Labelled {
  const column = findColumn(selection.table, name);
  const labelColumn = selection.table.columns[column].name;
  if (selection.textColumns.includes(column)) {
    throw new UserError(`${listNames([labelColumn])} is both the label and the text. Set column to a different one.`);
  }
  const labels = unifySpellings(cellsOf(selection.table, column), selection);
  const examples = passages.flatMap((passage, row) =>
    passage && labels[row] ? { ...passage, label: labels[row] } : [],
  );
  const reasons = passages.flatMap((passage, row) => {
    if (!passage) return 'blank';
    return labels[row] ? [] : 'unlabelled';
  });
  const sizes = tallyOf(examples.map(({ label }) => label));
  const labelled = { labelColumn, examples, sizes, skipped: Object.fromEntries([...tallyOf(reasons)].sort()) };
  checkLearnable(labelled);
  const rare = [...sizes.keys()].filter((label) => sizes.of(label) < FEW_ROWS).sort();
  if (rare.length > 0) {
    selection.note(`Fewer than ${FEW_ROWS} rows are labelled ${listNames(rare, 4)}. Label more of them.`);
  }
  return labelled;
}
