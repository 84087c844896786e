// Duplicates within a file: exact matches, then neighbours as candidates, then the pair model.

import { ignoreProgress } from '../../io/progress.ts';
import { closeNeighbours } from '../../ml/cell-neighbours.ts';
import { takeRows } from '../../ml/matrix.ts';
import { emptyNeighbours, type Neighbours } from '../../ml/neighbours.ts';
import type { Edge } from './collection.ts';
import { type Collection, collect, LONG, type Row } from './collection.ts';
import type { Candidates } from './evidence.ts';
import { groupMatches } from './groups.ts';
import { type JudgeOptions, prepareJudge, reasonFor, type Verdict } from './judge.ts';
import { isWorthReading } from './wording/compare.ts';

export interface DuplicateOptions extends JudgeOptions {
  threshold: number;
}

/** Rows go by their place in the input. */
export interface Link {
  row: number;
  other: number;
  probability: number;
  /** For a near miss. */
  reason?: string;
}

export interface Duplicates {
  /** From each row that is not kept to the one that is. */
  duplicates: Link[];
  /** How many of those have the very text of an earlier row. */
  exact: number;
  /** From a row to an earlier one in another group. */
  nearMisses: Link[];
  /** One pair for any two groups, likeliest first. */
  borderline: Link[];
  usedCosine: boolean;
}

/** The defaults. A wrong merge loses a row, so it takes more than being likely. */
export const THRESHOLD = { merge: 0.8, lookUp: 0.5 };
export const CANDIDATES = { byMeaning: 6, byTerms: 3 };
/** A pair is borderline from this share of the threshold. */
export const BORDERLINE = 0.3;

async function neighboursOf({ vectors, listed }: Collection): Promise<Neighbours> {
  if (!listed) return closeNeighbours(vectors, CANDIDATES.byMeaning);
  const { k, indexes, similarities } = await closeNeighbours(takeRows(vectors, listed), CANDIDATES.byMeaning);
  const all = emptyNeighbours(vectors.rows, k);
  for (const [place, text] of listed.entries()) {
    all.indexes.set(
      indexes.subarray(k * place, k * (place + 1)).map((other) => listed[other]),
      k * text,
    );
    all.similarities.set(similarities.subarray(k * place, k * (place + 1)), k * text);
  }
  return all;
}

/** Each pair once, in order, and the neighbours that they came from. */
export async function findCandidates(collection: Collection): Promise<Candidates> {
  const { own, wordCounts, reports, listed = own.keys() } = collection;
  const [count, read] = [own.length, new Set(listed)];
  const keys = new Set<number>();
  const add = (a: number, b: number): unknown => keys.add(Math.min(a, b) * count + Math.max(a, b));
  const neighbours = await neighboursOf(collection);
  const { k, indexes, similarities } = neighbours;
  for (const [slot, other] of indexes.entries()) {
    const text = Math.floor(slot / k);
    const isLong = Math.max(wordCounts[text], wordCounts[other]) > LONG.from;
    if (isLong ? similarities[slot] > 0 : isWorthReading(similarities[slot], own[text], own[other])) add(text, other);
  }
  for (const [text, words] of wordCounts.entries()) {
    if (words > LONG.from)
      for (const other of reports?.terms.closest(text, CANDIDATES.byTerms, (each) => read.has(each)) ?? [])
        add(text, other);
  }
  const edges = Array.from(Float64Array.from(keys).sort(), (key): Edge => [Math.floor(key / count), key % count]);
  return { edges, neighbours };
}

/** `order` lists the rows, those to keep first. The groups do not depend on it, nor on the order of the rows. */
export async function findDuplicates(
  rows: readonly Row[],
  order: readonly number[],
  options: DuplicateOptions,
): Promise<Duplicates> {
  const { threshold, progress = ignoreProgress } = options;
  const collection = await collect(rows, options.encoder, progress, true);
  progress({ stage: 'Comparing neighbours', fraction: 0 });
  const { edges, neighbours } = await findCandidates(collection);
  const { verdict, usedCosine } = await prepareJudge(collection, { edges, neighbours }, options);
  const judged = edges
    .flatMap((edge, index) => {
      if (index % 1000 === 0) progress({ stage: 'Comparing neighbours', fraction: index / edges.length });
      const { probability, nearMiss, atFirstLook } = verdict(...edge);
      // A reader would take two tickets with one title for duplicates, so they are listed even where that is unlikely.
      return nearMiss || probability >= BORDERLINE * threshold || atFirstLook >= threshold
        ? { edge, probability, nearMiss }
        : [];
    })
    .sort((a, b) => b.probability - a.probability);
  progress({ stage: 'Comparing neighbours', fraction: 1 });
  const isMatch = ({ probability, nearMiss }: Pick<Verdict, 'probability' | 'nearMiss'>): boolean =>
    probability >= threshold && !nearMiss;
  const matches = (a: number, b: number): boolean => isMatch(verdict(a, b));
  const groupOf = groupMatches(
    collection.own.length,
    judged.filter(isMatch).map(({ edge }) => edge),
    matches,
  );

  const { textOfRow } = collection;
  const result: Duplicates = { duplicates: [], exact: 0, nearMisses: [], borderline: [], usedCosine };
  const firstOfText = new Map<number, number>();
  const keptOfGroup = new Map<number[], number>();
  const rank = new Int32Array(rows.length);
  for (const [place, row] of order.entries()) {
    rank[row] = place;
    const text = textOfRow[row];
    if (text < 0) continue;
    if (firstOfText.has(text)) result.exact++;
    else firstOfText.set(text, row);
    const other = keptOfGroup.get(groupOf[text]);
    if (other === undefined) keptOfGroup.set(groupOf[text], row);
    else {
      // In a large group the kept row may be one that this row was never tested against.
      const witness = matches(text, textOfRow[other]) ? textOfRow[other] : groupOf[text][0];
      result.duplicates.push({ row, other, probability: verdict(text, witness).probability });
    }
  }

  const missed = new Set<number>();
  const shown = new Set<string>();
  for (const { edge, probability, nearMiss } of judged) {
    if (groupOf[edge[0]] === groupOf[edge[1]]) continue;
    const [other, row] = edge.map((text) => firstOfText.get(text) ?? 0).sort((a, b) => rank[a] - rank[b]);
    const groups = edge
      .map((text) => groupOf[text][0])
      .sort()
      .join();
    if (nearMiss && !missed.has(row)) {
      missed.add(row);
      result.nearMisses.push({
        row,
        other,
        probability,
        reason: reasonFor(nearMiss, textOfRow[row], textOfRow[other]),
      });
    } else if (!nearMiss && !shown.has(groups)) {
      shown.add(groups);
      result.borderline.push({ row, other, probability });
    }
  }
  return result;
}
