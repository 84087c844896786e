// How close each row is in meaning to a query. In a large file, the encoder reads only a shortlist for each query.
import type { Encoder } from '../../encoder/encoder.ts';
import type { Estimates } from '../../encoder/estimates.ts';
import type { Closeness } from '../../encoder/similarity-scale.ts';
import { isLarge } from '../../encoder/sparing.ts';
import type { ReportProgress } from '../../io/progress.ts';
import { dot, type Matrix, rowOf } from '../../ml/matrix.ts';
import { placesOfLargest } from '../../ml/quantile.ts';
import { range } from '../../ml/random.ts';
import { Numbering } from '../../text/numbering.ts';
import { charactersIn } from '../../text/words.ts';
import { Shortlist } from './shortlist.ts';

/** A shortlist has a few texts for each row that is wanted, and spare ones. Long texts need fewer, since their words tell more. */
const SHORTLIST = { forEachWanted: 5, spareTexts: 350, spareCharacters: 60_000 };

interface Asking {
  wanted: number;
  closeness: Closeness;
  /** What each row's words add to its closeness to a query. */
  bonusesOf(query: number): Float32Array;
  progress?: ReportProgress;
}

/** Gives each query's cosine to every row, which is -Infinity for a row that was not read for it. */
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
  return async (queries, { wanted, closeness, bonusesOf, progress }) => {
    const shortlists = range(queries.rows).map((query) => {
      const cosines = estimates.cosinesTo(rowOf(queries, query));
      const bonuses = bestByText(distinct, bonusesOf(query));
      const merits = cosines.map((cosine, text) => closeness(cosine) + bonuses[text]);
      const listed = placesOfLargest(merits, spare + SHORTLIST.forEachWanted * wanted);
      return new Shortlist(
        listed.map((text) => ({ text, merit: merits[text], bonus: bonuses[text] })),
        wanted,
      );
    });
    const vectors = new Map<number, Float32Array>();
    const cosineOf = (query: number, text: number): number =>
      dot(rowOf(queries, query), vectors.get(text) as Float32Array);
    for (let isUnfinished = true; isUnfinished; ) {
      const unread = [...new Set([...blank, ...shortlists.flatMap(({ toRead }) => toRead)])].filter(
        (text) => !vectors.has(text),
      );
      const read = await encoder.embed(
        unread.map((text) => texts[text]),
        progress,
        'passage',
      );
      for (const [place, text] of unread.entries()) vectors.set(text, rowOf(read, place));
      isUnfinished = shortlists
        .map((shortlist, query) => shortlist.deepen((text) => closeness(cosineOf(query, text))))
        .includes(true);
    }
    return (query) => {
      const cosines = new Float32Array(texts.length).fill(-Infinity);
      for (const text of [...blank, ...shortlists[query].toRead]) cosines[text] = cosineOf(query, text);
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
