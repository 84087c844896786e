import { z } from 'zod';
import { codeSpan, escapeMarkdown } from '../io/markdown.ts';
import {
  clip,
  countOf,
  figure,
  largestThatFits,
  nameList,
  paragraphs,
  percent,
  quote,
  renderFooter,
  round,
} from './shared/format.ts';
import { encoderName, method, quotedRow, rowsInput, rowsOutput } from './shared/schemas.ts';
import { defineTool } from './shared/tool.ts';

/** The largest topics are shown with keywords and examples, and the rest by name while there is room. */
const MOST_IN_DETAIL = 12;

const output = rowsOutput.extend({
  topic_count: z.int(),
  topics: z
    .array(
      z.object({
        topic: z.int(),
        label: z.string(),
        size: z.int(),
        share: z.number().describe('Of the rows analysed.'),
        keywords: z.array(z.string()).optional(),
        examples: z.array(quotedRow).optional(),
      }),
    )
    .describe('Largest first, as many as fit.'),
  no_topic: z.int().describe('Rows close to no topic, whose topic is -1.'),
  topics_table: z.string().describe('A table of every topic, with its keywords and typical rows.'),
  encoder: z.string(),
});

type Result = z.output<typeof output>;

function render(result: Result): string {
  const { topics, topic_count: count } = result;
  const headline = ({ topic, label, size, share }: Result['topics'][number]): string =>
    `- Topic ${topic}, **${escapeMarkdown(label)}**: ${countOf(size, 'row')} (${percent(share)})`;
  const lines = topics.flatMap((topic) => [
    headline(topic),
    ...(topic.keywords?.length ? [`  - ${escapeMarkdown(topic.keywords.join(', '))}`] : []),
    ...(topic.examples ?? []).map((example) => `  - ${quote(example)}`),
  ]);
  const skipped = Object.values(result.skipped).reduce((sum, rows) => sum + rows, 0);
  const unlisted = result.rows - skipped - result.no_topic - topics.reduce((sum, { size }) => sum + size, 0);
  if (count > topics.length)
    lines.push(`- ${countOf(count - topics.length, 'smaller topic')}: ${countOf(unlisted, 'row')}`);
  if (result.no_topic > 0) lines.push(`- No topic (-1): ${countOf(result.no_topic, 'row')}`);
  const column = result.text_columns.length > 0 ? ` of ${nameList(result.text_columns)}` : '';
  return paragraphs(
    `Found ${countOf(count, 'topic')} in ${figure(result.rows)} ${result.rows === 1 ? 'row' : 'rows'}${column}.`,
    lines.join('\n'),
    renderFooter(result),
    count > 0 && `Every topic's keywords and typical rows: ${codeSpan(result.topics_table)}`,
  );
}

export const findTopics = defineTool({
  name: 'find_topics',
  description:
    'Find what a collection of texts is about. Gives labelled topics with counts, keywords and typical rows, and writes ' +
    'each row\'s topic. To split a topic, call it on its own output with where ["topic=3"].',
  examples: [
    'what do customers write about in tickets.csv?',
    'what are the main topics in reviews.xlsx?',
    'what is feedback.jsonl about?',
    'find 8 themes in the survey answers',
    'group these messages by subject',
    'cluster the issues',
    'what are people complaining about most?',
    'summarise the feedback',
    'what keeps coming up in the comments?',
    'split topic 3 into subtopics',
    'why do users contact us?',
  ],
  hints: {
    trigger:
      /\b(?:(?:sub-?)?topics|(?:sub-?)?themes|cluster\w*|topic model\w*|(?:split|divide|zoom in on|drill into|dig into) topic|break (?:up |down )?topic \d+(?! (?:down )?(?:by|per)))\b/,
    cues: {
      topics: [
        /\b(\d+) (?:\w+ )?(?:(?:sub-?)?(?:topics|themes)|groups|clusters|categories|buckets|parts)\b/,
        /\binto (\d+)\b/,
      ],
      min_size: [/\b(?:at least|no fewer than|no smaller than|min(?:imum)?[ _](?:topic )?size(?: of)?) (\d+)/],
    },
    quoted: ['texts'],
  },
  input: rowsInput.extend({
    topics: z.int().min(1).max(1000).optional().describe('Exactly this many topics. Default: chosen from the data.'),
    min_size: z.int().min(2).optional().describe('The fewest rows in a topic: larger gives fewer, broader topics.'),
    method,
    encoder: encoderName,
  }),
  output,
  async run(input, context) {
    const { selectRows } = await import('./shared/selection.ts');
    const { chooseEncoder, readProse } = await import('./shared/prose.ts');
    const { saveResult } = await import('../io/tables/write/save.ts');
    const model = await import('../nlp/topics/topics.ts');

    const selection = await selectRows(input, context);
    const { texts, skipped, languages } = await readProse(selection, { keepNonAnswers: input.method === 'classic' });
    const encoder = await context.loadEncoder(chooseEncoder(selection, languages, input.encoder));
    const { topics, assignments } = await model.findTopics(texts, {
      topics: input.topics,
      minSize: input.min_size,
      method: input.method,
      encoder,
      languages,
      progress: context.progress,
    });
    if (input.topics && input.min_size && input.method === 'best')
      selection.note('min_size has no effect when topics is set.');
    if (input.method === 'classic' && topics.length < (input.topics ?? 1)) {
      selection.note(
        'The classic method found no more dense groups than this. The default method suits small files, and gives any number of topics.',
      );
    }

    const analysed = assignments.filter(Boolean).length;
    const summary = await selection.annotate(
      'find_topics',
      [
        { role: 'topic', values: assignments.map((row) => row?.topic) },
        { role: 'topic_label', values: assignments.map((row) => row && (topics[row.topic]?.label ?? 'No topic')) },
        { role: 'topic_score', values: assignments.map((row) => row?.score && round(row.score, 3)) },
      ],
      skipped,
    );
    const topicsTable = await saveResult(
      {
        columns: ['topic', 'topic_label', 'size', 'share', 'keywords', 'typical_rows', 'typical_text'].map((name) => ({
          name,
        })),
        rows: topics.map(({ topic, label, size, keywords, typicalRows }) => [
          ...[topic, label, size, round(size / analysed), keywords.join(', ')].map(String),
          typicalRows.map((row) => Object.values(selection.reference(row)).reverse().join(':')).join(', '),
          selection.quote(typicalRows[0], 500, texts[typicalRows[0]]).text,
        ]),
        notes: [],
      },
      selection.source.stem,
      'topic-list',
    );

    const examples = topics.length > MOST_IN_DETAIL ? 1 : 2;
    return largestThatFits(
      topics.length,
      (shown): Result => ({
        topic_count: topics.length,
        topics: topics.slice(0, shown).map(({ topic, label, size, keywords, typicalRows }, rank) => ({
          topic,
          label,
          size,
          share: round(size / analysed),
          ...(rank < MOST_IN_DETAIL && {
            keywords: keywords.slice(0, 6),
            examples: typicalRows.slice(0, examples).map((row) => selection.quote(row, 130, texts[row])),
          }),
        })),
        no_topic: assignments.filter((row) => row?.topic === -1).length,
        ...summary,
        topics_table: topicsTable,
        encoder: clip(encoder.name, 200),
      }),
      render,
    );
  },
  render,
});
