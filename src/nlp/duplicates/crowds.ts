// In a file on one narrow subject every text is close to several others, so closeness counts for what it has over theirs
// (Conneau and others, "Word translation without parallel data", 2018).

import { type Matrix, takeRows } from '../../ml/matrix.ts';
import { mean } from '../../ml/metrics/scores.ts';
import { type Neighbours, nearestAmong } from '../../ml/neighbours.ts';
import { ramp } from '../../ml/ramp.ts';

const NEIGHBOURS = 6;
const RIVALS = 3;
/** The closeness of the neighbours that a tiny file lacks. */
const UNRELATED = 0.15;
/** A few reports of one fault do not make a file narrow, so it is taken to have this many more unrelated texts. */
const BENEFIT_OF_DOUBT = 8;
/** A text stands out with its nearest neighbour by this much more closeness than it has to the next. */
const STANDS_OUT = { from: 0.12, to: 0.25 };

export interface Crowds {
  /** How close each of the two is to its three nearest others, on average, the nearest first. */
  rivals(a: number, b: number): number[];
  /** Only for a whole file. */
  file?: {
    /** The log of the share of texts that stand out in pairs. Where many do, any close pair is likelier a duplicate. */
    paired: number;
    /** How close a text usually is to its second neighbour. */
    crowding: number;
  };
}

/** The neighbours of `texts` are sought, unless every text's are given. */
export async function findCrowds(
  vectors: Matrix,
  closeness: (a: number, b: number) => number,
  texts: readonly number[],
  allNeighbours?: Neighbours,
): Promise<Crowds> {
  const { k, indexes } = allNeighbours ?? (await nearestAmong(takeRows(vectors, texts), vectors, NEIGHBOURS + 1));
  const crowds = new Map(
    texts.map((text, place) => {
      const start = k * (allNeighbours ? text : place);
      const others = Array.from(indexes.subarray(start, start + k)).filter((other) => other !== text);
      return [text, others.map((other) => ({ other, near: closeness(text, other) })).sort((a, b) => b.near - a.near)];
    }),
  );
  function rivalsOf(text: number, partner = -1): number[] {
    const rivals = crowds.get(text)?.filter(({ other }) => other !== partner) ?? [];
    return Array.from({ length: RIVALS }, (_, rank) => rivals[rank]?.near ?? UNRELATED);
  }
  const all = texts.map((text) => rivalsOf(text));
  const standOut = all.reduce(
    (sum, [first, second]) => sum + ramp(first - Math.max(UNRELATED, second), STANDS_OUT.from, STANDS_OUT.to),
    0,
  );
  return {
    rivals(a, b) {
      const second = rivalsOf(b, a);
      return rivalsOf(a, b).map((near, rank) => (near + second[rank]) / 2);
    },
    file: allNeighbours && {
      paired: Math.log((standOut + 0.5) / (all.length + 2)),
      crowding: mean([...all.map(([, second]) => second), ...new Array(BENEFIT_OF_DOUBT).fill(UNRELATED)]),
    },
  };
}
