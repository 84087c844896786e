// The labels that a classifier is to learn.

import { listNames, UserError } from '../../io/errors.ts';
import { Tally } from '../../ml/tally.ts';
import { commonestSpellings } from '../../text/spellings.ts';
import type { LabelledPassage } from './train.ts';

const MOST_CLASSES = 1000;

type Lists = readonly (string[] | undefined)[];

/** "Billing" and "billing " are one class, under its commonest spelling. `merged` has the spellings that gave way. */
export function mergeLabels(given: Lists): { lists: Lists; merged: string[] } {
  const tidy = (label: string): string => label.normalize('NFC').replace(/\s+/g, ' ').trim();
  const all = given.flatMap((labels) => labels?.map(tidy) ?? []);
  const spellings = commonestSpellings(all, (label) => label.toLowerCase(), 'lower case');
  const mergedIn = (labels: string[]): string[] => [
    ...new Set(labels.map((label) => spellings.get(tidy(label)) ?? '')),
  ];
  return {
    lists: given.map((labels) => labels && mergedIn(labels).filter(Boolean).sort()),
    merged: [...spellings].filter(([label, kept]) => label !== kept).map(([label]) => label),
  };
}

export function checkLearnable(examples: readonly LabelledPassage[], labelColumn: string): void {
  const sizes = Tally.from(examples.flatMap(({ labels }) => labels));
  const column = listNames([labelColumn]);
  if (new Set(examples.map(({ labels }) => labels.join('\n'))).size < 2) {
    const found = sizes.size === 0 ? 'no label' : `only the label ${listNames([...sizes.keys()])}`;
    throw new UserError(
      'unsuitable',
      `${column} has ${found} on rows with text. Label a few rows for each of two or more classes.`,
    );
  }
  if ([...sizes.values()].every((size) => size === 1)) {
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
