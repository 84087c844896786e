// In a large file, the encoder reads a sample, and then the texts whose estimates leave the job in most doubt.
// The others keep their estimates. Which are read depends on the texts alone, never on what is cached.
import { ignoreProgress, type ReportProgress } from '../io/progress.ts';
import { type ComputedRows, type Matrix, rowOf, takeRows, type Vectors, writeRow } from '../ml/matrix.ts';
import { Random, range } from '../ml/random.ts';
import { charactersIn } from '../text/words.ts';
import type { Encoder } from './encoder.ts';

/** A file of no more distinct texts and characters than these is read whole, in a few seconds. */
const SMALL = { texts: 6000, characters: 1_000_000 };
/** The characters that are read are this many times the root of all: 30% of a million, and 3% of a hundred million. */
const READING = 300;
/** The table learns too little from fewer texts, however long they are. */
const FEWEST_READ = 2000;
const SAMPLE_SHARE = 0.4;
/** More texts than this teach the table little, and take much memory. */
const MOST_TAUGHT = 25_000;

export interface Sparing {
  progress?: ReportProgress;
  /** Scales how much is read. */
  effort?: number;
  /** The texts that no estimate can stand in for. */
  required?(): readonly number[];
  /**
   * How much the job would gain from each text's true vector. Those of `sample` are true already.
   * A text whose doubt is not above 0 is not read.
   */
  doubtsOf(vectors: Vectors, sample: readonly number[]): Promise<ArrayLike<number>>;
}

/** Whether reading all these texts is worth avoiding. `GLOSSA_READ_ALL` says that it never is. */
export const isLarge = (texts: readonly string[]): boolean =>
  !process.env.GLOSSA_READ_ALL && (texts.length > SMALL.texts || charactersIn(texts) > SMALL.characters);

/** The first of the rows that come to so many characters, with no text twice. */
function firstWithin(characters: number, rows: readonly number[], texts: readonly string[]): number[] {
  const chosen = new Map<string, number>();
  let left = characters;
  for (const row of rows) {
    if (left <= 0) break;
    if (chosen.has(texts[row])) continue;
    chosen.set(texts[row], row);
    left -= texts[row].length;
  }
  return [...chosen.values()];
}

interface Read extends ComputedRows {
  isRead(row: number): boolean;
}

/** `vectors`, but with the `fresh` ones for the texts of these rows. */
function withRead(vectors: Vectors, texts: readonly string[], rows: readonly number[], fresh: Matrix): Read {
  const placeOf = new Map(rows.map((row, place) => [texts[row], place]));
  return {
    rows: vectors.rows,
    columns: vectors.columns,
    isRead: (row) => placeOf.has(texts[row]),
    writeRow(row, into) {
      const place = placeOf.get(texts[row]);
      if (place === undefined) writeRow(vectors, row, into);
      else into.set(rowOf(fresh, place));
    },
  };
}

export interface Sampled {
  /** True for the sample, and estimates for the other texts. */
  vectors: Vectors;
  sample: number[];
  /** The texts that the table has nothing to go on for. */
  blank: number[];
  /** How many more characters a job may have read. */
  allowance: number;
  /** The same vectors, with these texts read too. */
  read(rows: readonly number[], progress?: ReportProgress): Promise<Vectors>;
  /** The same with the blank texts and those in most doubt read. The estimates learn from those, in `vectors` as well. */
  settle(doubts: ArrayLike<number>): Promise<Vectors>;
}

/**
 * The texts must be in an order that does not depend on the file's. It is undefined if they are better read whole, or the
 * encoder has no token table.
 */
export async function readSample(
  texts: readonly string[],
  encoder: Encoder,
  { progress = ignoreProgress, effort = 1, required }: Omit<Sparing, 'doubtsOf'>,
): Promise<Sampled | undefined> {
  const characters = charactersIn(texts);
  const budget = effort * Math.max(READING * Math.sqrt(characters), (FEWEST_READ * characters) / texts.length);
  if (!encoder.estimate || budget >= characters) return undefined;

  const all = range(texts.length);
  const drawn = firstWithin(SAMPLE_SHARE * budget, new Random(0).shuffle([...all]), texts);
  const sample = [...new Set([...drawn, ...(required?.() ?? [])])];
  const sampled = charactersIn(sample.map((row) => texts[row]));
  const allowance = (1 - SAMPLE_SHARE) * budget;
  const halfway = sampled / (sampled + allowance);
  const between =
    (from: number, to: number): ReportProgress =>
    ({ stage, fraction }) =>
      progress({ stage, fraction: from + fraction * (to - from) });
  const embed = (rows: readonly number[], report?: ReportProgress): Promise<Matrix> =>
    encoder.embed(
      rows.map((row) => texts[row]),
      report,
    );
  const [ofSample, estimates] = await Promise.all([embed(sample, between(0, halfway)), encoder.estimate(texts)]);
  const estimated: Vectors = {
    rows: texts.length,
    columns: estimates.width,
    writeRow: (row, into) => estimates.writeVector(row, into),
  };
  function learn(from: Vectors, rows: readonly number[]): void {
    const taught = rows.slice(0, MOST_TAUGHT);
    estimates.learn(taught, takeRows(from, taught));
  }
  const vectors = withRead(estimated, texts, sample, ofSample);
  learn(vectors, sample);
  const blank = all.filter((row) => estimates.isBlank(row));
  const read: Sampled['read'] = async (rows, report) => withRead(vectors, texts, rows, await embed(rows, report));
  return {
    vectors,
    sample,
    blank,
    allowance,
    read,
    async settle(doubts) {
      const inDoubt = all
        .filter((row) => doubts[row] > 0 && !vectors.isRead(row))
        .sort((a, b) => doubts[b] - doubts[a]);
      const doubtful = firstWithin(allowance, inDoubt, texts);
      const settled = await read([...doubtful, ...blank], between(halfway, 1));
      if (sample.length < MOST_TAUGHT && doubtful.length > 0) learn(settled, [...sample, ...doubtful]);
      return settled;
    },
  };
}
