import { renderPrompt } from '../../llm/prompts.ts';
import { DEFAULT_STRATEGY, EVIDENCE_SIZES, trimEvidence } from '../../nlp/topics/prompted-labels.ts';
import { describeCoded } from '../../nlp/topics/topics.ts';
import { clip, largestThatFits } from '../shared/format.ts';
import { HOW_TO_CONNECT, openPrompter } from '../shared/prompting.ts';
import { selectRows } from '../shared/selection.ts';
import type { ToolContext } from '../shared/tool.ts';
import { type Coding, codingOf } from '../shared/topic-columns.ts';
import { codedRows, readTopicRows, saveTopics, type TopicRows, topicList } from '../shared/topic-rows.ts';
import { withAdditions } from './additions.ts';
import { countByLabel } from './counts.ts';
import type { Input, Result } from './definition.ts';
import { applyEdits, type Edited, withoutTopics } from './edits.ts';
import { gatherEvidence, type Numbered } from './evidence.ts';
import { nameWithModel } from './naming.ts';
import { render } from './render.ts';
import { withThemesInLine } from './theme-labels.ts';

export { render };

const HOW_TO_ANSWER =
  'Read every page, and then give all the names in one call, since each call starts from its own path. Give only the labels, not the JSON: ' +
  '"3=Billing", or "theme 1=Money" for a theme, which find_topics lists. Use merge for topics that are the same.';

function themesOf({ themeLabels, notes }: Coding, themes: readonly number[] = []): Result['themes'] {
  const described = themes
    .toSorted((a, b) => a - b)
    .map((theme) => ({ theme, label: themeLabels.get(theme) ?? '', description: notes.themeDescriptions.get(theme) }));
  return described.length > 0 ? described : undefined;
}

/** Writes the whole table and its codebook, and counts the rows under each label. */
async function save({ rows, options }: TopicRows, edited: Edited): Promise<Omit<Result, 'labelled_by'>> {
  const model = await describeCoded(codedRows(rows, edited.coding), options);
  const scores = rows.positions.map((row) => edited.coding.scores[row]);
  const topics = countByLabel(edited, rows.items.length);
  return {
    topics,
    label_count: topics.length,
    merged: edited.merged.size > 0 ? [...edited.merged.values()] : undefined,
    removed: edited.removed,
    added: edited.added,
    themes: themesOf(edited.coding, edited.renamedThemes),
    ...(await saveTopics(rows, model, scores, edited.added)),
    topics_table: await rows.selection.saveBeside(topicList(model, rows), 'topic-list'),
  };
}

const withTopicsThatFit = (whole: Result): Result =>
  largestThatFits(
    whole.topics.length,
    (shown) => ({ ...whole, topics: whole.topics.slice(0, shown), themes: whole.themes?.slice(0, shown) }),
    render,
  );

/** With no model connected, the caller is given the prompt and the evidence. */
function askCaller(
  unchanged: Omit<Result, 'labelled_by'>,
  evidence: readonly Numbered[],
  { strategy = DEFAULT_STRATEGY, offset }: Input,
): Result {
  const prompt = renderPrompt(`label-topics-${strategy}`, { data: "<data>\n(one topic's evidence)\n</data>" });
  const build = (shown: number): Result => ({
    labelled_by: 'nobody',
    ...unchanged,
    topics: [],
    prompt: clip(prompt, 3000),
    evidence: evidence
      .slice(offset, offset + shown)
      .map((each) => ({ topic: each.number, ...trimEvidence(each, EVIDENCE_SIZES[0]) })),
    next_offset: offset + shown < evidence.length ? offset + shown : undefined,
  });
  return largestThatFits(Math.max(0, evidence.length - offset), build, render);
}

export async function run(input: Input, context: ToolContext): Promise<Result> {
  const selection = await selectRows(input, context);
  const coding = codingOf(selection.table, selection.source.table, input.path ?? '');
  const { labels = [], merge = [], remove = [], add = [] } = input;
  const ofOldTopics = withThemesInLine(withoutTopics(applyEdits(coding, labels, merge), remove), coding);
  const asked = await withAdditions(ofOldTopics, coding, selection, input, context);
  const read = await readTopicRows(selection, input.encoder, context, add.length > 0 ? asked.coding : coding);
  if ([labels, merge, remove, add].some(({ length }) => length > 0))
    return withTopicsThatFit({ labelled_by: 'labels', ...(await save(read, asked)) });
  const prompter = await openPrompter(context);
  const evidence = await gatherEvidence(read, coding);
  if (!prompter) {
    selection.note(HOW_TO_ANSWER);
    selection.note(HOW_TO_CONNECT);
    if (input.offset > 0 && input.offset >= evidence.topics.length)
      selection.note('There are no more topics after this offset.');
    return askCaller(await save(read, asked), evidence.topics, input);
  }

  const { edited, failed } = await nameWithModel(coding, evidence, {
    prompter,
    strategy: input.strategy ?? DEFAULT_STRATEGY,
    selection,
    context,
  }).finally(() => prompter.close());
  const themes = themesOf(edited.coding, [...edited.coding.themeLabels.keys()]);
  const details = { themes, failed_topics: failed.slice(0, 100), model: prompter.model.id, usage: prompter.spending };
  return withTopicsThatFit({ labelled_by: 'model', ...(await save(read, edited)), ...details });
}
