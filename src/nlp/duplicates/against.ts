// "Has this been reported before?": each new row against the rows of an archive.

import { takeRows } from '../../ml/matrix.ts';
import { nearestAmong } from '../../ml/neighbours.ts';
import { readWeights } from '../weights.ts';
import type { Edge } from './collection.ts';
import { collect, type Row } from './collection.ts';
import { CANDIDATES, type DuplicateOptions, type Link } from './duplicates.ts';
import { prepareJudge, reasonFor } from './judge.ts';

const CLOSEST = 3;

export interface ArchiveOptions extends DuplicateOptions {
  /** The archive's rows; of those with one text, the first here is named first. */
  order: readonly number[];
  /** True if a new row is that very row of the archive. */
  isItself(row: number, other: number): boolean;
}

export interface Matches {
  /** For each new row, the closest rows of the archive, likeliest first. */
  closest: Link[][];
  usedCosine: boolean;
}

export async function matchAgainst(
  rows: readonly Row[],
  archive: readonly Row[],
  options: ArchiveOptions,
): Promise<Matches> {
  const collection = await collect([...rows, ...archive], options.encoder, options.progress);
  const { textOfRow, vectors, terms } = collection;
  const rowsByText = new Map<number, number[]>();
  for (const row of options.order) {
    const text = textOfRow[rows.length + row];
    const same = rowsByText.get(text) ?? [];
    if (text >= 0 && same.length <= CLOSEST) rowsByText.set(text, [...same, row]);
  }
  const known = [...rowsByText.keys()].sort((a, b) => a - b);
  const asked = [...new Set(textOfRow.subarray(0, rows.length))].filter((text) => text >= 0).sort((a, b) => a - b);
  const { k, indexes } = await nearestAmong(
    takeRows(vectors, asked),
    takeRows(vectors, known),
    2 * CANDIDATES.byMeaning,
  );
  const candidates = new Map(
    asked.map((text, place) => {
      const byMeaning = Array.from(indexes.subarray(place * k, (place + 1) * k), (index) => known[index]);
      const byTerms = terms?.closest(text, 2 * CANDIDATES.byTerms, (other) => rowsByText.has(other)) ?? [];
      return [text, [...new Set([...(rowsByText.has(text) ? [text] : []), ...byMeaning, ...byTerms])]];
    }),
  );
  const edges = [...candidates].flatMap(([text, others]) =>
    others.filter((other) => other !== text).map((other): Edge => [text, other]),
  );
  const weights = await readWeights('duplicates');
  const { verdict, usedCosine } = await prepareJudge(collection, { edges }, { ...options, weights });
  // A near miss is no duplicate, but it is closer than a row about something else.
  const nearness = ({ probability, reason }: Link): number =>
    reason ? Math.max(probability, options.threshold / 2) : probability;
  const closest = rows.map((_, row) => {
    const text = textOfRow[row];
    const links = (candidates.get(text) ?? []).flatMap((candidate) => {
      const { probability, nearMiss } = verdict(text, candidate);
      const reason = nearMiss && reasonFor(nearMiss, text, candidate);
      return (rowsByText.get(candidate) ?? []).map((other): Link => ({ row, other, probability, reason }));
    });
    return links
      .filter(({ other }) => !options.isItself(row, other))
      .sort((a, b) => nearness(b) - nearness(a))
      .slice(0, CLOSEST);
  });
  return { closest, usedCosine };
}
