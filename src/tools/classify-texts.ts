import { z } from 'zod';
import { UsageError } from '../io/errors.ts';
import { escapeMarkdown } from '../io/markdown.ts';
import { clip, countOf, largestThatFits, paragraphs, percent, quote, renderFooter, round } from './shared/format.ts';
import { encoderName, quotedRow, rowsInput, rowsOutput } from './shared/schemas.ts';
import { defineTool } from './shared/tool.ts';

const UNSURE_BELOW = 0.5;
const MOST_WITH_EXAMPLES = 12;
/** Up to this many texts are answered one by one. */
const FEW_TEXTS = 10;
const LABEL_LENGTH = 100;

const output = rowsOutput.extend({
  predicted_label: z.string().optional().describe('For a single text.'),
  confidence: z.number().optional(),
  predictions: z
    .array(quotedRow.extend({ predicted_label: z.string(), confidence: z.number() }))
    .describe('Every text if there are few, else the least sure.'),
  classified: z.int(),
  label_count: z.int(),
  labels: z
    .array(z.object({ label: z.string(), rows: z.int(), share: z.number(), example: quotedRow.optional() }))
    .describe('Largest first, as many as fit.'),
  unsure: z.int().describe('Rows with a confidence under 0.5.'),
  measured: z.string().describe('How accurate the model is, to pass on to the user.'),
  encoder: z.string().optional(),
});

type Result = z.output<typeof output>;

function render(result: Result): string {
  const { labels, label_count: count, classified } = result;
  const answers = result.predictions
    .map(
      (row) => `- **${escapeMarkdown(row.predicted_label)}** (confidence ${row.confidence.toFixed(2)}): ${quote(row)}`,
    )
    .join('\n');
  const totals = labels.flatMap(({ label, rows, share, example }) => [
    `- **${escapeMarkdown(label)}**: ${countOf(rows, 'row')} (${percent(share)})`,
    ...(example ? [`  - ${quote(example)}`] : []),
  ]);
  if (count > labels.length) totals.push(`- ${countOf(count - labels.length, 'rarer label')}`);
  const isMany = classified > FEW_TEXTS;
  return paragraphs(
    `Classified ${countOf(classified, 'text')}.`,
    isMany && totals.join('\n'),
    isMany && `Confidence is under ${UNSURE_BELOW} for ${countOf(result.unsure, 'row')}. The least sure:`,
    answers,
    result.measured,
    renderFooter(result),
  );
}

