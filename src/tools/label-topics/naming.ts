// Has a language model name a table's topics, and then its themes.
import { hasCode, UserError } from '../../io/errors.ts';
import { countOf } from '../../io/markdown.ts';
import type { Strategy } from '../../llm/prompts.ts';
import type { Prompter } from '../../llm/structured.ts';
import { GENERAL_THEME, isGeneralLabel } from '../../nlp/topics/general.ts';
import { NO_TOPIC_LABEL } from '../../nlp/topics/model.ts';
import { type Naming, promptForLabels } from '../../nlp/topics/prompted-labels.ts';
import { clip } from '../shared/format.ts';
import { labelRecordOf } from '../shared/label-record.ts';
import type { Selection } from '../shared/selection.ts';
import type { ToolContext } from '../shared/tool.ts';
import type { Coding } from '../shared/topic-columns.ts';
import type { Edited } from './edits.ts';
import type { Numbered, TableEvidence } from './evidence.ts';

interface Asking {
  prompter: Prompter;
  strategy: Strategy;
  selection: Selection;
  context: ToolContext;
}

/** The topics' names, or the themes'. */
interface Level {
  noun: 'topic' | 'theme';
  labels: Map<number, string>;
  descriptions: Map<number, string>;
  /** Labels of the other level that these may not repeat. */
  reserved: string[];
}

type Named = Naming & { number: number };

/** Writes the model's names into `level`, and gives how each went. */
async function nameLevel(level: Level, wanted: readonly Numbered[], asking: Asking): Promise<Named[]> {
  const { prompter, strategy, selection, context } = asking;
  const { noun, labels, descriptions } = level;
  const kept = [...labels].filter(([number]) => !wanted.some((each) => each.number === number));
  const onProgress = (fraction: number): void => context.progress({ stage: `Naming ${noun}s`, fraction });
  onProgress(0);
  const taken = [NO_TOPIC_LABEL, ...level.reserved, ...kept.map(([, label]) => label)];
  const options = { taken, areThemes: noun === 'theme', onProgress };
  const named = (await promptForLabels(wanted, strategy, prompter, options)).map((naming, index) => ({
    ...naming,
    number: wanted[index].number,
  }));
  for (const { number, label, description } of named) {
    labels.set(number, label);
    if (description) descriptions.set(number, description);
  }
  const failed = named.filter(({ failure }) => failure);
  if (failed.length > 0) {
    const numbers = clip(failed.map(({ number }) => number).join(', '), 60);
    selection.note(
      `${countOf(failed.length, noun)} kept the keyphrase label (${numbers}). The first reason: ${failed[0].failure}`,
    );
  }
  return named;
}

/** A table with no record of its names cannot be named at all unless all of them may be replaced. */
function settleOwnership({ notes }: Coding, selection: Selection): void {
  if (!labelRecordOf(selection.table)) {
    notes.usersOwn.clear();
    selection.note('This table has no record of which names are yours. Any that were replaced are still in the input.');
  } else if (notes.usersOwn.size > 0) selection.note(`${countOf(notes.usersOwn.size, 'name')} of yours stayed.`);
}

export async function nameWithModel(
  before: Coding,
  evidence: TableEvidence,
  asking: Asking,
): Promise<{ edited: Edited; failed: number[] }> {
  const coding = structuredClone(before);
  const { labels, themeLabels, notes } = coding;
  settleOwnership(coding, asking.selection);
  // Other tools know general praise and complaint by their labels.
  const isOpen = ({ label }: Numbered): boolean =>
    !notes.usersOwn.has(label) && !isGeneralLabel(label) && label !== GENERAL_THEME;

  const topicLevel: Level = { noun: 'topic', labels, descriptions: notes.topicDescriptions, reserved: [] };
  const named = await nameLevel(topicLevel, evidence.topics.filter(isOpen), asking);
  if (named.length > 0 && named.every(({ failure }) => failure) && !asking.context.onlySavedReplies)
    throw new UserError(
      'failed',
      `${asking.prompter.model.id} named no topic, so nothing was changed. The first reason: ${named[0].failure}`,
    );

  const themes = evidence.themes.filter(isOpen);
  for (const { number, topics } of themes.filter((theme) => theme.topics.length === 1))
    themeLabels.set(number, labels.get(topics[0]) ?? '');
  // Rows alone would lead to the name of a theme's largest topic, so its topics' names stand as its keywords.
  const broad = themes
    .filter(({ topics }) => topics.length > 1)
    .map((theme) => ({ ...theme, keywords: theme.topics.flatMap((topic) => labels.get(topic) ?? []) }));
  const themeLevel: Level = {
    noun: 'theme',
    labels: themeLabels,
    descriptions: notes.themeDescriptions,
    reserved: [...labels.values()],
  };
  await nameLevel(themeLevel, broad, asking).catch((error: unknown) => {
    if (!hasCode(error, 'model_unavailable') || named.length === 0) throw error;
    asking.selection.note(`The themes kept their labels. ${error.message}`);
  });

  const numbersOf = (hasFailed: boolean): number[] =>
    named.filter(({ failure }) => Boolean(failure) === hasFailed).map(({ number }) => number);
  return { edited: { coding, changed: new Set(numbersOf(false)), merged: new Map() }, failed: numbersOf(true) };
}
