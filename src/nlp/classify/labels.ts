// The labels that a classifier is to learn.

import { listNames, UserError } from '../../io/errors.ts';
import { Tally } from '../../ml/tally.ts';
import { commonestSpellings } from '../../text/spellings.ts';
import type { LabelledPassage } from './train.ts';

const MOST_CLASSES = 1000;

/** "Billing" and "billing " are one class, under its commonest spelling. `merged` has the spellings that gave way. */
export function mergeLabels(cells: readonly string[]): { labels: string[]; merged: string[] } {
  const tidied = cells.map((cell) => cell.normalize('NFC').replace(/\s+/g, ' ').trim());
  const spellings = commonestSpellings(tidied, (label) => label.toLowerCase(), 'lower case');
  return {
    labels: tidied.map((label) => spellings.get(label) ?? label),
    merged: [...spellings].filter(([label, kept]) => label !== kept).map(([label]) => label),
  };
}

export function checkLearnable(examples: readonly LabelledPassage[], labelColumn: string): void {
  const sizes = Tally.from(examples.map(({ label }) => label));
  const column = listNames([labelColumn]);
  if (sizes.size < 2) {
    const found = sizes.size === 0 ? 'no label' : `only the label ${listNames([...sizes.keys()])}`;
    throw new UserError(
      'unsuitable',
      `${column} has ${found} on rows with text. Label a few rows for each of two or more classes.`,
    );
  }
  if (sizes.size === examples.length) {
    throw new UserError(
      'unsuitable',
      `No two rows share a label in ${column}. Choose a column of categories, or label more rows of each class.`,
    );
  }
  if (sizes.size > MOST_CLASSES) {
    throw new UserError(
      'over_limit',
      `${column} has ${sizes.size} labels, and the limit is ${MOST_CLASSES}. Choose a column of broader categories.`,
    );
  }
  if (new Set(examples.map(({ wording }) => wording.toLowerCase())).size < 2) {
    throw new UserError(
      'unsuitable',
      'Every labelled row has the same text. Set column to the one that holds the texts.',
      { argument: 'column' },
    );
  }
}
