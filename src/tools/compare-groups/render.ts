import { codeSpan, countOf, escapeMarkdown, figure, markdownTable } from '../../io/markdown.ts';
import { nameList, paragraphs, percent, renderFooter } from '../shared/format.ts';
import { type Finding, MENTIONS, type Result, SMALLEST_GROUP } from './definition.ts';

function listed(groups: Result['groups'], count: number): string {
  const names = groups.map(({ group, rows }) => `${escapeMarkdown(group)} (${figure(rows)})`).join(', ');
  return count > groups.length ? `${names}, and ${figure(count - groups.length)} more` : names;
}

function renderFinding({ statement, count, interval, kind }: Finding): string {
  const isMean = kind === 'higher' || kind === 'lower';
  const detail = isMean ? '' : ` (${countOf(count, 'row')}; 95% interval ${interval.map(percent).join(' to ')})`;
  return `- ${escapeMarkdown(statement)}${detail}.`;
}

function renderScope(result: Result): string {
  const { by_kind: kind, compared, groups, group_count } = result;
  const labels = `${countOf(result.label_count, 'label')} of ${nameList([result.of])}`;
  const opening = `Compared ${result.of === MENTIONS ? 'how often the subject is raised' : labels} by ${nameList([result.by])}, in ${countOf(compared, 'row')}`;
  if (kind === 'number')
    return `${opening}, where it averages ${result.mean?.toFixed(2)} and runs from ${result.range?.join(' to ')}. If some of those are codes, such as for "don't know", leave them out with where.`;
  if (kind === 'date')
    return `${opening}, over ${countOf(group_count, result.period ?? 'period')}. Shares are of each period's own rows.`;
  return group_count > 0 ? `${opening}: ${listed(groups, group_count)}.` : `${opening}.`;
}

function renderVerdict({ by_kind: kind, group_count, finding_count }: Result): string {
  if (kind === 'category' && group_count < 2)
    return `Fewer than two groups have ${SMALLEST_GROUP} rows, so **nothing could be compared**.`;
  if (finding_count === 0)
    return 'No difference is beyond chance. That does not show that there is none: more rows might find one.';
  return `${countOf(finding_count, 'finding')} beyond chance, at a false discovery rate of 5%, largest first:`;
}

export function render(result: Result): string {
  const { findings, finding_count: count, overview, too_small, too_small_count } = result;
  const lines = findings.map(renderFinding);
  if (count > findings.length) lines.push(`- ${countOf(count - findings.length, 'smaller finding')}`);
  return paragraphs(
    renderScope(result),
    renderVerdict(result),
    lines.join('\n'),
    result.by_kind === 'number' &&
      count > 0 &&
      'These are associations, not causes: mending a topic need not move the mean.',
    overview && paragraphs('The main figures:', markdownTable(overview.columns, overview.rows)),
    too_small_count > 0 && `Too small to compare: ${listed(too_small, too_small_count)}.`,
    renderFooter(result, 'Every label in every group'),
    result.topics_output && `The table had no topics, so they were found first: ${codeSpan(result.topics_output)}`,
  );
}
