// How close each row is in meaning to a query. In a large file, the encoder reads only a shortlist for each query.
import type { Encoder } from '../../encoder/encoder.ts';
import type { Estimates } from '../../encoder/estimates.ts';
import { isLarge } from '../../encoder/sparing.ts';
import type { ReportProgress } from '../../io/progress.ts';
import { dot, type Matrix, rowOf } from '../../ml/matrix.ts';
import { placesOfLargest } from '../../ml/quantile.ts';
import { range } from '../../ml/random.ts';
import { charactersIn } from '../../text/words.ts';

/** A shortlist has a few rows for each that is wanted, and spare ones. Long rows need fewer, since their words tell more. */
const SHORTLIST = { forEachWanted: 5, spareRows: 350, spareCharacters: 60_000 };

interface Asking {
  wanted: number;
  /** Each row's merit for a query, given its cosine. */
  rank(query: number, cosines: Float32Array): Float32Array;
  progress?: ReportProgress;
}

/** Gives each query's cosine to every row, which is -Infinity for a row that is not on its shortlist. */
export type Meanings = (queries: Matrix, asking: Asking) => Promise<(query: number) => Float32Array>;

function ofEveryRow(texts: readonly string[], encoder: Encoder): Meanings {
  let known: Matrix | undefined;
  return async (queries, { progress }) => {
    known ??= await encoder.embed(texts, progress, 'passage');
    const rows = known;
    return (query) => new Float32Array(rows.rows).map((_, row) => dot(rowOf(queries, query), rowOf(rows, row)));
  };
}

function ofShortlists(texts: readonly string[], encoder: Encoder, estimates: Estimates): Meanings {
  const spare = Math.min(
    SHORTLIST.spareRows,
    Math.ceil((SHORTLIST.spareCharacters * texts.length) / charactersIn(texts)),
  );
  const blank = range(texts.length).filter((row) => estimates.isBlank(row));
  return async (queries, { wanted, rank, progress }) => {
    const length = spare + SHORTLIST.forEachWanted * wanted;
    const shortlists = range(queries.rows).map((query) => [
      ...blank,
      ...placesOfLargest(rank(query, estimates.cosinesTo(rowOf(queries, query))), length),
    ]);
    const placeOf = new Map([...new Set(shortlists.flat())].map((row, place) => [row, place]));
    const listed = Array.from(placeOf.keys(), (row) => texts[row]);
    const vectors = await encoder.embed(listed, progress, 'passage');
    return (query) => {
      const cosines = new Float32Array(texts.length).fill(-Infinity);
      for (const row of shortlists[query])
        cosines[row] = dot(rowOf(queries, query), rowOf(vectors, placeOf.get(row) ?? 0));
      return cosines;
    };
  };
}

export async function meaningsOf(texts: readonly string[], encoder: Encoder): Promise<Meanings> {
  const estimates = isLarge(texts) ? await encoder.estimate?.(texts) : undefined;
  return estimates ? ofShortlists(texts, encoder, estimates) : ofEveryRow(texts, encoder);
}
