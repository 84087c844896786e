import { countOf, escapeMarkdown, figure, markdownTable } from '../../io/markdown.ts';
import { nameList, paragraphs, percent, renderFooter } from '../shared/format.ts';
import type { GroupCount, Result } from './definition.ts';

/** Two places, unless the number is so small that it needs more. */
const briefly = (mean: number): number => Number(Math.abs(mean) < 1 ? mean.toPrecision(3) : mean.toFixed(2));

function renderPage({ page = [], rows, offset, among = [], minor_columns = [] }: Result): string {
  const shares = among.map(
    (base) =>
      `${percent(rows / base.rows)} of ${base.where.length > 0 ? `the ${figure(base.rows)} where ${escapeMarkdown(base.where.join(' and '))}` : `the table's ${figure(base.rows)}`}`,
  );
  if (page.length === 0) return `${countOf(rows, 'row')} selected${offset > 0 ? `, none past offset ${offset}` : ''}.`;
  const names = Object.keys(page[0]).filter((name) => !minor_columns.includes(name));
  return paragraphs(
    `${countOf(rows, 'row')} selected${page.length < rows ? `; these are ${figure(offset + 1)} to ${figure(offset + page.length)}` : ''}.${shares.length > 0 ? ` That is ${shares.join(', and ')}.` : ''}`,
    markdownTable(
      names,
      page.map((row) => names.map((name) => row[name])),
    ),
  );
}

function renderSummary(result: Result): string {
  const { group_by: names = [], groups = [], totals = [], answered = 0, blank = 0, mean_column: meanColumn } = result;
  if (names.length === 0) {
    return `The mean of ${nameList([meanColumn ?? ''])} over ${countOf(result.rows, 'row')} is ${result.mean === undefined ? 'undefined: it has no numbers' : briefly(result.mean)}.`;
  }
  const cell = ({ count, share, mean }: GroupCount): string =>
    `${figure(count)} (${percent(share)})${mean === undefined ? '' : `, mean ${briefly(mean)}`}`;
  const means = (mean: number | undefined): (number | null)[] =>
    meanColumn ? [mean === undefined ? null : briefly(mean)] : [];
  const hasRates = groups.some(({ out_of }) => out_of);
  const rates = (count: number, outOf?: number): string[] =>
    hasRates ? [outOf ? `${percent(count / outOf)} of ${figure(outOf)}` : ''] : [];
  const table = markdownTable(
    [
      names[0],
      ...totals.map(({ value, label }) => (label ? `${value}: ${label}` : value)),
      totals.length > 0 ? 'Total' : 'count',
      'share',
      ...(hasRates ? ['of all in the group'] : []),
      ...(meanColumn ? [`mean ${meanColumn}`] : []),
    ],
    [
      ...groups.map(({ value, label, cells = [], count, share, mean, out_of }) => [
        label ? `${value}: ${label}` : value,
        ...cells.map(cell),
        figure(count),
        percent(share),
        ...rates(count, out_of),
        ...means(mean),
      ]),
      ['Total answered', ...totals.map(cell), figure(answered), '', ...rates(answered), ...means(result.mean)],
    ],
  );
  return paragraphs(
    `${countOf(result.rows, 'row')} by ${names.map((name) => nameList([name])).join(' and ')}: ${countOf(result.group_count ?? 0, 'group')}. ` +
      `Shares are of the ${figure(answered)} that answered${totals.length > 0 ? `, and a cell's is of its ${result.share_of === names[0] ? 'line' : 'column'}` : ''}; ${figure(blank)} blank.`,
    table,
  );
}

export const render = (result: Result): string =>
  paragraphs(
    result.groups ? renderSummary(result) : renderPage(result),
    result.next_offset !== undefined && `For more, set offset to ${result.next_offset}.`,
    renderFooter(result, result.groups ? 'The whole summary' : 'All the selected rows'),
  );
