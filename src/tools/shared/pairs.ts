// What score_similarity and compare_questions share: one pair, or two columns of a file.
import { z } from 'zod';
import { escapeMarkdown } from '../../io/markdown.ts';
import { renderFooter, renderNotes, rowReference } from './format.ts';
import { columnName, encoderName, method, quotedRow, rowsInput, rowsOutput } from './schemas.ts';

export const pairsInput = z.object({
  a: z.string().optional().describe('The first text of one pair.'),
  b: z.string().optional().describe('The second.'),
  path: rowsInput.shape.path.describe('Or a file with a pair in each row.'),
  column_a: columnName.optional().describe("The file's column of first texts."),
  column_b: columnName.optional().describe('Its column of second texts.'),
  ...rowsInput.pick({ sheet: true, encoding: true, where: true, date_order: true, out: true }).shape,
  method,
  explain: z.boolean().optional().describe("Add the model's features."),
  encoder: encoderName,
});

export const pairNeeds: (keyof PairsInput)[][] = [['a', 'b'], ['path']];

export type PairsInput = z.output<typeof pairsInput>;

/** One pair writes no table, unless `out` asks for it. */
export const pairsOutput = rowsOutput.partial({ output: true }).extend({
  method: z.enum(['best', 'classic']),
  encoder: z.string().optional(),
  features: z.record(z.string(), z.number()).optional().describe('For one pair, with explain.'),
});

export type PairsOutput = z.output<typeof pairsOutput>;

export const quotedPair = quotedRow.omit({ text: true }).extend({ a: z.string(), b: z.string() });

export type QuotedPair = z.output<typeof quotedPair>;

export const quotePair = (pair: QuotedPair): string =>
  `“${escapeMarkdown(pair.a)}” and “${escapeMarkdown(pair.b)}” (${rowReference(pair)})`;

export const renderFeatures = (features: Record<string, number> | undefined): string | undefined =>
  features &&
  `Features: ${Object.entries(features)
    .map(([name, value]) => `\`${name}\` ${value}`)
    .join(', ')}.`;

export const cosineNote = (encoder: string): string =>
  `The trained weights are for another encoder, so this comes from the cosine of ${encoder}.`;

export function renderPairsFooter({ output, ...result }: PairsOutput): string {
  return output ? renderFooter({ ...result, output }) : renderNotes(result.notes);
}
