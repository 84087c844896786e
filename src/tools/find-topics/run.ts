import { UsageError } from '../../io/errors.ts';
import type { NewColumn, Table } from '../../io/tables/table.ts';
import { Destination } from '../../io/tables/write/destination.ts';
import { saveResult } from '../../io/tables/write/save.ts';
import { findTopics, type TopicModel } from '../../nlp/topics/topics.ts';
import type { FindTopicsInput } from '../find-topics.ts';
import { drawMap } from '../map/draw.ts';
import { clip, largestThatFits, round } from '../shared/format.ts';
import { chooseEncoder, readProse } from '../shared/prose.ts';
import { type Selection, selectRows } from '../shared/selection.ts';
import type { ToolContext } from '../shared/tool.ts';
import { NO_TOPIC_LABEL } from '../shared/topic-columns.ts';
import { listChanges, readEarlierRun } from './earlier-run.ts';
import { renderTopics, type TopicsResult } from './result.ts';

/** The largest topics are shown with keywords and examples, and the rest by name while there is room. */
const MOST_IN_DETAIL = 12;
const MOST_UNDER_THEMES = 15;
const MOST_CHANGES = 15;

function topicColumns({ topics, themeLabels, assignments }: TopicModel): NewColumn[] {
  const byNumber = new Map(topics.map((topic) => [topic.topic, topic]));
  const themes = assignments.map((row) => row && (byNumber.get(row.topic)?.theme ?? -1));
  const columns = [
    { role: 'topic', values: assignments.map((row) => row?.topic) },
    {
      role: 'topic_label',
      values: assignments.map((row) => row && (byNumber.get(row.topic)?.label ?? NO_TOPIC_LABEL)),
    },
    { role: 'topic_score', values: assignments.map((row) => row?.score && round(row.score, 3)) },
    { role: 'theme', values: themes },
    {
      role: 'theme_label',
      values: themes.map((theme) => (theme === undefined ? theme : (themeLabels.get(theme) ?? NO_TOPIC_LABEL))),
    },
  ];
  return themeLabels.size > 0 ? columns : columns.slice(0, 3);
}

function topicList(
  { topics, themeLabels }: TopicModel,
  selection: Selection,
  texts: readonly string[],
  changes: TopicsResult['changes'],
): Table {
  const analysed = texts.filter(Boolean).length;
  const records = topics.map(({ topic, label, size, keywords, typicalRows, theme }) => ({
    topic,
    topic_label: label,
    size,
    share: round(size / analysed),
    ...(theme !== undefined && { theme, theme_label: themeLabels.get(theme) }),
    ...(changes && { change: changes.find((each) => each.topic === topic)?.change }),
    keywords: keywords.join(', '),
    typical_rows: typicalRows.map((row) => Object.values(selection.reference(row)).reverse().join(':')).join(', '),
    typical_text: selection.quote(typicalRows[0], 500, texts[typicalRows[0]]).text,
  }));
  const columns = Object.keys(records[0] ?? { topic: 0 }).map((name) => ({ name }));
  return {
    columns,
    rows: records.map((record) => Object.values(record).map((value) => String(value ?? ''))),
    notes: [],
  };
}

function countThemes({ topics, themeLabels }: TopicModel, analysed: number): TopicsResult['themes'] {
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

export async function runFindTopics(input: FindTopicsInput, context: ToolContext): Promise<TopicsResult> {
  const { method, min_size: minSize } = input;
  if (input.like && (input.topics || method === 'classic'))
    throw new UsageError("like keeps the earlier run's topics. Leave out topics and method.");
  const earlier = input.like ? await readEarlierRun(input.like, context) : undefined;
  const selection = await selectRows(input, context, { otherInputs: earlier?.files });
  const page = input.map
    ? new Destination(input.map, ['.html', '.htm'], { ...context, inputs: selection.source.files })
    : undefined;
  const { texts, skipped, languages } = await readProse(selection, { keepNonAnswers: method === 'classic' });
  const encoder = await context.loadEncoder(chooseEncoder(selection, languages, input.encoder));
  const options = { topics: input.topics, minSize, method, encoder, languages, progress: context.progress };
  const model = await findTopics(texts, { ...options, like: earlier?.run, withPlaces: Boolean(page) });
  const { topics, assignments } = model;
  if (input.topics && minSize && method === 'best') selection.note('min_size has no effect when topics is set.');
  if (method === 'classic' && topics.length < (input.topics ?? 1)) {
    selection.note(
      'The classic method found no more dense groups than this. The default method suits small files, and gives any number of topics.',
    );
  }

  const analysed = assignments.filter(Boolean).length;
  const changes = earlier && listChanges(earlier.run, topics, analysed || 1);
  const themes = countThemes(model, analysed);
  await page?.write(await drawMap(model, selection, texts));
  const summary = await selection.annotate('find_topics', topicColumns(model), skipped);
  const topicsTable = await saveResult(topicList(model, selection, texts, changes), selection.provenance, 'topic-list');

  const examples = topics.length > MOST_IN_DETAIL ? 1 : 2;
  return largestThatFits(
    themes ? Math.min(topics.length, MOST_UNDER_THEMES) : topics.length,
    (shown): TopicsResult => ({
      topic_count: topics.length,
      themes,
      topics: topics.slice(0, shown).map(({ topic, label, size, keywords, typicalRows, theme }, rank) => ({
        topic,
        label: clip(label, 100),
        size,
        share: round(size / analysed),
        theme,
        ...((themes || rank < MOST_IN_DETAIL) && {
          keywords: keywords.slice(0, 6),
          examples: typicalRows.slice(0, examples).map((row) => selection.quote(row, 130, texts[row])),
        }),
      })),
      no_topic: assignments.filter((row) => row?.topic === -1).length,
      change_count: changes?.length,
      changes: changes?.slice(0, MOST_CHANGES),
      ...summary,
      topics_table: topicsTable,
      map: page?.path,
      encoder: clip(encoder.name, 200),
    }),
    renderTopics,
  );
}