export const classifyTexts = defineTool({
  name: 'classify_texts',
  description:
    'Give each text a label and a confidence. Uses a classifier saved by train_classifier, or with no training, a ' +
    'list of labels. A text unlike every class gets a low confidence.',
  examples: [
    'classify tickets.csv as billing, delivery or account',
    'sort these messages into bug, feature request and question',
    'label new.csv with the routing classifier',
    'apply my saved classifier to this week’s emails',
    'fill in the rows that I did not label',
    'is "my parcel never came" about shipping or payment?',
    'tag each review with one of: price, quality, service',
    'predict the category of every row in inbox.xlsx',
    'which of these categories does each answer belong to?',
    'run the model I trained on the rest',
  ],
  hints: {
    trigger:
      /^(?!.*\b(?:train(?!ed)|teach|learn|build|create))(?:.*\b(?:classif\w+|(?:categori[sz]e|tag|label|sort|bucket|put|assign|file|route|split|divide|mark)\b.*(?:\b(?:as|into|with|to)\b.*(?:,| or )|\b(?:categories|buckets|labels|classes)$)|which (?:of these )?(?:category|categories|class|label)))|^is §q\d+§ (?!sarcas|iron|sincere|serious|genuine)[^§]+ or [^§]+$/,
    cues: {
      classifier: [
        /\bclassifier (?:called |named )?(?!(?:on|to|over|for|i|we|that|you|and|from)\b)(§q\d+§|[\p{L}\p{N}_-]+)/u,
        /\b(?!(?:the|a|my|our|that|this|saved|trained|new)\b)([\p{L}\p{N}_-]+|§q\d+§) (?:classifier|model)\b/u,
      ],
      labels: [
        /: (.+(?:,| or | and |\/).+)$/,
        /\b(?:as|into|between|labels|categories|about|one of) (?!.*\b(?:as|into|labels|categories|one of) [^§]*(?:,| or ))(?:either )?([^§]+?(?:, | or | and |\/)[^§]+?|§q\d+§(?:(?:,? or |,? and |, )§q\d+§)+)(?= in §p|,? and (?:save|export|write)|, please|[.?]?$)/,
        /(?<=\b(?:is|does) §q\d+§ )(?:an? |belong (?:under|in|to) |more )?([^§]+ or [^§]+)$/,
      ],
    },
    quoted: ['texts'],
    follows: { tool: 'train_classifier', argument: 'classifier' },
    needs: [
      ['path', 'labels'],
      ['texts', 'labels'],
      ['path', 'classifier'],
      ['texts', 'classifier'],
    ],
  },
  keepsEncoder: ({ classifier }) => Boolean(classifier),
  input: rowsInput.extend({
    classifier: z.string().optional().describe('The name of a saved classifier.'),
    labels: z.array(z.string()).max(1000).optional().describe('Class names to choose from, instead of a classifier.'),
    encoder: encoderName,
  }),
  output,
  async run(input, context) {
    const { labelFromNames, labelWithSaved } = await import('./classifiers/predict.ts');
    const { offerSaved } = await import('./classifiers/store.ts');
    const { membersByLabel, toLabels } = await import('../ml/labels.ts');

    const names = input.labels ?? [];
    if (input.classifier && names.length > 0)
      throw new UsageError('Both classifier and labels were given. Give one of them.');
    if (!input.classifier && names.length === 0)
      throw new UsageError(`No classifier was named. ${await offerSaved(context.access)}`);
    const { selection, predictions, skipped, measured, encoder } = input.classifier
      ? await labelWithSaved(input.classifier, input, context)
      : await labelFromNames(names, input, context);
    const summary = await selection.annotate(
      'classify_texts',
      [
        { role: 'predicted_label', values: predictions.map((row) => row?.label) },
        { role: 'confidence', values: predictions.map((row) => row && round(row.confidence, 3)) },
      ],
      skipped,
    );

    const answers = predictions.flatMap((answer, row) =>
      answer ? { row, label: answer.label, confidence: round(answer.confidence, 3) } : [],
    );
    const surestFirst = answers.toSorted((a, b) => b.confidence - a.confidence);
    const groups = membersByLabel(toLabels(surestFirst.map(({ label }) => label)))
      .map((members) => ({ ...surestFirst[members[0]], rows: members.length }))
      .sort((a, b) => b.rows - a.rows || (a.label < b.label ? -1 : 1));
    const isMany = answers.length > FEW_TEXTS;
    const listed = (isMany ? surestFirst.slice(-3).reverse() : answers).map(({ row, label, confidence }) => ({
      ...selection.quote(row, 130),
      predicted_label: clip(label, LABEL_LENGTH),
      confidence,
    }));
    return largestThatFits(
      Math.max(groups.length, listed.length),
      (shown): Result => ({
        ...(selection.count === 1 && {
          predicted_label: listed[0]?.predicted_label,
          confidence: listed[0]?.confidence,
        }),
        predictions: listed.slice(0, shown),
        classified: answers.length,
        label_count: groups.length,
        labels: groups.slice(0, shown).map(({ label, rows, row }, rank) => ({
          label: clip(label, LABEL_LENGTH),
          rows,
          share: round(rows / answers.length),
          example: isMany && rank < MOST_WITH_EXAMPLES ? selection.quote(row, 130) : undefined,
        })),
        unsure: answers.filter(({ confidence }) => confidence < UNSURE_BELOW).length,
        measured,
        ...summary,
        encoder: encoder && clip(encoder, 200),
      }),
      render,
    );
  },
  render,
});
