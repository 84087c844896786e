// How close each row is in meaning to a query. In a large file, the encoder reads only a shortlist for each query.
import type { Encoder } from '../../encoder/encoder.ts';
import type { Estimates } from '../../encoder/estimates.ts';
import { isLarge } from '../../encoder/sparing.ts';
import type { ReportProgress } from '../../io/progress.ts';
import { dot, type Matrix, rowOf } from '../../ml/matrix.ts';
import { placesOfLargest } from '../../ml/quantile.ts';
import { range } from '../../ml/random.ts';
import { Numbering } from '../../text/numbering.ts';
import { charactersIn } from '../../text/words.ts';

/** A shortlist has a few texts for each row that is wanted, and spare ones. Long texts need fewer, since their words tell more. */
const SHORTLIST = { forEachWanted: 5, spareTexts: 350, spareCharacters: 60_000 };

interface Asking {
  wanted: number;
  /** Each row's merit for a query, given its cosine. */
  rank(query: number, cosines: Float32Array): Float32Array;
  progress?: ReportProgress;
}

/** Gives each query's cosine to every row, which is -Infinity for a row that is not on its shortlist. */
export type Meanings = (queries: Matrix, asking: Asking) => Promise<(query: number) => Float32Array>;

/** A shortlist is of distinct texts, or one stock answer could fill it. */
interface Distinct {
  texts: string[];
  textOfRow: Int32Array;
}

const byRow = ({ textOfRow }: Distinct, values: Float32Array): Float32Array =>
  new Float32Array(textOfRow.length).map((_, row) => values[textOfRow[row]]);

function bestByText({ texts, textOfRow }: Distinct, merits: Float32Array): Float32Array {
  const best = new Float32Array(texts.length).fill(-Infinity);
  for (let row = 0; row < merits.length; row++) best[textOfRow[row]] = Math.max(best[textOfRow[row]], merits[row]);
  return best;
}

function ofEveryRow(distinct: Distinct, encoder: Encoder): Meanings {
  let known: Matrix | undefined;
  return async (queries, { progress }) => {
    known ??= await encoder.embed(distinct.texts, progress, 'passage');
    const vectors = known;
    return (query) =>
      byRow(
        distinct,
        new Float32Array(vectors.rows).map((_, text) => dot(rowOf(queries, query), rowOf(vectors, text))),
      );
  };
}

function ofShortlists(distinct: Distinct, encoder: Encoder, estimates: Estimates): Meanings {
  const { texts } = distinct;
  const meanLength = charactersIn(texts) / texts.length;
  const spare = Math.min(SHORTLIST.spareTexts, Math.ceil(SHORTLIST.spareCharacters / meanLength));
  const blank = range(texts.length).filter((text) => estimates.isBlank(text));
  return async (queries, { wanted, rank, progress }) => {
    const shortlists = range(queries.rows).map((query) => {
      const merits = rank(query, byRow(distinct, estimates.cosinesTo(rowOf(queries, query))));
      return [...blank, ...placesOfLargest(bestByText(distinct, merits), spare + SHORTLIST.forEachWanted * wanted)];
    });
    const listed = [...new Set(shortlists.flat())];
    const placeOf = new Map(listed.map((text, place) => [text, place]));
    const vectors = await encoder.embed(
      listed.map((text) => texts[text]),
      progress,
      'passage',
    );
    return (query) => {
      const cosines = new Float32Array(texts.length).fill(-Infinity);
      for (const text of shortlists[query])
        cosines[text] = dot(rowOf(queries, query), rowOf(vectors, placeOf.get(text) ?? 0));
      return byRow(distinct, cosines);
    };
  };
}

export async function meaningsOf(rows: readonly string[], encoder: Encoder): Promise<Meanings> {
  const places = new Numbering();
  const textOfRow = Int32Array.from(rows, (text) => places.numberOf(text));
  const distinct = { texts: [...places.keys()], textOfRow };
  const estimates = isLarge(distinct.texts) ? await encoder.estimate?.(distinct.texts) : undefined;
  return estimates ? ofShortlists(distinct, encoder, estimates) : ofEveryRow(distinct, encoder);
}
