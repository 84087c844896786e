import { z } from 'zod';
import { markdownTable } from '../../io/markdown.ts';
import type { ReadRowsResult } from '../read-rows.ts';
import { countOf, figure, nameList, paragraphs, percent } from '../shared/format.ts';

const tally = z.object({ value: z.string(), count: z.int(), share: z.number(), mean: z.number().optional() });

export const summaryOutput = {
  group_by: z.array(z.string()).optional(),
  group_count: z.int().optional(),
  groups: z
    .array(tally.extend({ label: z.string().optional(), cells: z.array(tally).optional() }))
    .optional()
    .describe("Shares are of the rows that answered; a cell's is of its group."),
  totals: z.array(tally).optional().describe("A cross-table's column totals."),
  answered: z.int().optional(),
  blank: z.int().optional().describe('Rows with no answer in a grouped column.'),
  mean_column: z.string().optional(),
  mean: z.number().optional(),
};

export function renderSummary(result: ReadRowsResult): string {
  const { group_by: names = [], groups = [], totals = [], answered = 0, blank = 0, mean_column: meanColumn } = result;
  if (names.length === 0) {
    return `The mean of ${nameList([meanColumn ?? ''])} over ${countOf(result.rows, 'row')} is ${result.mean ?? 'undefined: it has no numbers'}.`;
  }
  const cell = ({ count, share, mean }: z.output<typeof tally>): string =>
    `${figure(count)} (${percent(share)})${mean === undefined ? '' : `, mean ${mean}`}`;
  const means = (mean: number | undefined): (number | null)[] => (meanColumn ? [mean ?? null] : []);
  const table = markdownTable(
    [
      names[0],
      ...totals.map(({ value }) => value),
      totals.length > 0 ? 'Total' : 'count',
      'share',
      ...(meanColumn ? [`mean ${meanColumn}`] : []),
    ],
    [
      ...groups.map(({ value, label, cells = [], count, share, mean }) => [
        label ? `${value}: ${label}` : value,
        ...cells.map(cell),
        figure(count),
        percent(share),
        ...means(mean),
      ]),
      ['Total answered', ...totals.map(cell), figure(answered), '', ...means(result.mean)],
    ],
  );
  return paragraphs(
    `${countOf(result.rows, 'row')} by ${names.map((name) => nameList([name])).join(' and ')}: ${countOf(result.group_count ?? 0, 'group')}. ` +
      `Shares are of the ${figure(answered)} that answered${totals.length > 0 ? ", and a cell's is of its line" : ''}; ${figure(blank)} blank.`,
    table,
  );
}
