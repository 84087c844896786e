import { UserError } from '../../io/errors.ts';
import { membersByLabel, toLabels } from '../../ml/labels.ts';
import { round } from '../../ml/round.ts';
import { offerSaved, savedNames } from '../../nlp/classify/store.ts';
import { clip, largestThatFits } from '../shared/format.ts';
import type { ToolContext } from '../shared/tool.ts';
import type { Input, Result } from './definition.ts';
import { FEW_TEXTS, UNSURE_BELOW } from './definition.ts';
import type { Labelling } from './predict.ts';
import { labelFromNames, labelWithSaved } from './predict.ts';
import { render } from './render.ts';

export { render };

const MOST_WITH_EXAMPLES = 12;
const LABEL_LENGTH = 100;

async function labelRows(input: Input, context: ToolContext): Promise<Labelling> {
  if (input.classifier && input.labels?.length)
    throw new UserError('conflicting_arguments', 'Both classifier and labels were given. Give one of them.');
  if (input.classifier) return labelWithSaved(input.classifier, input, context);
  if (input.labels?.length) return labelFromNames(input.labels, input, context);
  const choices = await savedNames(context.access);
  const argument = choices.length > 0 ? 'classifier' : 'labels';
  throw new UserError('missing_argument', `No classifier was named. ${offerSaved(choices)}`, { argument, choices });
}

export async function run(input: Input, context: ToolContext): Promise<Result> {
  const { rows, predictions, measured, encoder } = await labelRows(input, context);
  const answers = predictions.map(({ label, confidence }, row) => ({ row, label, confidence: round(confidence, 3) }));
  const summary = await rows.annotate({
    predicted_label: answers.map(({ label }) => label),
    confidence: answers.map(({ confidence }) => confidence),
  });

  const surestFirst = answers.toSorted((a, b) => b.confidence - a.confidence);
  const groups = membersByLabel(toLabels(surestFirst.map(({ label }) => label)))
    .map((members) => ({ ...surestFirst[members[0]], rows: members.length }))
    .sort((a, b) => b.rows - a.rows || (a.label < b.label ? -1 : 1));
  const isMany = answers.length > FEW_TEXTS;
  const listed = (isMany ? surestFirst.slice(-3).reverse() : answers).map(({ row, label, confidence }) => ({
    ...rows.quote(row, 130),
    predicted_label: clip(label, LABEL_LENGTH),
    confidence,
  }));
  const build = (shown: number): Result => ({
    ...(rows.selection.count === 1 && {
      predicted_label: listed[0]?.predicted_label,
      confidence: listed[0]?.confidence,
    }),
    predictions: listed.slice(0, shown),
    classified: answers.length,
    label_count: groups.length,
    labels: groups.slice(0, shown).map(({ label, rows: size, row }, rank) => ({
      label: clip(label, LABEL_LENGTH),
      rows: size,
      share: round(size / answers.length),
      example: isMany && rank < MOST_WITH_EXAMPLES ? rows.quote(row, 130) : undefined,
    })),
    unsure: answers.filter(({ confidence }) => confidence < UNSURE_BELOW).length,
    measured,
    ...summary,
    encoder: encoder && clip(encoder, 200),
  });
  return largestThatFits(Math.max(groups.length, listed.length), build, render);
}
