// The figures behind a verdict, for the commonest labels. "No difference" is not enough to take to a meeting.
import { roundPercent } from '../../io/markdown.ts';
import { Tally } from '../../ml/tally.ts';
import { clip } from '../shared/format.ts';
import type { Comparison, MeanRecord, ShareRecord } from './comparisons.ts';
import type { Result } from './definition.ts';

const MOST = { labels: 8, labelsAcross: 5, categories: 6, down: 12, characters: 40 };

type Overview = Result['overview'];

const short = (name: string): string => clip(name, MOST.characters);

function commonest(records: Readonly<Comparison['records']>): string[] {
  const counts = new Tally<string>();
  for (const { label, count } of records) counts.add(label, count);
  return counts.ranked().slice(0, MOST.labels);
}

function ofMeans(records: readonly MeanRecord[]): Overview {
  return {
    columns: ['Label', 'Rows', 'Their mean', 'Mean of the rest'],
    rows: commonest(records).flatMap((name) =>
      records
        .filter(({ label }) => label === name)
        .map((each) => [short(name), String(each.count), each.mean_with.toFixed(2), each.mean_without.toFixed(2)]),
    ),
  };
}

/** Few labels go across the table, and many down it. Periods always go down. */
function ofShares(records: readonly ShareRecord[], { groups, period }: Comparison): Overview {
  const cell = (name: string, group: string): string => {
    const { count = 0, share = 0 } = records.find((each) => each.label === name && each.group === group) ?? {};
    return `${count} (${roundPercent(share)})`;
  };
  const labels = commonest(records);
  if (period || labels.length <= MOST.labelsAcross) {
    const across = labels.slice(0, MOST.labelsAcross);
    const down = period ? groups.slice(-MOST.down) : groups.slice(0, MOST.down);
    return {
      columns: [period ? 'Period' : 'Group', 'Rows', ...across.map(short)],
      rows: down.map(({ group, rows }) => [short(group), String(rows), ...across.map((name) => cell(name, group))]),
    };
  }
  const across = groups.slice(0, MOST.categories).map(({ group }) => group);
  return {
    columns: ['Label', ...across.map(short)],
    rows: labels.map((name) => [short(name), ...across.map((group) => cell(name, group))]),
  };
}

export function overviewOf(comparison: Comparison): Overview {
  const means = comparison.records.filter((record) => 'mean_with' in record);
  const shares = comparison.records.filter((record) => 'share' in record);
  // A finding about a mean gives its own figures.
  if (means.length > 0) return comparison.findings.length > 0 ? undefined : ofMeans(means);
  return shares.length > 0 ? ofShares(shares, comparison) : undefined;
}
