// Every row on a subject: those that have the query's words, and those with a clause that means the same.
import type { Encoder } from '../../encoder/encoder.ts';
import { closenessScale } from '../../encoder/similarity-scale.ts';
import { bytesOfTexts, Kept } from '../../io/kept.ts';
import type { ReportProgress } from '../../io/progress.ts';
import { meanRow } from '../../ml/matrix.ts';
import type { LanguageProfile } from '../../text/language.ts';
import { embedCodes } from '../classify/names.ts';
import { embedForReuse, splitShortTexts } from '../clauses.ts';
import { partsOfQuery, weakestEchoes } from './echoes.ts';
import { type Passages, scorePassages } from './passage-scores.ts';
import { alternativesIn, loadWordMatcher } from './words.ts';

/** A text loses score, at this rate, for how far a part of the query is from having so close a word in it. */
const ECHO = { closeness: 0.5, closenessInDoubt: 0.6, rate: 1.5 };
/** Seeds with this score show that the file has the subject. Below it, they are only the least distant passages. */
const PLAINLY_THERE = 0.5;

export interface Match {
  /** Of the row's passage that is nearest to the subject. */
  score: number;
  passage: string;
  /** Its nearest clause, or all of it if it has only one. */
  clause: string;
  by?: 'word' | 'meaning';
}

export interface SubjectRows {
  /** Words are matched in these, and meaning in `cleaned`. */
  raw: readonly string[];
  cleaned: readonly string[];
  languages: LanguageProfile;
}

interface KeptPassages extends Passages {
  /** Each distinct text's place among the passages. */
  placeOf: Map<string, number>;
}

/** About the most that a large file's table of tokens and its sample take. */
const BYTES_OF_ESTIMATES = 100e6;
const kept = new Kept<KeptPassages>();

async function passagesOf(
  { cleaned, languages }: SubjectRows,
  encoder: Encoder,
  progress?: ReportProgress,
): Promise<KeptPassages> {
  const key = [encoder, languages.all, cleaned];
  const known = kept.get(key);
  if (known) return known;
  const texts = [...new Set(cleaned)].sort();
  const passages = await embedForReuse(texts, await splitShortTexts(texts, languages.all), encoder, progress);
  const { vectors, sparing } = passages;
  const ofVectors = ('data' in vectors ? vectors.data.byteLength : 0) + (sparing ? BYTES_OF_ESTIMATES : 0);
  const bytes = 3 * bytesOfTexts(passages.texts) + ofVectors;
  const placeOf = new Map(texts.map((text, place) => [text, place]));
  return kept.set(key, { ...passages, middle: meanRow(vectors), placeOf }, bytes);
}

/** A match for every row, which has `by` if the row is on the subject. The rows' order does not matter. */
export async function findSubject(
  query: string,
  rows: SubjectRows,
  encoder: Encoder,
  progress?: ReportProgress,
): Promise<Match[]> {
  const { raw, cleaned, languages } = rows;
  const [{ data }, closeness] = [await embedCodes([{ label: query }], encoder), await closenessScale(encoder)];
  const passages = await passagesOf(rows, encoder, progress);
  const { scores, seedScore, bar } = await scorePassages(passages, data, closeness, progress);
  function bestOf(text: number): Match {
    const [clause = text] = passages.clausesOf[text].toSorted((a, b) => scores[b] - scores[a]);
    const passage = scores[clause] > scores[text] ? clause : text;
    return { score: scores[passage], passage: passages.texts[passage], clause: passages.texts[clause] };
  }
  const best = passages.clausesOf.map((_, text) => bestOf(text));
  const parts = await partsOfQuery(query, languages);
  const isThere = seedScore >= PLAINLY_THERE;
  // Where the file has the subject, one word may be a heading, as "food" is for pizza.
  if (parts.length > (isThere ? 1 : 0)) {
    const near = [...best.keys()].filter((text) => best[text].score >= bar);
    const echoes = await weakestEchoes(
      parts,
      near.map((text) => passages.texts[text]),
      languages,
      encoder,
    );
    for (const [place, text] of near.entries())
      best[text].score -= ECHO.rate * Math.max(0, (isThere ? ECHO.closeness : ECHO.closenessInDoubt) - echoes[place]);
  }
  const matchers = await Promise.all(alternativesIn(query).map((each) => loadWordMatcher(each, languages)));
  const isExact = matchers.every((matcher) => matcher.isExact);
  const byWord = new Set(matchers.flatMap((matcher) => matcher.placesIn(raw)));
  return cleaned.map((text, row) => {
    const match = best[passages.placeOf.get(text) ?? 0];
    if (byWord.has(row)) return { ...match, by: 'word' };
    return match.score >= bar && !isExact ? { ...match, by: 'meaning' } : match;
  });
}
