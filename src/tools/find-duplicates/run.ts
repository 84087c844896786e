import { membersByLabel, toLabels } from '../../ml/labels.ts';
import { round } from '../../ml/round.ts';
import type { Link } from '../../nlp/duplicates/duplicates.ts';
import { findDuplicates, THRESHOLD } from '../../nlp/duplicates/duplicates.ts';
import { clip, largestThatFits } from '../shared/format.ts';
import { cosineNote } from '../shared/pairs.ts';
import { readProse } from '../shared/prose.ts';
import { selectRows } from '../shared/selection.ts';
import type { ToolContext } from '../shared/tool.ts';
import { lookUp } from './against.ts';
import type { Input, MatchedRow, NamedRow, Result } from './definition.ts';
import { render } from './render.ts';
import { linkColumns, nameRows, prepareComparing } from './rows.ts';

export { render };

const MOST_SHOWN = { groups: 8, members: 2, pairs: 5 };

/** Largest first. Within a group, the least sure members come first, since they are the ones worth a look. */
function groupsOf(duplicates: readonly Link[]): Link[][] {
  return membersByLabel(toLabels(duplicates.map(({ other }) => other)))
    .sort((a, b) => b.length - a.length)
    .map((members) => members.map((member) => duplicates[member]).sort((a, b) => a.probability - b.probability));
}

/** A row has room for one pair, so a second is written on its other row. */
function oneToARow(pairs: readonly Link[]): Link[] {
  const taken = new Set<number>();
  return pairs.map((pair) => {
    const link = taken.has(pair.row) ? { ...pair, row: pair.other, other: pair.row } : pair;
    taken.add(link.row);
    return link;
  });
}

export async function run(given: Input, context: ToolContext): Promise<Result> {
  const input = { ...given, threshold: given.threshold ?? (given.against ? THRESHOLD.lookUp : THRESHOLD.merge) };
  if (input.against) return lookUp(input, input.against, context);
  const selection = await selectRows(input, context);
  const { rows, languages } = await readProse(selection, { keepCode: true });
  const names = nameRows(rows, input);
  const comparing = await prepareComparing(selection, languages, input, context);
  const { duplicates, nearMisses, borderline, exact, usedCosine } = await findDuplicates(
    comparing.toRows(rows),
    names.order,
    comparing,
  );
  if (usedCosine) selection.note(cosineNote(comparing.encoder.name));
  const summary = await rows.annotate(
    linkColumns(rows, { duplicates, nearMisses, borderline: oneToARow(borderline) }, names),
  );

  const groups = groupsOf(duplicates);
  const member = ({ row, probability }: Link): MatchedRow => ({
    ...names.quote(row),
    probability: round(probability, 3),
  });
  const pair = ({ row, other }: Link): Record<'row' | 'other', NamedRow> => ({
    row: names.quote(row),
    other: names.quote(other),
  });
  const build = (shown: number, pairs = Math.min(shown, MOST_SHOWN.pairs)): Result => ({
    duplicates: duplicates.length,
    exact_duplicates: exact,
    group_count: groups.length,
    groups: groups.slice(0, shown).map((links) => ({
      size: links.length + 1,
      kept: names.quote(links[0].other),
      duplicates: links.slice(0, MOST_SHOWN.members).map(member),
    })),
    near_miss_count: nearMisses.length,
    near_misses: nearMisses.slice(0, pairs).map((link) => ({ ...pair(link), reason: link.reason ?? '' })),
    borderline_count: borderline.length,
    borderline: borderline.slice(0, pairs).map((link) => ({
      ...pair(link),
      // Rounded down, so that a pair just short of the threshold does not seem to reach it.
      probability: Math.floor(100 * link.probability) / 100,
      ...(link.probability >= input.threshold && { reason: 'other rows in their groups do not match' }),
    })),
    threshold: input.threshold,
    ...summary,
    encoder: clip(comparing.encoder.name, 200),
  });
  return largestThatFits(MOST_SHOWN.groups, build, render);
}
