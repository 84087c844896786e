import Papa from 'papaparse';
import { Tally } from '../../ml/tally.ts';

const CANDIDATES = ['\t', ';', ',', '|'];
const SAMPLE_LENGTH = 200_000;

/** Stands in for the delimiter of a table with one column, whose commas are part of its sentences. */
export const NO_DELIMITER = '\x1f';

export const commonest = (values: readonly number[]): number | undefined => Tally.from(values).ranked()[0];

/** How well a delimiter cuts the text into rows of one width; 0 if it is only punctuation there. */
function fitness(sample: string, delimiter: string): number {
  const rows = Papa.parse<string[]>(sample, { delimiter, preview: 200, skipEmptyLines: true }).data;
  const split = rows.filter((row) => row.length > 1);
  const width = commonest(split.map((row) => row.length));
  if (!width) return 0;
  const regularity = split.filter((row) => row.length === width).length / rows.length;
  const laterCells = split.flatMap((row) => row.slice(1));
  const isPunctuation =
    delimiter !== '\t' && laterCells.filter((cell) => cell[0] === ' ').length * 2 > laterCells.length;
  const firstFits = rows[0].length === width;
  const startsTight = rows[0].length > 1 && !rows[0][1].startsWith(' ');
  const isPlausible = isPunctuation
    ? startsTight || (firstFits && regularity > 0.9)
    : rows[0].length > 1 || regularity > 0.5;
  return isPlausible ? regularity + (firstFits ? 0.5 : 0) : 0;
}

/** `expected` is the one that the file's extension promises, which wins a tie. */
export function chooseDelimiter(text: string, expected: string): string {
  const sample = text.slice(0, SAMPLE_LENGTH);
  let best = { delimiter: NO_DELIMITER, score: 0 };
  for (const delimiter of new Set([expected, ...CANDIDATES])) {
    const score = fitness(sample, delimiter);
    if (score > best.score) best = { delimiter, score };
  }
  return best.delimiter;
}
