// The comparisons in full: every topic and every group.

import type { Cell, Comparison, Finding } from '../../facts.ts';
import { cellsOf } from '../content/chart-choices.ts';
import { statementOf, titleOf } from '../content/comparisons.ts';
import { COLOURS } from '../palette.ts';
import { capitalised } from '../wording.ts';
import {
  type Column,
  count,
  decimal,
  FIGURE,
  general,
  listSheet,
  type Row,
  type Sheet,
  share,
  text,
  title,
  withHeader,
  yesOrNo,
} from './cells.ts';

const BEYOND_CHANCE = { fontWeight: 'bold', backgroundColor: '#d9e8f3' } as const;
const aside = (words: string): Row => [text(words, { textColor: COLOURS.muted, wrap: false })];

function shareTable(noun: string, cells: readonly Cell[]): Row[] {
  const sizes = new Map(cells.map(({ group, groupRows }) => [group, groupRows]));
  const byLabel = new Map<string, Map<string, Cell>>();
  for (const cell of cells) byLabel.set(cell.label, (byLabel.get(cell.label) ?? new Map()).set(cell.group, cell));
  const shareOf = (cell: Cell | undefined): Row[number] => {
    const value = cell?.groupRows ? share(cell.share) : null;
    return value && cell?.isBeyondChance ? { ...value, ...BEYOND_CHANCE } : value;
  };
  const groups = [...sizes.keys()];
  return [
    aside(
      `Share of each column’s rows.${cells.some((cell) => cell.isBeyondChance) ? ' A shaded one is beyond chance.' : ''}`,
    ),
    ...withHeader(
      [noun, ...groups],
      [
        [text('Rows', { fontStyle: 'italic' }), ...[...sizes.values()].map(count)],
        ...[...byLabel].map(([label, row]) => [text(label), ...groups.map((group) => shareOf(row.get(group)))]),
      ],
    ),
  ];
}

const meansTable = (noun: string, { effects, tooSmall }: Extract<Comparison, { kind: 'number' }>): Row[] =>
  withHeader(
    [noun, 'Rows', 'Mean with', 'Mean without', 'Beyond chance'],
    effects.map((each) => [
      text(each.label),
      count(each.count),
      decimal(each.meanWith),
      decimal(each.meanWithout),
      tooSmall.some(({ group }) => group === each.label) ? text('too few rows', FIGURE) : yesOrNo(each.isBeyondChance),
    ]),
  );

function crossTables(comparisons: readonly Comparison[]): Sheet[] {
  const rows = comparisons.flatMap((comparison) => {
    const noun = comparison.of === 'topics' ? 'Topic' : 'Sentiment';
    const isNumber = comparison.kind === 'number';
    if ((isNumber ? comparison.effects : comparison.cells).length === 0) return [];
    return [
      title(titleOf(comparison)),
      ...(isNumber ? meansTable(noun, comparison) : shareTable(noun, cellsOf(comparison))),
      [],
    ];
  });
  if (rows.length === 0) return [];
  const columns = rows.reduce((most, { length }) => Math.max(most, length), 0);
  return [
    { name: 'Cross-tables', widths: [44, ...Array(columns - 1).fill(16)], rows, frozen: { rows: 0, columns: 1 } },
  ];
}

const CELL_COLUMNS: Column<Cell & { comparison: Comparison }>[] = [
  { name: 'Comparison', width: 30, cell: ({ comparison }) => text(titleOf(comparison)) },
  { name: 'Topic or sentiment', width: 36, cell: ({ label }) => text(label) },
  { name: 'Group', width: 24, cell: ({ group }) => text(group) },
  { name: 'Mentions', width: 12, cell: (cell) => count(cell.count) },
  { name: 'Rows in group', width: 12, cell: ({ groupRows }) => count(groupRows) },
  { name: 'Share', width: 12, cell: (cell) => share(cell.share) },
  { name: '95% low', width: 12, cell: ({ low }) => share(low) },
  { name: '95% high', width: 12, cell: ({ high }) => share(high) },
  // Over time, it is a trend that is tested, and not each period.
  {
    name: 'Beyond chance',
    width: 12,
    cell: (cell) => (cell.comparison.kind === 'date' ? null : yesOrNo(cell.isBeyondChance)),
  },
];

const FINDING_COLUMNS: Column<Finding & { comparison: Comparison }>[] = [
  { name: 'Comparison', width: 28, cell: ({ comparison }) => text(titleOf(comparison)) },
  { name: 'Finding', width: 70, cell: (finding) => text(statementOf(finding.comparison, finding)) },
  { name: 'Kind', width: 9, cell: ({ kind }) => text(capitalised(kind)) },
  { name: 'Mentions', width: 12, cell: (finding) => count(finding.count) },
  { name: 'Share', width: 10, cell: (finding) => share(finding.share) },
  { name: 'p', width: 15, cell: ({ p }) => general(p) },
];

export function comparisonSheets(comparisons: readonly Comparison[]): Sheet[] {
  const findings = comparisons.flatMap((comparison) => comparison.findings.map((each) => ({ ...each, comparison })));
  const cells = comparisons.flatMap((comparison) =>
    comparison.kind === 'number'
      ? []
      : cellsOf(comparison)
          .filter(({ groupRows }) => groupRows > 0)
          .map((each) => ({ ...each, comparison })),
  );
  return [
    ...listSheet('Findings', FINDING_COLUMNS, findings),
    ...crossTables(comparisons),
    ...listSheet('Counts and intervals', CELL_COLUMNS, cells),
  ];
}
