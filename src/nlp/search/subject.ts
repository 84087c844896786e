// Every row on a subject: those that have the query's words, and those with a clause that means the same.
import type { Encoder } from '../../encoder/encoder.ts';
import { type Closeness, closenessScale } from '../../encoder/similarity-scale.ts';
import { bytesOfTexts, Kept } from '../../io/kept.ts';
import type { ReportProgress } from '../../io/progress.ts';
import { productsWith } from '../../ml/dot-products.ts';
import { addScaled, dot, meanRow, normalize, sumByGroup, type Vectors } from '../../ml/matrix.ts';
import { mean } from '../../ml/metrics/scores.ts';
import { placesOfLargest } from '../../ml/quantile.ts';
import type { LanguageProfile } from '../../text/language.ts';
import { embedCodes } from '../classify/names.ts';
import { embedForReuse, type Reusable, splitShortTexts } from '../clauses.ts';
import { partsOfQuery, weakestEchoes } from './echoes.ts';
import { alternativesIn, loadWordMatcher } from './words.ts';

/** The plainest passages show how this file words the subject. They count as much as the query does. */
const SEEDS = { most: 30, fewest: 3, closeness: 0.3, shareOfBest: 0.7, amongPassages: 50 };
/** A passage is on the subject from this score, and from this share of the plainest passages' score. */
const ON_SUBJECT = { score: 0.3, shareOfSeeds: 0.55 };
/** A text loses score, at this rate, for how far a part of the query is from having so close a word in it. */
const ECHO = { closeness: 0.5, closenessInDoubt: 0.6, rate: 1.5 };
/** Seeds with this score show that the file has the subject. Below it, they are only the least distant passages. */
const PLAINLY_THERE = 0.5;
/** In a large file, a passage is read if its estimated score is this near the bar. */
const IN_DOUBT = 0.2;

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

interface Scored {
  scores: Float32Array;
  seedScore: number;
  bar: number;
}

async function scorePassages(vectors: Vectors, query: Float32Array, closeness: Closeness): Promise<Scored> {
  const closenessTo = async (vector: Float32Array): Promise<Float32Array> =>
    (await productsWith(vectors, vector)).map(closeness);
  const plain = await closenessTo(query);
  const ranked = placesOfLargest(plain, SEEDS.most).slice(0, SEEDS.most);
  const seeds = ranked.filter(
    (passage) => plain[passage] >= Math.max(SEEDS.closeness, SEEDS.shareOfBest * plain[ranked[0]]),
  );
  let scores = plain;
  if (seeds.length >= SEEDS.fewest && vectors.rows >= SEEDS.amongPassages) {
    const [middle, direction] = [meanRow(vectors), sumByGroup(vectors, [seeds]).data];
    addScaled(direction, middle, -seeds.length);
    normalize(direction);
    const usual = closeness(dot(middle, direction));
    scores = (await closenessTo(direction)).map((score, passage) => (plain[passage] + score - usual) / 2);
  }
  const seedScore = seeds.length > 0 ? mean(seeds.map((seed) => scores[seed])) : 0;
  return { scores, seedScore, bar: Math.max(ON_SUBJECT.score, ON_SUBJECT.shareOfSeeds * seedScore) };
}

/** The likeliest seeds set the bar, so they are read, and so are the passages near it. */
function doubtsAbout({ scores, bar }: Scored): Float32Array {
  const doubts = scores.map((score) => IN_DOUBT - Math.abs(score - bar));
  for (const passage of placesOfLargest(scores, 10 * SEEDS.most)) doubts[passage] = 1;
  return doubts;
}

interface Passages extends Reusable {
  /** Each distinct text's place among the passages. */
  placeOf: Map<string, number>;
}

/** About the most that a large file's table of tokens and its sample take. */
const BYTES_OF_ESTIMATES = 100e6;
const kept = new Kept<Passages>();

async function passagesOf(
  { cleaned, languages }: SubjectRows,
  encoder: Encoder,
  progress?: ReportProgress,
): Promise<Passages> {
  const key = [encoder, languages.all, cleaned];
  const known = kept.get(key);
  if (known) return known;
  const texts = [...new Set(cleaned)].sort();
  const passages = await embedForReuse(texts, await splitShortTexts(texts, languages.all), encoder, progress);
  const { vectors, settle } = passages;
  const ofVectors = ('data' in vectors ? vectors.data.byteLength : 0) + (settle ? BYTES_OF_ESTIMATES : 0);
  const bytes = 3 * bytesOfTexts(passages.texts) + ofVectors;
  return kept.set(key, { ...passages, placeOf: new Map(texts.map((text, place) => [text, place])) }, bytes);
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
  const atFirst = await scorePassages(passages.vectors, data, closeness);
  const settled = await passages.settle?.(doubtsAbout(atFirst), progress);
  const { scores, seedScore, bar } = settled ? await scorePassages(settled, data, closeness) : atFirst;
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
  return cleaned.map((text, row) => {
    const match = best[passages.placeOf.get(text) ?? 0];
    if (matchers.some((matcher) => matcher.matches(raw[row]))) return { ...match, by: 'word' };
    return match.score >= bar && !isExact ? { ...match, by: 'meaning' } : match;
  });
}
