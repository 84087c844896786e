import { listNames, UserError } from '../../io/errors.ts';
import { Tally } from '../../ml/tally.ts';
import type { Passage } from '../../nlp/classify/features.ts';
import { checkLearnable, mergeLabels } from '../../nlp/classify/labels.ts';
import type { LabelledPassage } from '../../nlp/classify/train.ts';
import { findColumn } from '../../tables/columns.ts';
import { cellsOf } from '../../tables/table.ts';
import { type Rows, setAside } from '../shared/rows.ts';

const FEW_ROWS = 5;

export interface Labelled {
  labelColumn: string;
  rows: Rows<LabelledPassage>;
  sizes: Tally<string>;
}

/** The rows that have a label, checked to be something that can be learnt. */
export function keepLabelled(passages: Rows<Passage>, name: string): Labelled {
  const { selection } = passages;
  const column = findColumn(selection.table, name);
  const labelColumn = selection.table.columns[column].name;
  if (selection.textColumns.includes(column)) {
    throw new UserError(
      'unsuitable',
      `${listNames([labelColumn])} is both the label and the text. Set column to a different one.`,
      { argument: 'column' },
    );
  }
  const { labels, merged } = mergeLabels(cellsOf(selection.table, column));
  if (merged.length > 0) selection.note(`Labels that differ only in case were merged: ${listNames(merged, 4)}.`);
  const rows = passages.keep((passage, row) =>
    labels[row] ? { ...passage, label: labels[row] } : setAside('unlabelled'),
  );
  checkLearnable(rows.items, labelColumn);
  const sizes = Tally.from(rows.items.map(({ label }) => label));
  const rare = [...sizes.keys()].filter((label) => sizes.of(label) < FEW_ROWS).sort();
  if (rare.length > 0)
    selection.note(`Fewer than ${FEW_ROWS} rows are labelled ${listNames(rare, 4)}. Label more of them.`);
  return { labelColumn, rows, sizes };
}
