// The two ways to label a selection: with a saved classifier, or from a codebook.

import { DEFAULT_ENCODER } from '../../encoder/catalog.ts';
import { listNames, UserError } from '../../io/errors.ts';
import { countOf } from '../../io/markdown.ts';
import type { Prediction } from '../../nlp/classify/classifier.ts';
import { classify } from '../../nlp/classify/classifier.ts';
import { readCodes, toPrediction } from '../../nlp/classify/codebook.ts';
import { asTrained, loadClassifier } from '../../nlp/classify/store.ts';
import { readWeights } from '../../nlp/weights.ts';
import { columnNamed } from '../../tables/columns.ts';
import type { Table } from '../../tables/table.ts';
import { ENGLISH, languageName } from '../../text/language.ts';
import { isNonAnswer } from '../../text/non-answers.ts';
import { percent } from '../shared/format.ts';
import { loadEncoderForAll } from '../shared/languages.ts';
import { readPassages, readProse } from '../shared/prose.ts';
import { type Rows, setAside } from '../shared/rows.ts';
import { type Selection, selectRows } from '../shared/selection.ts';
import type { ToolContext } from '../shared/tool.ts';
import type { Codebook } from './codebook.ts';
import type { Input } from './definition.ts';

export interface Labelling {
  rows: Rows<unknown>;
  predictions: Prediction[];
  catchAll?: string;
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
  const { rows: filled, languages } = await readPassages(selection, !saved.encoder);
  const setsAside = saved.encoder && !saved.knowsNonAnswers;
  const rows = filled.keep((passage) => (setsAside && isNonAnswer(passage.prose) ? setAside('non_answer') : passage));
  const encoder =
    saved.encoder &&
    (await asTrained(await context.loadEncoder(input.encoder ?? saved.encoder.name), saved.encoder.probe));
  if (saved.encoder && !encoder) {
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
  const isOfLists = saved.model.kind === 'svm-per-label';
  return {
    rows,
    predictions: await classify(saved, rows.items, encoder, context.progress),
    measured:
      `This classifier ${isOfLists ? 'had every label' : 'was'} right on ${percent(accuracy)} of ${countOf(heldOut, 'held-out row')}, ` +
      `${accuracy > baseline ? 'against' : 'which does not beat'} ${percent(baseline)} for always guessing the ${isOfLists ? 'commonest answer' : 'largest class'}.`,
    encoder: encoder?.name,
  };
}

export async function labelWithCodebook(codebook: Codebook, input: Input, context: ToolContext): Promise<Labelling> {
  const { codes, catchAll, files } = codebook;
  const selection = await selectRows(input, context, { otherInputs: files });
  const { rows, languages } = await readProse(selection);
  const encoder = await loadEncoderForAll({ rows, languages }, input.encoder, context);
  const { model, scores, encoder: measuredOn } = await readWeights('label-names');
  if (encoder.name !== measuredOn) {
    selection.note(
      'Accuracy and confidence were measured with the default English encoder, and are rough with this one.',
    );
  }
  const readings = await readCodes(rows.items, codes, {
    encoder,
    languages,
    progress: context.progress,
  });
  return {
    rows,
    predictions: readings.map((reading) => toPrediction(reading, codes, model)),
    catchAll,
    measured:
      `From label names alone, accuracy measured ${percent(scores.agNews)} on 4 news sections and ` +
      `${percent(scores.banking77)} on 77 kinds of banking request. Examples in a codebook do better, and so does train_classifier.`,
    encoder: encoder.name,
  };
}
