import { z } from 'zod';
import { escapeMarkdown } from '../../io/markdown.ts';
import { countOf, figure, nameList, paragraphs, quote, renderFooter } from '../shared/format.ts';
import { quotedRow, rowsOutput } from '../shared/schemas.ts';

const namedRow = quotedRow.extend({ id: z.string().optional() });
const matchedRow = namedRow.extend({ probability: z.number(), near_miss: z.string().optional() });

export const output = rowsOutput.extend({
  duplicates: z.int().describe('Rows that repeat a kept row, or a row of against.'),
  exact_duplicates: z.int().optional(),
  group_count: z.int().optional(),
  groups: z
    .array(z.object({ size: z.int(), kept: namedRow, duplicates: z.array(matchedRow) }))
    .optional()
    .describe('The largest.'),
  near_miss_count: z.int(),
  near_misses: z.array(z.object({ row: namedRow, other: namedRow, reason: z.string() })).optional(),
  borderline_count: z.int().optional(),
  borderline: z
    .array(z.object({ row: namedRow, other: namedRow, probability: z.number() }))
    .optional()
    .describe('Not merged.'),
  matches: z
    .array(z.object({ row: namedRow, is_duplicate: z.boolean(), closest: z.array(matchedRow) }))
    .optional()
    .describe('With against: the closest rows there.'),
  threshold: z.number(),
  encoder: z.string(),
});

export type Result = z.output<typeof output>;
export type NamedRow = z.output<typeof namedRow>;
type MatchedRow = z.output<typeof matchedRow>;

const name = (row: NamedRow): string => `${row.id ? `${escapeMarkdown(row.id)} ` : ''}${quote(row)}`;
const matchLine = (row: MatchedRow): string =>
  `  - ${row.probability.toFixed(2)}: ${name(row)}${row.near_miss ? `; a near miss, ${escapeMarkdown(row.near_miss)}` : ''}`;
const section = (title: string, lines: string[]): string | false => lines.length > 0 && [title, ...lines].join('\n');

function renderMatches({ rows, duplicates, matches = [] }: Result): (string | false)[] {
  const verdict = (isDuplicate: boolean): string =>
    isDuplicate ? '**likely reported before**' : '**no likely duplicate**';
  return [
    `${figure(duplicates)} of ${countOf(rows, 'row')} ${duplicates === 1 ? 'has' : 'have'} a likely duplicate in the other file.`,
    matches
      .flatMap(({ row, is_duplicate, closest }) => [
        `- ${name(row)}: ${verdict(is_duplicate)}.${closest.length > 0 ? ' Closest:' : ''}`,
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
      ? `Found no duplicates in ${among}.`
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
      `Borderline, not merged at threshold ${result.threshold} (${figure(result.borderline_count ?? 0)}):`,
      borderline.map(({ row, other, probability }) => `- ${probability.toFixed(2)}: ${name(row)} and ${name(other)}`),
    ),
  ];
}

export function render(result: Result): string {
  return paragraphs(...(result.matches ? renderMatches(result) : renderGroups(result)), renderFooter(result));
}
