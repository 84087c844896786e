import { NO_LABEL, renumberBySize } from '../../ml/labels.ts';
import type { Matrix } from '../../ml/matrix.ts';
import { cutInto } from './granularity.ts';

/** Nobody reads more topics than this in one list. */
export const MOST_TOPICS_WITHOUT_THEMES = 20;
const MOST_THEMES = 12;
const TOPICS_PER_THEME = 4;

/** Each topic's theme, numbered largest first. k-means keeps themes of like size, where linkage grows one giant. */
export function groupIntoThemes(centroids: Matrix, sizes: readonly number[]): Int32Array {
  const count = Math.min(MOST_THEMES, Math.round(centroids.rows / TOPICS_PER_THEME));
  return renumberBySize(cutInto(centroids, centroids, count), sizes);
}

export const themeOfEachText = (topics: Int32Array, themes: ArrayLike<number>): Int32Array =>
  topics.map((topic) => themes[topic] ?? NO_LABEL);
