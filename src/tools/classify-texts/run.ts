import { UserError } from '../../io/errors.ts';
import { round, roundShare } from '../../ml/round.ts';
import { Tally } from '../../ml/tally.ts';
import { offerSaved, savedNames } from '../../nlp/classify/store.ts';
import { asListItem, joinItems } from '../../tables/lists.ts';
import { clip, largestThatFits } from '../shared/format.ts';
import type { ToolContext } from '../shared/tool.ts';
import { codebookOfNames, readCodebook } from './codebook.ts';
import { FEW_TEXTS, type Input, type Result, UNSURE_BELOW } from './definition.ts';
import { type Labelling, labelWithCodebook, labelWithSaved } from './predict.ts';
import { render } from './render.ts';

export { render };

const MOST_WITH_EXAMPLES = 12;
const LABEL_LENGTH = 100;

interface Answer {
  row: number;
  /** For a text that fits none, the catch-all label or nothing. */
  labels: string[];
  fitsNone: boolean;
  confidence: number;
}

async function labelRows(input: Input, context: ToolContext): Promise<Labelling> {
  const given = (['classifier', 'labels', 'codebook'] as const).filter((name) => input[name]?.length);
  if (given.length > 1)
    throw new UserError('conflicting_arguments', `Both ${given[0]} and ${given[1]} were given. Give one of them.`);
  if (input.classifier) return labelWithSaved(input.classifier, input, context);
  if (input.codebook) return labelWithCodebook(await readCodebook(input.codebook, context), input, context);
  if (input.labels?.length) return labelWithCodebook(codebookOfNames(input.labels), input, context);
  const choices = await savedNames(context.access);
  const argument = choices.length > 0 ? 'classifier' : 'labels';
  throw new UserError('missing_argument', `No classifier was named. ${offerSaved(choices)}`, { argument, choices });
}

/** Each label's counts, most mentioned first, with its surest row. */
function countLabels(
  surestFirst: readonly Answer[],
): { label: string; rows: number; mentions: number; row?: number }[] {
  const mains = Tally.from(surestFirst.map(({ labels }) => labels[0]));
  const surest = new Map(surestFirst.toReversed().map(({ labels, row }) => [labels[0], row]));
  return [...Tally.from(surestFirst.flatMap(({ labels }) => labels))]
    .map(([label, mentions]) => ({ label, rows: mains.of(label), mentions, row: surest.get(label) }))
    .sort((a, b) => b.mentions - a.mentions || (a.label < b.label ? -1 : 1));
}

export async function run(input: Input, context: ToolContext): Promise<Result> {
  const { rows, predictions, catchAll, measured, encoder } = await labelRows(input, context);
  const answers = predictions.map(
    ({ labels, confidence }, row): Answer => ({
      row,
      labels: labels.length === 0 && catchAll ? [catchAll] : labels,
      fitsNone: labels.length === 0,
      confidence: round(confidence, 3),
    }),
  );
  const summary = await rows.annotate({
    predicted_label: answers.map(({ labels }) => labels[0]),
    confidence: answers.map(({ confidence }) => confidence),
    all_labels: answers.map(({ labels }) => joinItems(labels.map(asListItem))),
  });

  const surestFirst = answers.toSorted((a, b) => b.confidence - a.confidence);
  const groups = countLabels(surestFirst);
  const fitting = surestFirst.filter(({ fitsNone }) => !fitsNone);
  const isMany = answers.length > FEW_TEXTS;
  const listed = (isMany ? fitting.slice(-3).reverse() : answers).map(({ row, labels, confidence }) => ({
    ...rows.quote(row, 130),
    predicted_label: clip(labels[0] ?? '', LABEL_LENGTH),
    all_labels: labels.slice(0, 5).map((label) => clip(label, LABEL_LENGTH)),
    confidence,
  }));
  const misfits = isMany ? surestFirst.filter(({ fitsNone }) => fitsNone) : [];
  const build = (shown: number): Result => ({
    ...(rows.selection.count === 1 && {
      predicted_label: listed[0]?.predicted_label,
      confidence: listed[0]?.confidence,
    }),
    predictions: listed.slice(0, shown),
    classified: answers.length,
    label_count: groups.length,
    labels: groups.slice(0, shown).map(({ label, rows: size, mentions, row }, rank) => ({
      label: clip(label, LABEL_LENGTH),
      mentions,
      mention_share: roundShare(mentions / answers.length),
      rows: size,
      share: roundShare(size / answers.length),
      example: isMany && rank < MOST_WITH_EXAMPLES && row !== undefined ? rows.quote(row, 130) : undefined,
    })),
    fits_none: answers.length - fitting.length,
    misfits: misfits.slice(0, Math.min(shown, 3)).map(({ row }) => rows.quote(row, 130)),
    unsure: fitting.filter(({ confidence }) => confidence < UNSURE_BELOW).length,
    measured,
    ...summary,
    encoder: encoder && clip(encoder, 200),
  });
  return largestThatFits(Math.max(groups.length, listed.length, misfits.length && 3), build, render);
}
