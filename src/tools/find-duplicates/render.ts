import { countOf, escapeMarkdown, figure } from '../../io/markdown.ts';
import { BORDERLINE } from '../../nlp/duplicates/duplicates.ts';
import { nameList, paragraphs, quote, renderFooter, section } from '../shared/format.ts';
import type { MatchedRow, NamedRow, Result } from './definition.ts';

/** A bare number would pass for a count. */
const idOf = (id: string): string => `${/^\d+$/.test(id) ? 'id ' : ''}${escapeMarkdown(id)} `;
const name = (row: NamedRow): string => `${row.id ? idOf(row.id) : ''}${quote(row)}`;
const matchLine = (row: MatchedRow): string =>
  `  - ${row.probability.toFixed(2)}: ${name(row)}${row.near_miss ? `; a near miss, ${escapeMarkdown(row.near_miss)}` : ''}`;

function renderMatches({ rows, duplicates, threshold, matches = [] }: Result): (string | false)[] {
  function verdict(isDuplicate: boolean, closest: readonly MatchedRow[]): string {
    if (isDuplicate) return '**likely reported before**';
    if (closest.some(({ probability, near_miss }) => !near_miss && probability >= BORDERLINE * threshold))
      return '**possibly reported before**';
    return closest[0]?.near_miss ? '**no likely duplicate, but a near miss**' : '**no likely duplicate**';
  }
  return [
    rows !== 1 && `Found a likely duplicate in the other file for ${figure(duplicates)} of ${countOf(rows, 'row')}.`,
    matches
      .flatMap(({ row, is_duplicate, closest }) => [
        `- ${name(row)}: ${verdict(is_duplicate, closest)}.${closest.length > 0 ? ' Closest:' : ''}`,
        ...closest.map(matchLine),
      ])
      .join('\n'),
  ];
}

function renderGroups(result: Result): (string | false)[] {
  const { duplicates, groups = [], near_misses: misses = [], borderline = [] } = result;
  const among = `${countOf(result.rows, 'row')}${result.text_columns.length > 0 ? ` of ${nameList(result.text_columns)}` : ''}`;
  return [
    duplicates === 0
      ? `Found no duplicates in ${among}${borderline.length > 0 ? ', but some pairs come close' : ''}.`
      : `Found **${countOf(duplicates, 'duplicate')}** (${figure(result.exact_duplicates ?? 0)} exact) in ${countOf(result.group_count ?? 0, 'group')}, among ${among}.`,
    section(
      'Largest groups:',
      groups.flatMap((group) => [
        `- ${figure(group.size)} rows, keeping ${name(group.kept)}`,
        ...group.duplicates.map(matchLine),
      ]),
    ),
    section(
      `Near misses, not merged (${figure(result.near_miss_count)}):`,
      misses.map(({ row, other, reason }) => `- ${name(row)} and ${name(other)}; ${escapeMarkdown(reason)}`),
    ),
    section(
      `Borderline, not merged at threshold ${result.threshold} (${countOf(result.borderline_count ?? 0, 'pair')}):`,
      borderline.map(
        ({ row, other, probability, reason }) =>
          `- ${probability.toFixed(2)}: ${name(row)} and ${name(other)}${reason ? `; ${reason}` : ''}`,
      ),
    ),
    (result.near_miss_count > misses.length || (result.borderline_count ?? 0) > borderline.length) &&
      'The table has more, under `near_miss_of` and `borderline_with`.',
  ];
}

export function render(result: Result): string {
  return paragraphs(...(result.matches ? renderMatches(result) : renderGroups(result)), renderFooter(result));
}
