// In a file on one narrow subject every text is close to several others, so closeness counts for what it has over theirs
// (Conneau and others, "Word translation without parallel data", 2018).

import { type Matrix, takeRows } from '../../ml/matrix.ts';
import { mean } from '../../ml/metrics/scores.ts';
import { type Neighbours, nearestAmong } from '../../ml/neighbours.ts';
import { ramp } from '../../ml/ramp.ts';
import { range } from '../../ml/random.ts';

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

export interface Likeness {
  closeness(a: number, b: number): number;
  /** A text's repeats are not its rivals, or a fault would look the more ordinary the more often it was reported. */
  isRepeat(a: number, b: number): boolean;
}

/** The neighbours of `texts` are sought, unless every text's are given. */
export async function findCrowds(
  vectors: Matrix,
  { closeness, isRepeat }: Likeness,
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
  const knownRivals = (text: number, partner = -1): number[] =>
    (crowds.get(text) ?? []).flatMap(({ other, near }) =>
      other === partner || isRepeat(text, other) || (partner >= 0 && isRepeat(partner, other)) ? [] : near,
    );
  const known = texts.map((text) => knownRivals(text));
  const usual = range(RIVALS).map((rank) => mean([UNRELATED, ...known.flatMap((rivals) => rivals[rank] ?? [])]));
  /** Repeats may fill a text's list of neighbours. Its rivals are then no closer than the last, and for a repeat, usual. */
  function unknownRival(text: number, partner: number, rank: number): number {
    if (vectors.rows <= NEIGHBOURS) return UNRELATED;
    return isRepeat(text, partner) ? usual[rank] : (crowds.get(text)?.at(-1)?.near ?? UNRELATED);
  }
  function rivalsOf(text: number, partner: number): number[] {
    const rivals = knownRivals(text, partner);
    return range(RIVALS).map((rank) => rivals[rank] ?? unknownRival(text, partner, rank));
  }
  const all = texts.map((text) => {
    const nearest = crowds.get(text)?.[0];
    return nearest ? [nearest.near, rivalsOf(text, nearest.other)[0]] : [UNRELATED, UNRELATED];
  });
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
