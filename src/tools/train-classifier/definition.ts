import { z } from 'zod';
import { columnName, encoderName, method, quotedRow, rowsOutput, sourceInput } from '../shared/schemas.ts';
import type { InputOf, ResultOf } from '../shared/tool.ts';
import { defineTool } from '../shared/tool.ts';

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
  to_label: z.array(quotedRow).describe('The unlabelled rows that would teach it most.'),
  to_label_table: z.string().optional().describe('More of them.'),
  classes_table: z.string().describe("A table of every class's scores and telling terms."),
  encoder: z.string().optional(),
});

export const trainClassifier = defineTool({
  name: 'train_classifier',
  description:
    'Train and save a text classifier from labelled rows. Rows with no label are left out, so a few dozen labels ' +
    'will do. Gives held-out accuracy, scores for each class and confusions. Apply it with classify_texts.',
  examples: [
    'train a classifier on tickets.csv using the [category](label_column) column',
    'I labelled 50 rows, learn from them',
    'train a Rocchio classifier with beta [16](beta) and gamma [4](gamma)',
    'make a spam filter from labelled.xlsx and call it [spam](name)',
  ],
  input: sourceInput.omit({ texts: true }).extend({
    path: sourceInput.shape.path.unwrap().describe("A data file, a glob, a folder of texts, or a tool's output."),
    label_column: columnName.describe('The column of labels. A cell may list several, or none: [].'),
    name: z.string().optional().describe('The name to save it under. Default: from the file.'),
    beta: z.number().min(0.001).max(1e6).default(16).describe("Rocchio's weight on a class's own rows."),
    gamma: z.number().min(0).max(1e6).default(4).describe("Rocchio's weight against the other rows."),
    method,
    encoder: encoderName,
  }),
  output,
});

export type Input = InputOf<typeof trainClassifier>;
export type Result = ResultOf<typeof trainClassifier>;
