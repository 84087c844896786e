// Groups topics into a handful of themes.

import { joinGroups } from '../../ml/centroid-linkage.ts';
import { labelCount, labelSizes, renumberBySize } from '../../ml/labels.ts';
import { indexOfLargest } from '../../ml/linear-model.ts';
import { louvain } from '../../ml/louvain.ts';
import {
  allDirectionsFrom,
  dot,
  type Matrix,
  meanRow,
  normalizeRows,
  rowOf,
  sumByGroup,
  sumByLabel,
  type Vectors,
} from '../../ml/matrix.ts';
import { Random, range } from '../../ml/random.ts';
import type { Graph } from '../../ml/umap/fuzzy-graph.ts';
import { enoughOf } from './corpus.ts';

/** Fewer topics than this are read at a glance. */
export const FEWEST_TOPICS_WITH_THEMES = 5;
export const MOST_THEMES = 12;
/** A topic's link to itself lets it stand alone when nothing is like it. */
const OWN_LINK = 0.5;

/** Links each pair of topics by their squared cosine, so that one close neighbour outweighs many faint ones. */
function likenessGraph(centres: Matrix): Graph {
  const topics = range(centres.rows);
  const likeness = (a: number, b: number): number =>
    a === b ? OWN_LINK : Math.max(0, dot(rowOf(centres, a), rowOf(centres, b))) ** 2;
  return {
    starts: Int32Array.from(range(topics.length + 1), (topic) => topic * topics.length),
    targets: Int32Array.from(topics.flatMap(() => topics)),
    weights: Float32Array.from(topics.flatMap((a) => topics.map((b) => likeness(a, b)))),
  };
}

/** Each topic's theme, numbered largest first. `groups` holds each topic's places in `vectors`. */
export function groupIntoThemes(vectors: Vectors, groups: readonly number[][], sizes: readonly number[]): Int32Array {
  const centres = normalizeRows(sumByGroup(allDirectionsFrom(meanRow(vectors), vectors), groups.map(enoughOf)));
  const themes = louvain(likenessGraph(centres), 1, new Random(0));
  const most = Math.min(MOST_THEMES - 1, Math.ceil(0.6 * groups.length));
  const sums = sumByLabel(centres, themes, labelCount(themes));
  const joined = joinGroups(sums, labelSizes(themes), ({ groups: count }) => count > most);
  return renumberBySize(
    themes.map((theme) => joined[theme]),
    sizes,
  );
}

/** Topics keep the themes that they have, and each of the others joins the nearest. */
export function joinNearestThemes(
  vectors: Vectors,
  groups: readonly number[][],
  known: ReadonlyMap<number, number>,
): Map<number, number> {
  const centres = normalizeRows(sumByGroup(vectors, groups.map(enoughOf)));
  const themed = [...known].filter(([topic]) => groups[topic]?.length > 0);
  const nearestTheme = (topic: number): number => {
    const cosines = themed.map(([other]) => dot(rowOf(centres, topic), rowOf(centres, other)));
    return themed[indexOfLargest(cosines)]?.[1] ?? Math.max(...known.values()) + 1;
  };
  return new Map(range(groups.length).map((topic) => [topic, known.get(topic) ?? nearestTheme(topic)]));
}
