// The mean of a number with each topic, beside its mean without.
import { figure } from '../../../io/markdown.ts';
import type { Comparison, Finding } from '../../facts.ts';
import { type Block, type Chart, figureTable } from '../blocks.ts';
import { COLOURS } from '../palette.ts';
import { capitalised, mean } from '../wording.ts';
import { distinct, leftOut, partOf, shownLabel } from './chart-choices.ts';

const MOST_MEANS = 12;

export function meansChart(comparison: Extract<Comparison, { kind: 'number' }>, findings: readonly Finding[]): Block[] {
  const { by, of, effects, tooSmall } = comparison;
  const large = effects.filter(({ label }) => !tooSmall.some(({ group }) => group === label));
  if (large.length === 0) return [];
  const bySize = large.toSorted((a, b) => b.count - a.count);
  const chosen = distinct([...findings, ...bySize].map(({ label }) => label)).slice(0, MOST_MEANS);
  const rows = large
    .filter(({ label }) => chosen.includes(label))
    .map((effect) => ({ ...effect, label: shownLabel(comparison, effect.label) }))
    .sort((a, b) => b.meanWith - a.meanWith);
  const noun = of === 'topics' ? 'topic' : 'sentiment';
  const chart: Chart = {
    type: 'chart',
    title: `Mean of “${by}” in the rows with and without each ${noun}`,
    legend: [
      { name: 'With it, beyond chance', colour: COLOURS.accent, isUsed: rows.some((row) => row.isBeyondChance) },
      { name: 'With it, within chance', colour: COLOURS.neutral, isUsed: rows.some((row) => !row.isBeyondChance) },
      { name: 'Without it', colour: COLOURS.paper, isUsed: true },
    ].filter(({ isUsed }) => isUsed),
    plot: { kind: 'means', rows },
    table: figureTable(
      [capitalised(noun), 'Rows', 'Mean with', 'Mean without', 'Beyond chance'],
      rows.map((row) => [
        row.label,
        figure(row.count),
        mean(row.meanWith),
        mean(row.meanWithout),
        row.isBeyondChance ? 'yes' : 'no',
      ]),
    ),
  };
  return [chart, ...leftOut(partOf(rows.length, effects.length, of === 'topics' ? of : 'sentiments'))];
}
