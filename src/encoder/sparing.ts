// In a large file, the encoder reads a sample, and then the texts whose estimates leave the job in most doubt.
// The others keep their estimates. Which are read depends on the texts alone, never on what is cached.
import { ignoreProgress, type ReportProgress } from '../io/progress.ts';
import { rowOf, takeRows, type Vectors } from '../ml/matrix.ts';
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

/** The texts must be in an order that does not depend on the file's. An encoder with no token table reads them all. */
export async function embedSparingly(
  texts: readonly string[],
  encoder: Encoder,
  { progress = ignoreProgress, effort = 1, required, doubtsOf }: Sparing,
): Promise<Vectors> {
  const characters = charactersIn(texts);
  const budget = effort * Math.max(READING * Math.sqrt(characters), (FEWEST_READ * characters) / texts.length);
  if (!encoder.estimate || budget >= characters) return encoder.embed(texts, progress);

  const known = new Map<string, Float32Array>();
  async function read(rows: readonly number[], from: number, to: number): Promise<void> {
    const fresh = await encoder.embed(
      rows.map((row) => texts[row]),
      ({ stage, fraction }) => progress({ stage, fraction: from + fraction * (to - from) }),
    );
    for (const [place, row] of rows.entries()) known.set(texts[row], rowOf(fresh, place));
  }
  const all = range(texts.length);
  const drawn = firstWithin(SAMPLE_SHARE * budget, new Random(0).shuffle([...all]), texts);
  const sample = [...new Set([...drawn, ...(required?.() ?? [])])];
  const sampled = charactersIn(sample.map((row) => texts[row]));
  const halfway = sampled / (sampled + (1 - SAMPLE_SHARE) * budget);
  const [, estimates] = await Promise.all([read(sample, 0, halfway), encoder.estimate(texts)]);

  const vectors: Vectors = {
    rows: texts.length,
    columns: estimates.width,
    writeRow(row, into) {
      const exact = known.get(texts[row]);
      if (exact) into.set(exact);
      else estimates.writeVector(row, into);
    },
  };
  function learn(rows: readonly number[]): void {
    const taught = rows.slice(0, MOST_TAUGHT);
    estimates.learn(taught, takeRows(vectors, taught));
  }
  learn(sample);
  const doubts = await doubtsOf(vectors, sample);
  const inDoubt = all.filter((row) => doubts[row] > 0 && !known.has(texts[row])).sort((a, b) => doubts[b] - doubts[a]);
  const doubtful = firstWithin((1 - SAMPLE_SHARE) * budget, inDoubt, texts);
  await read([...doubtful, ...all.filter((row) => estimates.isBlank(row))], halfway, 1);
  if (sample.length < MOST_TAUGHT && doubtful.length > 0) learn([...sample, ...doubtful]);
  return vectors;
}
