import { z } from 'zod';
import { codeSpan, escapeMarkdown, markdownTable } from '../io/markdown.ts';
import { clip, countOf, largestThatFits, nameList, paragraphs, percent, renderFooter, round } from './shared/format.ts';
import { columnName, encoderName, method, rowsOutput, sourceInput } from './shared/schemas.ts';
import { defineTool } from './shared/tool.ts';

const MOST_CONFUSIONS = 5;
const MOST_CLASSES_SHOWN = 30;
const LABEL_LENGTH = 60;

const MODEL_NAMES: Record<string, string> = {
  svm: 'a linear SVM on TF-IDF and encoder vectors',
  'rocchio-encoder': 'Rocchio on encoder vectors',
  'rocchio-tfidf': 'Rocchio on TF-IDF',
};

const VERDICTS = {
  yes: 'Always guessing the largest class gives',
  unclear: 'That is not clearly better than always guessing the largest class, which gives',
  no: 'It does not beat always guessing the largest class, which gives',
};

const output = rowsOutput.omit({ output: true }).extend({
  classifier: z.string().describe('The name to give classify_texts.'),
  model: z.string(),
  labelled_rows: z.int(),
  held_out_rows: z.int(),
  accuracy: z.number().describe('On rows held out of training, as are all the scores.'),
  accuracy_interval: z.array(z.number()).describe('95%.'),
  macro_f1: z.number(),
  baseline_accuracy: z.number().describe('Of always guessing the largest class.'),
  beats_baseline: z.boolean().describe('True if the whole interval is above it.'),
  measured: z.string().describe('How accurate it is, to pass on to the user.'),
  models_tried: z.record(z.string(), z.number()).describe('Macro-F1 of each.'),
  class_count: z.int(),
  classes: z
    .array(
      z.object({
        label: z.string(),
        rows: z.int(),
        precision: z.number(),
        recall: z.number(),
        terms: z.array(z.string()),
      }),
    )
    .describe('Largest first, as many as fit.'),
  confusions: z.array(z.object({ actual: z.string(), predicted: z.string(), count: z.int() })),
  classes_table: z.string().describe("A table of every class's scores and telling terms."),
  encoder: z.string().optional(),
});

type Result = z.output<typeof output>;

function render(result: Result): string {
  const { classes, class_count: count } = result;
  const confusions = result.confusions.map(
    ({ actual, predicted, count: times }) => `${nameList([actual])} taken for ${nameList([predicted])} (${times})`,
  );
  return paragraphs(
    `Saved the classifier ${codeSpan(result.classifier)}: ${MODEL_NAMES[result.model]}, trained on ` +
      `${countOf(result.labelled_rows, 'labelled row')} of ${nameList(result.text_columns)} in ${count} classes.`,
    escapeMarkdown(result.measured).replace(/not clearly better|does not beat/, '**$&**'),
    markdownTable(
      ['Class', 'Rows', 'Precision', 'Recall', 'Telling terms'],
      classes.map((one) => [one.label, one.rows, percent(one.precision), percent(one.recall), one.terms.join(', ')]),
    ),
    count > classes.length && `Smaller classes not shown: ${count - classes.length}.`,
    confusions.length > 0 && `Commonest confusions: ${confusions.join('; ')}.`,
    renderFooter({ ...result, output: result.classes_table }, "Every class's scores"),
    `To label ${result.skipped.unlabelled ? 'the other' : 'new'} rows, call classify_texts with classifier ${codeSpan(result.classifier)}.`,
  );
}

