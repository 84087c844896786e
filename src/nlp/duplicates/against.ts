// "Has this been reported before?": each new row against the rows of an archive.

import { type Matrix, takeRows } from '../../ml/matrix.ts';
import { nearestAmong } from '../../ml/neighbours.ts';
import { range } from '../../ml/random.ts';
import type { Edge } from './collection.ts';
import { type Collection, collect, type Row } from './collection.ts';
import type { DuplicateOptions, Link } from './duplicates.ts';
import { prepareJudge, reasonFor } from './judge.ts';
import { isQuery } from './queries.ts';

const CLOSEST = 3;
/** By each of meaning, title and terms, or in all for a query, whose candidates take longer to judge. */
const CANDIDATES = 12;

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

/** The first of each list, then the second of each, and so on, without repeats. */
const inTurn = (lists: readonly number[][]): number[] => [
  ...new Set(range(CANDIDATES).flatMap((rank) => lists.flatMap((list) => list[rank] ?? []))),
];

/** For each of the `asked` texts, the `known` ones that are worth judging. Both lists are in order. */
export async function findInArchive(
  collection: Collection,
  asked: readonly number[],
  known: readonly number[],
): Promise<Map<number, number[]>> {
  const { vectors, reports } = collection;
  const isKnown = new Set(known);
  const nearestBy = async (all: Matrix): Promise<number[][]> => {
    const { k, indexes } = await nearestAmong(takeRows(all, asked), takeRows(all, known), CANDIDATES);
    return asked.map((_, place) => Array.from(indexes.subarray(place * k, (place + 1) * k), (index) => known[index]));
  };
  const [byMeaning, byTitle] = [await nearestBy(vectors), reports && (await nearestBy(reports.titleVectors))];
  return new Map(
    asked.map((text, place) => {
      const byTerms = reports?.terms.closest(text, CANDIDATES, (other) => isKnown.has(other));
      const lists = [byMeaning[place], byTitle?.[place] ?? [], byTerms ?? []];
      const found = isQuery(collection, text) ? inTurn(lists).slice(0, CANDIDATES) : lists.flat();
      return [text, [...new Set([...(isKnown.has(text) ? [text] : []), ...found])]];
    }),
  );
}

export const edgesOf = (candidates: Map<number, number[]>): Edge[] =>
  [...candidates].flatMap(([text, others]) =>
    others.filter((other) => other !== text).map((other): Edge => [text, other]),
  );

export async function matchAgainst(
  rows: readonly Row[],
  archive: readonly Row[],
  options: ArchiveOptions,
): Promise<Matches> {
  const collection = await collect([...rows, ...archive], options.encoder, options.progress);
  const { textOfRow } = collection;
  const rowsByText = new Map<number, number[]>();
  for (const row of options.order) {
    const text = textOfRow[rows.length + row];
    const same = rowsByText.get(text) ?? [];
    if (text >= 0 && same.length <= CLOSEST) rowsByText.set(text, [...same, row]);
  }
  const known = [...rowsByText.keys()].sort((a, b) => a - b);
  const asked = [...new Set(textOfRow.subarray(0, rows.length))].filter((text) => text >= 0).sort((a, b) => a - b);
  const candidates = await findInArchive(collection, asked, known);
  const { verdict, usedCosine } = await prepareJudge(
    collection,
    { edges: edgesOf(candidates), archive: known },
    options,
  );
  const closest = rows.map((_, row) => {
    const text = textOfRow[row];
    const links = (candidates.get(text) ?? []).flatMap((candidate) => {
      const { probability, likeness, nearMiss } = verdict(text, candidate);
      const reason = nearMiss && reasonFor(nearMiss, text, candidate);
      // A near miss is no duplicate, so it ranks just under the threshold at most. It is still closer than a row about something else.
      const nearness = reason
        ? Math.max(Math.min(likeness, options.threshold / 2), Math.min(probability, 0.99 * options.threshold))
        : probability;
      return (rowsByText.get(candidate) ?? []).map((other) => ({ row, other, probability, reason, nearness }));
    });
    return links
      .filter(({ other }) => !options.isItself(row, other))
      .sort((a, b) => b.nearness - a.nearness || b.probability - a.probability)
      .slice(0, CLOSEST);
  });
  return { closest, usedCosine };
}
