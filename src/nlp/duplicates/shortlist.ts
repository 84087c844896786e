// Which texts of a large file could have a duplicate or a near miss, told from the token table. The encoder reads only those.
import type { Encoder } from '../../encoder/encoder.ts';
import { isLarge } from '../../encoder/sparing.ts';
import { closeNeighbours } from '../../ml/cell-neighbours.ts';
import { sliceRows, takeRows } from '../../ml/matrix.ts';
import { type Neighbours, nearestAmong } from '../../ml/neighbours.ts';
import { Random, range } from '../../ml/random.ts';
import { startAndEndAlike } from './endings.ts';

/** The estimated cosine from which two texts are read. On Quora's questions, 0.7 would lose 4% of the merges, and this loses 1%. */
const LEAST = { cosine: 0.62, whenAlike: 0.3 };
const NEIGHBOURS = 6;
/** If more of a sample than this share could have one, a shortlist would save less than it costs. */
const TRIAL = { texts: 200, share: 0.75 };

/** In order. It is undefined if all are to be read. Every long text is listed, with its neighbours, since loose likeness counts among reports. */
export async function shortlistTexts(
  texts: readonly string[],
  isLong: (text: number) => boolean,
  encoder: Encoder,
): Promise<number[] | undefined> {
  const all = range(texts.length);
  const longShare = all.filter(isLong).length / texts.length;
  const estimates = isLarge(texts) && longShare < TRIAL.share / 2 ? await encoder.estimate?.(texts) : undefined;
  if (!estimates) return undefined;
  const directions = sliceRows(
    { rows: texts.length, columns: estimates.width, writeRow: (text, into) => into.set(estimates.directionOf(text)) },
    0,
    texts.length,
  );
  function partnersOf(text: number, { k, indexes, similarities }: Neighbours, place = text): number[] {
    const isWorthReading = (other: number, cosine: number): boolean =>
      cosine >= LEAST.cosine ||
      (cosine > 0 && (isLong(text) || isLong(other))) ||
      (cosine >= LEAST.whenAlike && startAndEndAlike(texts[text], texts[other]));
    return [...indexes.subarray(k * place, k * (place + 1))].filter(
      (other, rank) => other !== text && isWorthReading(other, similarities[k * place + rank]),
    );
  }

  const sample = new Random(0).sample(texts.length, TRIAL.texts);
  const tried = await nearestAmong(takeRows(directions, sample), directions, NEIGHBOURS + 1);
  const paired = sample.filter((text, place) => partnersOf(text, tried, place).length > 0);
  if (paired.length > TRIAL.share * sample.length) return undefined;

  const neighbours = await closeNeighbours(directions, NEIGHBOURS);
  const listed = new Set(all.filter((text) => isLong(text) || estimates.isBlank(text)));
  for (const text of all) for (const other of partnersOf(text, neighbours)) listed.add(text).add(other);
  return all.filter((text) => listed.has(text));
}