export const trainClassifier = defineTool({
  name: 'train_classifier',
  description:
    'Train and save a text classifier from labelled rows. Rows with no label are left out, so a few dozen labels ' +
    'will do. Gives held-out accuracy, scores for each class and confusions. Apply it with classify_texts.',
  examples: [
    'train a classifier on tickets.csv using the category column',
    'learn to predict the team from the message',
    'I labelled 50 rows, learn from them',
    'build a model that routes emails to the right department',
    'can the text predict the priority?',
    'train a Rocchio classifier with beta 16 and gamma 4',
    'make a spam filter from labelled.xlsx and call it spam',
    'fit a text classifier to the tags in issues.jsonl',
    'teach it my categories from these examples',
    'how well can the label column be learnt, and which classes get confused?',
  ],
  hints: {
    trigger:
      /\b(?:train(?!ed)|teach|learn|fit an?|(?:build|make|create|set up)(?: me)? an? (?:\w+ )?(?:classifier|model))/,
    cues: {
      name: [
        /\b(?:(?:call|name|save) (?:it|that|the \w+)(?: as)?|called|named|under the name|the name|saved as) (?!§p)(§q\d+§|[\p{L}\p{N}_-]+)/u,
      ],
      label_column: [
        /\b(?:predicts?|predicting|that's|that is|guess|label column(?: is)?|(?:labels?|answers?|target|classes)(?: are| is)?(?: in)?) (?:the |which )?(?:column )?(COLUMN)(?! column (?:is|has) the text)(?: column)?/,
        /\b(COLUMN)(?: column)? (?:as|is|has|holds) the (?:label|target|answer|class)/,
        /(COLUMN) column\b/,
        /\b(?:learn|by|on|using|from|with) (?:the |its )?(COLUMN)(?: column| labels?)?/,
      ],
      beta: [/\bbeta(?: of)? (\d+(?:\.\d+)?)/],
      gamma: [/\bgamma(?: of)? (\d+(?:\.\d+)?)/],
    },
  },
  input: sourceInput.omit({ texts: true }).extend({
    path: sourceInput.shape.path.unwrap().describe("A data file, a glob, a folder of texts, or a tool's output."),
    label_column: columnName.describe('The column of labels.'),
    name: z.string().optional().describe('The name to save it under. Default: from the file.'),
    beta: z.number().min(0.001).max(1e6).default(16).describe("Rocchio's weight on a class's own rows."),
    gamma: z.number().min(0).max(1e6).default(4).describe("Rocchio's weight against the other rows."),
    method,
    encoder: encoderName,
  }),
  output,
  async run(input, context) {
    const { selectRows } = await import('./shared/selection.ts');
    const { chooseEncoder } = await import('./shared/prose.ts');
    const { saveResult } = await import('../io/tables/write/save.ts');
    const { readPassages } = await import('./classifiers/passages.ts');
    const { readLabelled } = await import('./classifiers/labelled.ts');
    const store = await import('./classifiers/store.ts');
    const model = await import('../nlp/classify/train.ts');

    if (input.name) store.checkName(input.name);
    const isClassic = input.method === 'classic';
    const selection = await selectRows(input, context);
    const { passages, languages } = await readPassages(selection, isClassic);
    const { labelColumn, examples, sizes, skipped } = readLabelled(selection, input.label_column, passages);
    if (isClassic && input.encoder) selection.note('The classic method uses no encoder.');
    const encoder = isClassic
      ? undefined
      : await context.loadEncoder(chooseEncoder(selection, languages, input.encoder));
    const { classifier, heldOut, tried, terms } = await model.trainClassifier(examples, {
      ...input,
      encoder,
      languages: languages.all,
      progress: context.progress,
    });

    const { value: accuracy, interval, size } = heldOut.accuracy;
    const saved = {
      encoder: encoder && { name: encoder.name, probe: await store.probeOf(encoder) },
      textColumns: selection.table.textColumns ?? [],
      labelColumn,
      heldOut: { accuracy, baseline: heldOut.baseline, rows: size },
      ...classifier,
    };
    const name = input.name
      ? await store.saveAs(input.name, saved, context.overwrite)
      : await store.saveUnnamed(`${selection.source.stem} ${labelColumn}`, saved);
    await store.recordOrigins(name, selection.provenance.origins);

    const classes = classifier.labels
      .map((label, index) => ({
        label,
        rows: sizes.of(label),
        precision: round(heldOut.classes[index].precision, 3),
        recall: round(heldOut.classes[index].recall, 3),
        terms: terms[index],
      }))
      .sort((a, b) => b.rows - a.rows);
    const table = {
      columns: Object.keys(classes[0]).map((column) => ({ name: column })),
      rows: classes.map((one) => Object.values({ ...one, terms: one.terms.join(', ') }).map(String)),
      notes: [],
    };
    const classesTable = await saveResult(table, selection.provenance, 'classes');
    const shortLabel = (index: number): string => clip(classifier.labels[index], LABEL_LENGTH);
    return largestThatFits(
      Math.min(MOST_CLASSES_SHOWN, classes.length),
      (shown): Result => ({
        classifier: name,
        model: classifier.model.kind,
        labelled_rows: examples.length,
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
        class_count: classes.length,
        classes: classes.slice(0, shown).map((one) => ({
          ...one,
          label: clip(one.label, LABEL_LENGTH),
          terms: one.terms.slice(0, 5).map((term) => clip(term, 30)),
        })),
        confusions: heldOut.confusions
          .slice(0, Math.min(shown, MOST_CONFUSIONS))
          .map(({ actual, predicted, count }) => ({
            actual: shortLabel(actual),
            predicted: shortLabel(predicted),
            count,
          })),
        rows: selection.count,
        text_columns: selection.textColumnNames,
        skipped,
        notes: selection.notes,
        classes_table: classesTable,
        encoder: encoder && clip(encoder.name, 200),
      }),
      render,
    );
  },
  render,
});
