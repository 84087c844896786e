import { looksLikeDate } from './dates.ts';
import { looksNumeric, scalePoint } from './numbers.ts';

export type ColumnKind = 'empty' | 'number' | 'date' | 'category' | 'id' | 'text';

export interface ColumnProfile {
  kind: ColumnKind;
  /** The mean over the cells that are filled. */
  meanWords: number;
  filledShare: number;
  /** Whether a cell could be one of this column's. */
  fits(cell: string): boolean;
}

const SAMPLE_SIZE = 2000;
const MOSTLY = 0.8;
const MOST_SCALE_POINTS = 25;
const MISSING_MARK = /^(?:n\/?a|#n\/a|null|none|nan|[-–—?])$/i;
const UNSPACED_LETTER = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/gu;

export function isMissing(cell: string): boolean {
  const text = cell.trim();
  return text === '' || (text.length <= 4 && MISSING_MARK.test(text));
}

export function countWords(cell: string): number {
  const start = cell.slice(0, 2000);
  const spaced = start.match(/\S+/g)?.filter((word) => /\p{L}/u.test(word)).length ?? 0;
  return spaced + (start.match(UNSPACED_LETTER)?.length ?? 0) / 2;
}

/** "T-1001" and "T-27" have one shape. */
const shapeOf = (cell: string): string => cell.replace(/\d+/g, '0');

/** An id, an address, a link or a JSON list: something for a program to read. */
function isCode(cell: string): boolean {
  return /^\[(?:[{"']|\]$)|^\{"/.test(cell) || (!/[^!-~]/.test(cell) && /[\d@/]/.test(cell));
}

export function profileColumn(cells: readonly string[]): ColumnProfile {
  const filled = cells.filter((cell) => !isMissing(cell));
  const step = Math.ceil(filled.length / SAMPLE_SIZE);
  const sample = filled.filter((_, index) => index % step === 0).map((cell) => cell.trim());
  const meanWords = sample.reduce((sum, cell) => sum + countWords(cell), 0) / (sample.length || 1);
  const profile = (kind: ColumnKind, fits: (cell: string) => boolean): ColumnProfile => ({
    kind,
    meanWords,
    filledShare: filled.length / (cells.length || 1),
    fits: (cell) => fits(cell.trim()),
  });
  const mostly = (test: (cell: string) => boolean): boolean => sample.filter(test).length >= MOSTLY * sample.length;

  if (sample.length === 0) return profile('empty', () => false);
  if (mostly(looksLikeDate)) return profile('date', looksLikeDate);
  if (mostly(looksNumeric)) return profile('number', looksNumeric);
  const distinct = new Set(meanWords < 4 ? filled.map((cell) => cell.trim()) : []);
  const isScore = (cell: string): boolean => looksNumeric(cell) || scalePoint(cell) !== undefined;
  if (distinct.size <= MOST_SCALE_POINTS && meanWords < 4 && mostly(isScore)) return profile('number', isScore);
  if (distinct.size * 2 <= filled.length && meanWords < 4) return profile('category', (cell) => distinct.has(cell));
  const shapes = new Set(sample.map(shapeOf));
  if (mostly(isCode)) return profile('id', (cell) => shapes.has(shapeOf(cell)) || (cell.length > 15 && isCode(cell)));
  return profile('text', (cell) => countWords(cell) > 3);
}
