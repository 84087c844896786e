import { UserError } from '../../io/errors.ts';
import { round } from '../../ml/round.ts';
import type { TopicModel } from '../../nlp/topics/topics.ts';
import { findTopics } from '../../nlp/topics/topics.ts';
import { Destination } from '../../tables/write/destination.ts';
import { clip, largestThatFits } from '../shared/format.ts';
import { chooseEncoder } from '../shared/languages.ts';
import { readProse } from '../shared/prose.ts';
import type { Rows } from '../shared/rows.ts';
import { type Selection, selectRows } from '../shared/selection.ts';
import type { ToolContext } from '../shared/tool.ts';
import type { Input, Result } from './definition.ts';
import { listChanges, readEarlierRun } from './earlier-run.ts';
import { render } from './render.ts';
import { topicColumns, topicList, topicMap } from './tables.ts';

export { render };

/** The largest topics are shown with keywords and examples, and the rest by name while there is room. */
const MOST_IN_DETAIL = 12;
const MOST_UNDER_THEMES = 15;
const MOST_CHANGES = 15;

function countThemes({ topics, themeLabels }: TopicModel, analysed: number): Result['themes'] {
  const themes = [...themeLabels].map(([theme, label]) => {
    const own = topics.filter((topic) => topic.theme === theme);
    const size = own.reduce((sum, topic) => sum + topic.size, 0);
    return { theme, label: clip(label, 100), size, share: round(size / analysed), topic_count: own.length };
  });
  return themes.length > 0
    ? themes
        .filter(({ size }) => size > 0)
        .sort((a, b) => b.size - a.size)
        .slice(0, 12)
    : undefined;
}

/** The first `shown` topics, the largest of them in detail. */
function describeTopics({ topics, themeLabels }: TopicModel, rows: Rows<string>, shown: number): Result['topics'] {
  const examples = topics.length > MOST_IN_DETAIL ? 1 : 2;
  return topics.slice(0, shown).map(({ topic, label, size, keywords, typicalRows, theme }, rank) => ({
    topic,
    label: clip(label, 100),
    size,
    share: round(size / rows.items.length),
    theme,
    ...((themeLabels.size > 0 || rank < MOST_IN_DETAIL) && {
      keywords: keywords.slice(0, 6),
      examples: typicalRows.slice(0, examples).map((row) => rows.quote(row, 130, rows.items[row])),
    }),
  }));
}

function noteLimits(selection: Selection, { topics: wanted, min_size, method }: Input, found: number): void {
  if (wanted && min_size && method === 'best') selection.note('min_size has no effect when topics is set.');
  if (method === 'classic' && found < (wanted ?? 1))
    selection.note(
      'The classic method found no more dense groups than this. The default method suits small files, and gives any number of topics.',
    );
}

export async function run(input: Input, context: ToolContext): Promise<Result> {
  const { method } = input;
  if (input.like && (input.topics || method === 'classic'))
    throw new UserError('conflicting_arguments', "like keeps the earlier run's topics. Leave out topics and method.");
  const earlier = input.like ? await readEarlierRun(input.like, context) : undefined;
  const selection = await selectRows(input, context, { otherInputs: earlier?.files });
  const inputs = selection.source.files;
  const page = input.map ? new Destination(input.map, ['.html', '.htm'], { ...context, inputs }) : undefined;
  const { rows, languages } = await readProse(selection, { keepNonAnswers: method === 'classic' });
  const encoder = await context.loadEncoder(chooseEncoder(selection, languages, input.encoder));
  const options = {
    topics: input.topics,
    minSize: input.min_size,
    method,
    encoder,
    languages,
    progress: context.progress,
  };
  const model = await findTopics(rows.items, { ...options, like: earlier?.run, withPlaces: Boolean(page) });
  const { topics } = model;
  noteLimits(selection, input, topics.length);

  const changes = earlier && listChanges(earlier.run, topics, rows.items.length || 1);
  const themes = countThemes(model, rows.items.length);
  const summary = await rows.annotate(topicColumns(model));
  const topicsTable = await selection.saveBeside(topicList(model, rows, changes), 'topic-list');
  await page?.write(await topicMap(model, rows));
  const build = (shown: number): Result => ({
    topic_count: topics.length,
    themes,
    topics: describeTopics(model, rows, shown),
    no_topic: model.assignments.filter((row) => row?.topic === -1).length,
    change_count: changes?.length,
    changes: changes?.slice(0, MOST_CHANGES),
    ...summary,
    topics_table: topicsTable,
    map: page?.path,
    encoder: clip(encoder.name, 200),
  });
  return largestThatFits(themes ? Math.min(topics.length, MOST_UNDER_THEMES) : topics.length, build, render);
}
