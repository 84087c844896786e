import { codeSpan, countOf, escapeMarkdown } from '../../io/markdown.ts';
import { nameList, paragraphs, percent, quote, renderFooter } from '../shared/format.ts';
import type { Result } from './definition.ts';

const sized = ({ label, size, share }: Pick<Result['topics'][number], 'label' | 'size' | 'share'>): string =>
  `**${escapeMarkdown(label)}**: ${countOf(size, 'row')} (${percent(share)})`;

function renderChanges({ changes, change_count = 0 }: Result): string | undefined {
  if (!changes) return undefined;
  if (change_count === 0) return 'Since the earlier run, no topic is new, and none grew or shrank beyond chance.';
  const lines = changes.map((each) => {
    const before =
      each.change === 'new' ? '' : `, from ${countOf(each.earlier_size, 'row')} (${percent(each.earlier_share)})`;
    return `- ${{ new: 'New', grew: 'Grew', shrank: 'Shrank' }[each.change]}: topic ${each.topic}, ${sized(each)}${before}`;
  });
  if (change_count > changes.length)
    lines.push(`- ${countOf(change_count - changes.length, 'more change')}, in the table of topics`);
  return `Since the earlier run:\n\n${lines.join('\n')}`;
}

export function render(result: Result): string {
  const { topics, themes, topic_count: count } = result;
  const lines = topics.flatMap((topic) => [
    `- Topic ${topic.topic}, ${sized(topic)}`,
    ...(topic.keywords?.length ? [`  - ${escapeMarkdown(topic.keywords.join(', '))}`] : []),
    ...(topic.examples ?? []).map((example) => `  - ${quote(example)}`),
  ]);
  const skipped = Object.values(result.skipped).reduce((sum, rows) => sum + rows, 0);
  const unlisted = result.rows - skipped - result.no_topic - topics.reduce((sum, { size }) => sum + size, 0);
  if (count > topics.length)
    lines.push(`- ${countOf(count - topics.length, 'smaller topic')}: ${countOf(unlisted, 'row')}`);
  const themeLines = themes?.map(
    (theme) => `- Theme ${theme.theme}, ${sized(theme)} in ${countOf(theme.topic_count, 'topic')}`,
  );
  if (result.no_topic > 0) (themeLines ?? lines).push(`- No topic (-1): ${countOf(result.no_topic, 'row')}`);
  const column = result.text_columns.length > 0 ? ` of ${nameList(result.text_columns)}` : '';
  return paragraphs(
    `Found ${countOf(count, 'topic')}${themes ? ` under ${countOf(themes.length, 'theme')}` : ''} in ${countOf(result.rows, 'row')}${column}.`,
    themeLines?.join('\n'),
    renderChanges(result),
    (themes || result.changes) && 'The largest topics:',
    lines.join('\n'),
    renderFooter(result),
    count > 0 && `Every topic's keywords and typical rows: ${codeSpan(result.topics_table)}`,
    result.map && `Map: ${codeSpan(result.map)}`,
  );
}
