import { codeSpan, countOf, escapeMarkdown, figure } from '../../io/markdown.ts';
import { nameList, paragraphs, percent, quote, renderFooter, rowsRead } from '../shared/format.ts';
import type { Result } from './definition.ts';

type Topic = Result['topics'][number];

const counted = ({ label, mentions, mention_share }: Pick<Topic, 'label' | 'mentions' | 'mention_share'>): string =>
  `**${escapeMarkdown(label)}**: ${countOf(mentions, 'mention')} (${percent(mention_share)})`;

function renderChanges({ changes, change_count = 0 }: Result): string | undefined {
  if (!changes) return undefined;
  if (change_count === 0) return 'Since the earlier run, no topic is new, and none grew or shrank beyond chance.';
  const lines = changes.map((each) => {
    const before =
      each.change === 'new' ? '' : `, from ${figure(each.earlier_mentions)} (${percent(each.earlier_mention_share)})`;
    return `- ${{ new: 'New', grew: 'Grew', shrank: 'Shrank' }[each.change]}: topic ${each.topic}, ${counted(each)}${before}`;
  });
  if (change_count > changes.length)
    lines.push(`- ${countOf(change_count - changes.length, 'more change')}, in the table of topics`);
  return `Since the earlier run:\n\n${lines.join('\n')}`;
}

const topicLines = (topic: Topic): string[] => [
  `- Topic ${topic.topic}, ${counted(topic)}${topic.theme === undefined ? '' : `, in theme ${topic.theme}`}`,
  ...(topic.keywords?.length ? [`  - ${escapeMarkdown(topic.keywords.join(', '))}`] : []),
  ...(topic.examples ?? []).map((example) => `  - ${quote(example)}`),
];

function renderSplit({ split, topics, topic_count, rows }: Result): string | undefined {
  if (!split) return undefined;
  return paragraphs(
    `Split topic ${split.topic}, **${escapeMarkdown(split.label)}**, into ${countOf(split.parts.length, 'topic')}:`,
    topics
      .filter(({ topic }) => split.parts.includes(topic))
      .flatMap(topicLines)
      .join('\n'),
    `The other topics are unchanged. The table has all ${countOf(rows, 'row')}, and now ${countOf(topic_count, 'topic')}.`,
  );
}

function renderTopics(result: Result): string {
  const { topics, themes, topic_count: count } = result;
  const lines = topics.flatMap(topicLines);
  if (count > topics.length) lines.push(`- ${countOf(count - topics.length, 'smaller topic')}, in the table of topics`);
  const column = result.text_columns.length > 0 ? ` of ${nameList(result.text_columns)}` : '';
  const coverage =
    `${percent(result.coverage)} of the ${figure(rowsRead(result))} rows that were read have a topic, and ${figure(result.no_topic)} fit none (topic -1). ` +
    'A mention is a row that raises a topic. A row can raise several, so shares can add up to more than 100%.';
  return paragraphs(
    `Found ${countOf(count, 'topic')}${themes ? ` under ${countOf(themes.length, 'theme')}` : ''} in ${countOf(result.rows, 'row')}${column}.`,
    result.no_topic + count > 0 && coverage,
    themes
      ?.map((theme) => `- Theme ${theme.theme}, ${counted(theme)} in ${countOf(theme.topic_count, 'topic')}`)
      .join('\n'),
    renderChanges(result),
    (themes || result.changes) && 'The most mentioned topics:',
    lines.join('\n'),
  );
}

export function render(result: Result): string {
  return paragraphs(
    renderSplit(result) ?? renderTopics(result),
    renderFooter(result),
    result.topic_count > 0 && `Every topic, as a codebook to edit and reuse: ${codeSpan(result.topics_table)}`,
    result.map && `Map: ${codeSpan(result.map)}`,
  );
}
