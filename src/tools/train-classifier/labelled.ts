import { listNames, UserError } from '../../io/errors.ts';
import { Tally } from '../../ml/tally.ts';
import type { Passage } from '../../nlp/classify/features.ts';
import { checkLearnable, mergeLabels } from '../../nlp/classify/labels.ts';
import type { LabelledPassage } from '../../nlp/classify/train.ts';
import { findColumns } from '../../tables/columns.ts';
import { listsIn } from '../../tables/lists.ts';
import { type Rows, setAside } from '../shared/rows.ts';

const FEW_ROWS = 5;

export interface Labelled {
  labelColumn: string;
  rows: Rows<LabelledPassage>;
  unlabelled: Rows<Passage>;
  sizes: Tally<string>;
  /** Some row has several labels, or is known to have none. */
  hasLists: boolean;
}

/** The rows that have been labelled, checked to be something that can be learnt. */
export function keepLabelled(passages: Rows<Passage>, name: string): Labelled {
  const { selection } = passages;
  const columns = findColumns(selection.table, name);
  const { name: own, list = own } = selection.table.columns[columns[0]];
  const labelColumn = columns.length > 1 ? list : own;
  if (columns.some((column) => selection.textColumns.includes(column))) {
    throw new UserError(
      'unsuitable',
      `${listNames([labelColumn])} is both the label and the text. Set column to a different one.`,
      { argument: 'column' },
    );
  }
  const { lists, merged } = mergeLabels(listsIn(selection.table, columns));
  if (merged.length > 0) selection.note(`Labels that differ only in case were merged: ${listNames(merged, 4)}.`);
  const rows = passages.keep((passage, row) => {
    const labels = lists[row];
    return labels ? { ...passage, labels } : setAside('unlabelled');
  });
  checkLearnable(rows.items, labelColumn);
  const sizes = Tally.from(rows.items.flatMap(({ labels }) => labels));
  const rare = [...sizes.keys()].filter((label) => sizes.of(label) < FEW_ROWS).sort();
  if (rare.length > 0)
    selection.note(`Fewer than ${FEW_ROWS} rows are labelled ${listNames(rare, 4)}. Label more of them.`);
  return {
    labelColumn,
    rows,
    unlabelled: passages.keep((passage, row) => (lists[row] ? setAside('unlabelled') : passage)),
    sizes,
    hasLists: rows.items.some(({ labels }) => labels.length !== 1),
  };
}
