// The two ways to label a selection: with a saved classifier, or from the labels' names.

import { DEFAULT_ENCODER } from '../../encoder/catalog.ts';
import { listNames, UserError } from '../../io/errors.ts';
import { countOf } from '../../io/markdown.ts';
import type { Prediction } from '../../nlp/classify/classifier.ts';
import { classify } from '../../nlp/classify/classifier.ts';
import { closenessToNames, nearestName } from '../../nlp/classify/label-names.ts';
import { isSameEncoder, loadClassifier } from '../../nlp/classify/store.ts';
import { readWeights } from '../../nlp/weights.ts';
import { columnNamed } from '../../tables/columns.ts';
import type { Table } from '../../tables/table.ts';
import { ENGLISH, languageName } from '../../text/language.ts';
import { percent } from '../shared/format.ts';
import { chooseEncoder } from '../shared/languages.ts';
import { readPassages, readProse } from '../shared/prose.ts';
import type { Rows } from '../shared/rows.ts';
import { type Selection, selectRows } from '../shared/selection.ts';
import type { ToolContext } from '../shared/tool.ts';
import type { Input } from './definition.ts';
export interface Labelling {
  rows: Rows<unknown>;
  predictions: Prediction[];
  measured: string;
  encoder?: string;
}

/** Unless told otherwise, reads the columns that the classifier was trained on, where the file has them. */
async function selectLikeTraining(input: Input, context: ToolContext, trained: string[]): Promise<Selection> {
  const hasAll = (table: Table): boolean => trained.every((name) => columnNamed(table, name) >= 0);
  const selection = await selectRows(input, context, {
    preferredColumns: (table) => (hasAll(table) ? trained : undefined),
  });
  if (input.path && !input.column?.length && !hasAll(selection.table))
    selection.note(`The classifier was trained on ${listNames(trained, 4)}, which this file lacks.`);
  return selection;
}

export async function labelWithSaved(name: string, input: Input, context: ToolContext): Promise<Labelling> {
  const saved = await loadClassifier(name, context.access);
  const selection = await selectLikeTraining(input, context, saved.textColumns);
  const { rows, languages } = await readPassages(selection, !saved.encoder);
  const encoder = saved.encoder && (await context.loadEncoder(input.encoder ?? saved.encoder.name));
  if (encoder && saved.encoder && !(await isSameEncoder(encoder, saved.encoder.probe))) {
    throw new UserError(
      'unsuitable',
      input.encoder
        ? `"${name}" was trained with the encoder ${saved.encoder.name}, and works with no other. Leave out encoder, or train it again.`
        : `The encoder ${saved.encoder.name} has changed since "${name}" was trained. Train it again.`,
    );
  }
  if (!encoder && input.encoder) selection.note('This classifier uses no encoder.');
  const knowsOneLanguage = !encoder || encoder.name === DEFAULT_ENCODER;
  if (knowsOneLanguage && languages.main !== ENGLISH && !saved.languages.includes(languages.main)) {
    selection.note(
      `The text is mostly ${languageName(languages.main)}, which the classifier was not trained on: do not trust these labels.`,
    );
  }

  const { accuracy, baseline, rows: heldOut } = saved.heldOut;
  return {
    rows,
    predictions: await classify(saved, rows.items, encoder, context.progress),
    measured:
      `This classifier was right on ${percent(accuracy)} of ${countOf(heldOut, 'held-out row')}, ` +
      `${accuracy > baseline ? 'against' : 'which does not beat'} ${percent(baseline)} for always guessing the largest class.`,
    encoder: encoder?.name,
  };
}

/** Sorted, so that their order cannot settle a tie. A lone "a, b, c" is taken as a list. */
function distinctLabels(given: readonly string[]): string[] {
  const listed = given.length === 1 ? given[0].split(',') : given;
  const labels = [...new Set(listed.map((label) => label.trim()).filter(Boolean))].sort();
  if (labels.length < 2)
    throw new UserError('invalid_argument', 'There is nothing to choose between. Give two or more different labels.', {
      argument: 'labels',
    });
  return labels;
}

export async function labelFromNames(given: string[], input: Input, context: ToolContext): Promise<Labelling> {
  const labels = distinctLabels(given);
  const selection = await selectRows(input, context);
  const { rows, languages } = await readProse(selection);
  const encoder = await context.loadEncoder(chooseEncoder(selection, languages, input.encoder));
  const { model, scores, encoder: measuredOn } = await readWeights('label-names');
  if (encoder.name !== measuredOn) {
    selection.note(
      'Accuracy and confidence were measured with the default English encoder, and are rough with this one.',
    );
  }
  const closeness = await closenessToNames(rows.items, labels, encoder, context.progress);
  return {
    rows,
    predictions: closeness.map((cosines) => nearestName(cosines, labels, model)),
    measured:
      `From label names alone, accuracy measured ${percent(scores.agNews)} on 4 news sections and ` +
      `${percent(scores.banking77)} on 77 kinds of banking request. A few labelled rows and train_classifier do better.`,
    encoder: encoder.name,
  };
}
