import { listNames, UserError } from '../../io/errors.ts';
import { countOf } from '../../io/markdown.ts';
import { round } from '../../ml/round.ts';
import type { Tally } from '../../ml/tally.ts';
import type { Passage } from '../../nlp/classify/features.ts';
import { checkName, probeOf, recordOrigins, saveAs, saveUnnamed } from '../../nlp/classify/store.ts';
import { mostInstructive } from '../../nlp/classify/teaching.ts';
import { type Training, type TrainOptions, trainClassifier } from '../../nlp/classify/train.ts';
import { trainOnLists } from '../../nlp/classify/train-several.ts';
import { joinItems } from '../../tables/lists.ts';
import { tableOfRecords } from '../../tables/table.ts';
import { isNonAnswer } from '../../text/non-answers.ts';
import { clip, largestThatFits, percent } from '../shared/format.ts';
import { chooseEncoderForAll } from '../shared/languages.ts';
import { readPassages } from '../shared/prose.ts';
import type { Rows } from '../shared/rows.ts';
import { selectRows } from '../shared/selection.ts';
import type { ToolContext } from '../shared/tool.ts';
import type { Input, Result } from './definition.ts';
import { keepLabelled, type Labelled } from './labelled.ts';
import { render } from './render.ts';

export { render };

const MOST_CONFUSIONS = 5;
const MOST_CLASSES_SHOWN = 30;
const LABEL_LENGTH = 60;
const MOST_TO_LABEL = 5;

const VERDICTS = {
  yes: (guess: string): string => `Always guessing the ${guess} gives`,
  unclear: (guess: string): string => `That is not clearly better than always guessing the ${guess}, which gives`,
  no: (guess: string): string => `It does not beat always guessing the ${guess}, which gives`,
};

function train({ rows, hasLists, labelColumn }: Labelled, options: TrainOptions): Promise<Training> {
  const { encoder } = options;
  if (!hasLists) return trainClassifier(rows.items, options);
  if (encoder) return trainOnLists(rows.items, { ...options, encoder });
  throw new UserError(
    'unsuitable',
    `The classic method gives each text one label, and some rows of ${listNames([labelColumn])} have several or none. Leave out method.`,
    { argument: 'method' },
  );
}

async function rowsToLabel(
  unlabelled: Rows<Passage>,
  { classifier }: Training,
  { encoder, progress }: TrainOptions,
): Promise<Pick<Result, 'to_label' | 'to_label_table'>> {
  const chosen = await mostInstructive(classifier, unlabelled.items, encoder, progress);
  if (chosen.length === 0) return { to_label: [] };
  const records = chosen.map(({ place, guess }) => ({ ...unlabelled.quote(place, 2000), guess: joinItems(guess) }));
  return {
    to_label: chosen.slice(0, MOST_TO_LABEL).map(({ place }) => unlabelled.quote(place, 130)),
    to_label_table: await unlabelled.selection.saveBeside(tableOfRecords(records), 'to-label'),
  };
}

function scoreClasses({ classifier, heldOut, terms }: Training, sizes: Tally<string>): Result['classes'] {
  return classifier.labels
    .map((label, index) => ({
      label,
      rows: sizes.of(label),
      precision: round(heldOut.classes[index].precision, 3),
      recall: round(heldOut.classes[index].recall, 3),
      terms: terms[index],
    }))
    .sort((a, b) => b.rows - a.rows);
}

function describeScores({
  classifier,
  heldOut,
  tried,
}: Training): Pick<
  Result,
  | 'held_out_rows'
  | 'accuracy'
  | 'accuracy_interval'
  | 'macro_f1'
  | 'baseline_accuracy'
  | 'beats_baseline'
  | 'measured'
  | 'models_tried'
> {
  const { value: accuracy, interval, size } = heldOut.accuracy;
  const isOfLists = classifier.model.kind === 'svm-per-label';
  return {
    held_out_rows: size,
    accuracy: round(accuracy),
    accuracy_interval: interval.map((bound) => round(bound)),
    macro_f1: round(heldOut.macroF1),
    baseline_accuracy: round(heldOut.baseline),
    beats_baseline: heldOut.beatsBaseline === 'yes',
    measured:
      (isOfLists ? `Mean F1 of the labels: ${heldOut.macroF1.toFixed(2)}. Every label right` : 'Accuracy') +
      ` on ${countOf(size, 'held-out row')}: ${percent(accuracy)} (95% interval ${interval.map(percent).join(' to ')}). ` +
      `${VERDICTS[heldOut.beatsBaseline](isOfLists ? 'commonest answer' : 'largest class')} ${percent(heldOut.baseline)}.`,
    models_tried: Object.fromEntries(Object.entries(tried).map(([kind, score]) => [kind, round(score)])),
  };
}

export async function run(input: Input, context: ToolContext): Promise<Result> {
  if (input.name) checkName(input.name);
  const isClassic = input.method === 'classic';
  const selection = await selectRows(input, context);
  const { rows: passages, languages } = await readPassages(selection, isClassic);
  const labelled = keepLabelled(passages, input.label_column);
  const { labelColumn, rows, sizes } = labelled;
  if (isClassic && input.encoder) selection.note('The classic method uses no encoder.');
  const encoder = isClassic
    ? undefined
    : await context.loadEncoder(chooseEncoderForAll(selection, languages, input.encoder));
  const options = { ...input, encoder, languages: languages.all, progress: context.progress };
  const trained = await train(labelled, options);
  const toLabel = await rowsToLabel(labelled.unlabelled, trained, options);
  const { classifier, heldOut } = trained;

  const saved = {
    encoder: encoder && { name: encoder.name, probe: await probeOf(encoder) },
    textColumns: selection.table.textColumns ?? [],
    labelColumn,
    knowsNonAnswers: rows.items.some(({ prose }) => isNonAnswer(prose)),
    heldOut: { accuracy: heldOut.accuracy.value, baseline: heldOut.baseline, rows: heldOut.accuracy.size },
    ...classifier,
  };
  await context.checkpoint();
  const name = input.name
    ? await saveAs(input.name, saved, context.overwrite)
    : await saveUnnamed(`${selection.source.stem} ${labelColumn}`, saved);
  await recordOrigins(name, selection.provenance.origins);

  const classes = scoreClasses(trained, sizes);
  const classesTable = await selection.saveBeside(
    tableOfRecords(classes.map((one) => ({ ...one, terms: one.terms.join(', ') }))),
    'classes',
  );
  const shortLabel = (index: number): string => clip(classifier.labels[index], LABEL_LENGTH);
  const build = (shown: number): Result => ({
    classifier: name,
    model: classifier.model.kind,
    labelled_rows: rows.items.length,
    ...describeScores(trained),
    class_count: classes.length,
    classes: classes.slice(0, shown).map((one) => ({
      ...one,
      label: clip(one.label, LABEL_LENGTH),
      terms: one.terms.slice(0, 5).map((term) => clip(term, 30)),
    })),
    confusions: heldOut.confusions.slice(0, Math.min(shown, MOST_CONFUSIONS)).map(({ actual, predicted, count }) => ({
      actual: shortLabel(actual),
      predicted: shortLabel(predicted),
      count,
    })),
    ...selection.summary(rows.skipped),
    ...toLabel,
    classes_table: classesTable,
    encoder: encoder && clip(encoder.name, 200),
  });
  return largestThatFits(Math.min(MOST_CLASSES_SHOWN, classes.length), build, render);
}
