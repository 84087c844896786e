// The two ways to label a selection: with a saved classifier, or from the labels' names.
import { DEFAULT_ENCODER } from '../../encoder/catalog.ts';
import { listNames, UsageError, UserError } from '../../io/errors.ts';
import { foldName } from '../../io/tables/columns.ts';
import { readWeights } from '../../io/weights.ts';
import type { LogisticModel } from '../../ml/logistic.ts';
import { classify, type Prediction } from '../../nlp/classify/classifier.ts';
import { closenessToNames, LABEL_NAME_WEIGHTS, nearestName } from '../../nlp/classify/label-names.ts';
import { ENGLISH, languageName } from '../../text/language.ts';
import { countOf, percent } from '../shared/format.ts';
import { chooseEncoder, readProse } from '../shared/prose.ts';
import type { RowsInput } from '../shared/schemas.ts';
import { Selection, selectRows } from '../shared/selection.ts';
import type { ToolContext } from '../shared/tool.ts';
import { readPassages } from './passages.ts';
import { isSameEncoder, loadClassifier } from './store.ts';

type Input = RowsInput & { encoder?: string };

export interface Labelling {
  selection: Selection;
  /** Undefined for a row that was set aside. */
  predictions: (Prediction | undefined)[];
  skipped: Record<string, number>;
  measured: string;
  encoder?: string;
}

/** Unless told otherwise, reads the columns that the classifier was trained on, where the file has them. */
async function selectLikeTraining(input: Input, context: ToolContext, trained: string[]): Promise<Selection> {
  if (input.column?.length || !input.path) return selectRows(input, context);
  const { source } = await selectRows({ ...input, where: undefined }, context, { needsText: false });
  const names = source.table.columns.map(({ name }) => foldName(name));
  const hasAll = trained.every((name) => names.includes(foldName(name)));
  const selection = new Selection(source, { ...input, column: hasAll ? trained : undefined }, context, {});
  if (!hasAll) selection.note(`The classifier was trained on ${listNames(trained, 4)}, which this file lacks.`);
  return selection;
}

export async function labelWithSaved(name: string, input: Input, context: ToolContext): Promise<Labelling> {
  const saved = await loadClassifier(name, context.access);
  const selection = await selectLikeTraining(input, context, saved.textColumns);
  const { passages, languages } = await readPassages(selection, !saved.encoder);
  const encoder = saved.encoder && (await context.loadEncoder(input.encoder ?? saved.encoder.name));
  if (encoder && saved.encoder && !(await isSameEncoder(encoder, saved.encoder.probe))) {
    throw new UserError(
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

  const present = passages.filter((passage) => passage !== undefined);
  const answers = (await classify(saved, present, encoder, context.progress)).values();
  const { accuracy, baseline, rows } = saved.heldOut;
  return {
    selection,
    predictions: passages.map((passage) => passage && answers.next().value),
    skipped: present.length < passages.length ? { blank: passages.length - present.length } : {},
    measured:
      `This classifier was right on ${percent(accuracy)} of ${countOf(rows, 'held-out row')}, ` +
      `${accuracy > baseline ? 'against' : 'which does not beat'} ${percent(baseline)} for always guessing the largest class.`,
    encoder: encoder?.name,
  };
}

/** Sorted, so that their order cannot settle a tie. A lone "a, b, c" is taken as a list. */
function distinctLabels(given: readonly string[]): string[] {
  const listed = given.length === 1 ? given[0].split(',') : given;
  const labels = [...new Set(listed.map((label) => label.trim()).filter(Boolean))].sort();
  if (labels.length < 2) throw new UsageError('There is nothing to choose between. Give two or more different labels.');
  return labels;
}

export async function labelFromNames(given: string[], input: Input, context: ToolContext): Promise<Labelling> {
  const labels = distinctLabels(given);
  const selection = await selectRows(input, context);
  const { texts, skipped, languages } = await readProse(selection);
  const encoder = await context.loadEncoder(chooseEncoder(selection, languages, input.encoder));
  const { model, scores, encoder: measuredOn } = await readWeights<LogisticModel>(LABEL_NAME_WEIGHTS);
  if (encoder.name !== measuredOn) {
    selection.note(
      'Accuracy and confidence were measured with the default English encoder, and are rough with this one.',
    );
  }
  const closeness = (await closenessToNames(texts.filter(Boolean), labels, encoder, context.progress)).values();
  return {
    selection,
    predictions: texts.map((text) => (text ? nearestName(closeness.next().value ?? [], labels, model) : undefined)),
    skipped,
    measured:
      `From label names alone, accuracy measured ${percent(scores.agNews)} on 4 news sections and ` +
      `${percent(scores.banking77)} on 77 kinds of banking request. A few labelled rows and train_classifier do better.`,
    encoder: encoder.name,
  };
}
