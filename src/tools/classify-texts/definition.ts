import { z } from 'zod';
import { encoderName, labelCounts, quotedRow, rowsInput, rowsOutput } from '../shared/schemas.ts';
import type { InputOf, ResultOf } from '../shared/tool.ts';
import { defineTool } from '../shared/tool.ts';

export const MOST_LABELS = 1000;
export const UNSURE_BELOW = 0.5;
/** Up to this many texts are answered one by one. */
export const FEW_TEXTS = 10;

const output = rowsOutput.extend({
  predicted_label: z.string().optional().describe('For a single text.'),
  confidence: z.number().optional(),
  predictions: z
    .array(quotedRow.extend({ predicted_label: z.string(), all_labels: z.array(z.string()), confidence: z.number() }))
    .describe('Every text if there are few, else the least sure.'),
  classified: z.int(),
  label_count: z.int(),
  labels: z
    .array(labelCounts.omit({ size: true }).extend({ rows: labelCounts.shape.size, example: quotedRow.optional() }))
    .describe('Most mentioned first, as many as fit.'),
  fits_none: z.int().describe('Rows that no label fits.'),
  misfits: z.array(quotedRow).describe('A few of them.'),
  unsure: z.int().describe('Rows that fit a label, with a confidence under 0.5.'),
  measured: z.string().describe('How accurate the model is, to pass on to the user.'),
  encoder: z.string().optional(),
});

export const classifyTexts = defineTool({
  name: 'classify_texts',
  description:
    'Give each text its main label, a confidence and all_labels. Uses a classifier saved by train_classifier, or with ' +
    'no training, labels or a codebook. A text that fits nothing gets no label.',
  examples: [
    'classify tickets.csv as [billing](labels), [delivery](labels) or [account](labels)',
    'label new.csv with the [routing](classifier) classifier',
    'code the answers in march.csv with [codebook.xlsx](codebook)',
    'is ["my parcel never came"](texts) about [shipping](labels) or [payment](labels)?',
    'fill in the rows that I did not label',
  ],
  needs: [
    ['path', 'labels'],
    ['texts', 'labels'],
    ['path', 'codebook'],
    ['texts', 'codebook'],
    ['path', 'classifier'],
    ['texts', 'classifier'],
  ],
  keepsEncoder: ({ classifier }) => Boolean(classifier),
  input: rowsInput.extend({
    classifier: z.string().optional().describe('The name of a saved classifier.'),
    labels: z
      .array(z.string())
      .max(MOST_LABELS)
      .optional()
      .describe('Class names to choose from, instead of a classifier.'),
    codebook: z.string().optional().describe('A table of label, description, examples, such as a topics_table.'),
    encoder: encoderName,
  }),
  output,
});

export type Input = InputOf<typeof classifyTexts>;
export type Result = ResultOf<typeof classifyTexts>;
