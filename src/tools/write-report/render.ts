import { codeSpan, countOf, escapeMarkdown } from '../../io/markdown.ts';
import { nameList, paragraphs, percent, renderFooter, section } from '../shared/format.ts';
import { renderSpending } from '../shared/prompting.ts';
import type { Result } from './definition.ts';

export function render(result: Result): string {
  const { output, rows, topic_count, coverage, by, summary, topics_output } = result;
  return paragraphs(
    `Wrote the report: ${codeSpan(output)}`,
    `It covers ${countOf(rows, 'row')} of ${nameList(result.text_columns)}, with ${countOf(topic_count, 'topic')} in ${percent(coverage)} of the rows analysed. ` +
      (by.length > 0
        ? `It compares them by ${by.map((name) => nameList([name])).join(', ')}.`
        : 'It compares no groups.'),
    section(
      'Its summary:',
      summary.map((line) => `- ${escapeMarkdown(line)}`),
    ),
    renderSpending(result),
    renderFooter({ ...result, output: topics_output }, 'The rows with their topics and sentiment'),
  );
}
