import { countOf } from '../../io/markdown.ts';
import { round } from '../../ml/round.ts';
import type { Tally } from '../../ml/tally.ts';
import { checkName, probeOf, recordOrigins, saveAs, saveUnnamed } from '../../nlp/classify/store.ts';
import { trainClassifier } from '../../nlp/classify/train.ts';
import { tableOfRecords } from '../../tables/table.ts';
import { clip, largestThatFits, percent } from '../shared/format.ts';
import { chooseEncoder } from '../shared/languages.ts';
import { readPassages } from '../shared/prose.ts';
import { selectRows } from '../shared/selection.ts';
import type { ToolContext } from '../shared/tool.ts';
import type { Input, Result } from './definition.ts';
import { keepLabelled } from './labelled.ts';
import { render } from './render.ts';

export { render };

const MOST_CONFUSIONS = 5;
const MOST_CLASSES_SHOWN = 30;
const LABEL_LENGTH = 60;

const VERDICTS = {
  yes: 'Always guessing the largest class gives',
  unclear: 'That is not clearly better than always guessing the largest class, which gives',
  no: 'It does not beat always guessing the largest class, which gives',
};

type Trained = Awaited<ReturnType<typeof trainClassifier>>;

function scoreClasses({ classifier, heldOut, terms }: Trained, sizes: Tally<string>): Result['classes'] {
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
  heldOut,
  tried,
}: Trained): Pick<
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
  return {
    held_out_rows: size,
    accuracy: round(accuracy),
    accuracy_interval: interval.map((bound) => round(bound)),
    macro_f1: round(heldOut.macroF1),
    baseline_accuracy: round(heldOut.baseline),
    beats_baseline: heldOut.beatsBaseline === 'yes',
    measured:
      `Accuracy on ${countOf(size, 'held-out row')}: ${percent(accuracy)} (95% interval ${interval.map(percent).join(' to ')}). ` +
      `${VERDICTS[heldOut.beatsBaseline]} ${percent(heldOut.baseline)}.`,
    models_tried: Object.fromEntries(Object.entries(tried).map(([kind, score]) => [kind, round(score)])),
  };
}

export async function run(input: Input, context: ToolContext): Promise<Result> {
  if (input.name) checkName(input.name);
  const isClassic = input.method === 'classic';
  const selection = await selectRows(input, context);
  const { rows: passages, languages } = await readPassages(selection, isClassic);
  const { labelColumn, rows, sizes } = keepLabelled(passages, input.label_column);
  if (isClassic && input.encoder) selection.note('The classic method uses no encoder.');
  const encoder = isClassic ? undefined : await context.loadEncoder(chooseEncoder(selection, languages, input.encoder));
  const trained = await trainClassifier(rows.items, {
    ...input,
    encoder,
    languages: languages.all,
    progress: context.progress,
  });
  const { classifier, heldOut } = trained;

  const saved = {
    encoder: encoder && { name: encoder.name, probe: await probeOf(encoder) },
    textColumns: selection.table.textColumns ?? [],
    labelColumn,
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
    classes_table: classesTable,
    encoder: encoder && clip(encoder.name, 200),
  });
  return largestThatFits(Math.min(MOST_CLASSES_SHOWN, classes.length), build, render);
}
