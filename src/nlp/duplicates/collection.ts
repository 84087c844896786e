// A file's distinct texts in a canonical order, with what is needed to compare them.
import type { Encoder } from '../../encoder/encoder.ts';
import type { ReportProgress } from '../../io/progress.ts';
import { createMatrix, type Matrix, rowOf } from '../../ml/matrix.ts';
import { ramp } from '../../ml/ramp.ts';
import { titleOf } from '../../text/title.ts';
import { countWords, openingOf } from '../../text/words.ts';
import { sameTextKey } from '../pairs/pairs.ts';
import { withoutBoilerplate } from './boilerplate.ts';
import { shortlistTexts } from './shortlist.ts';
import type { TermIndex } from './terms.ts';
import { weighTitles } from './titles.ts';

/** Two texts, by their places in the collection. */
export type Edge = [a: number, b: number];

export interface Row {
  /** Cleaned. Empty for a row that takes no part. */
  text: string;
  /** The web addresses that cleaning took out. Rows that differ in them are not the same. */
  sites?: readonly string[];
  /** The encoder cannot read its language, so it matches only the same text. */
  isUnreadable?: boolean;
}

export interface Collection {
  /** Each row's place among the distinct texts, or -1. */
  textOfRow: Int32Array;
  whole: string[];
  /** Without boilerplate. */
  own: string[];
  wordCounts: number[];
  isUnreadable: boolean[];
  /** The texts that the encoder read, if it did not read them all. Only these are compared. */
  listed?: number[];
  vectors: Matrix;
  /** Only if some text is long. */
  reports?: Reports;
}

export interface Reports {
  titles: string[];
  /** Enough of the texts have a title on a line of its own. Queries, which have none, may be half of them. */
  areTitled: boolean;
  titleVectors: Matrix;
  /** How surely each title names one fault. */
  titleWeights: number[];
  terms: TermIndex;
}

/** Between these numbers of words, in the longer text of a pair, the model for reports takes over from that for sentences. */
export const LONG = { from: 30, to: 35 };

/** A report of a few words cannot tell one fault from a chore that recurs, such as restarting a machine. */
export const thinness = (words: number): number => 1 - ramp(words, 20, LONG.to);

/** The encoder reads no further. Terms are taken from all of a text. */
const OPENING_WORDS = 100;

/** A vector for each text. That of a text which is not `listed` is zero. */
async function embedListed(
  texts: readonly string[],
  listed: readonly number[] | undefined,
  encoder: Encoder,
  progress?: ReportProgress,
): Promise<Matrix> {
  const read = await encoder.embed(listed?.map((text) => texts[text]) ?? texts, progress);
  if (!listed) return read;
  const vectors = createMatrix(texts.length, read.columns);
  for (const [place, text] of listed.entries()) rowOf(vectors, text).set(rowOf(read, place));
  return vectors;
}

async function asReports({ own, whole, listed }: Collection, encoder: Encoder): Promise<Reports> {
  const [titles, { indexTerms }] = [own.map(titleOf), await import('./terms.ts')];
  return {
    titles,
    areTitled: 3 * own.filter((text) => text.includes('\n')).length >= own.length,
    titleVectors: await embedListed(titles, listed, encoder),
    titleWeights: weighTitles(titles, whole),
    terms: await indexTerms(own, titles),
  };
}

/** With `shortlists`, the encoder reads only the texts of a large file that could have a duplicate. */
export async function collect(
  rows: readonly Row[],
  encoder: Encoder,
  progress?: ReportProgress,
  shortlists = false,
): Promise<Collection> {
  const wholeOf = ({ text, sites = [] }: Row): string => [text, ...sites.map((site) => `https://${site}`)].join('\n');
  const keys = rows.map((row) => row.text && sameTextKey(wholeOf(row)));
  const rowByKey = new Map<string, Row>();
  for (const [index, row] of rows.entries()) {
    const rival = rowByKey.get(keys[index]);
    // Of several spellings, always the same one. The greatest has the fewest capitals, which could pass for names.
    if (row.text && (!rival || row.text > rival.text)) rowByKey.set(keys[index], row);
  }
  const distinct = [...rowByKey].sort(([a], [b]) => (a < b ? -1 : 1));
  const placeByKey = new Map(distinct.map(([key], place) => [key, place]));
  const own = withoutBoilerplate(distinct.map(([, { text }]) => text));
  const whole = distinct.map(([, row]) => wholeOf(row));
  const wordCounts = own.map(countWords);
  const openings = own.map((text) => openingOf(text, OPENING_WORDS));
  const isLong = (text: number): boolean => wordCounts[text] > LONG.from;
  const listed = shortlists ? await shortlistTexts(openings, isLong, encoder) : undefined;
  const collection = {
    textOfRow: Int32Array.from(keys, (key) => placeByKey.get(key) ?? -1),
    whole,
    own,
    wordCounts,
    isUnreadable: distinct.map(([, row]) => row.isUnreadable ?? false),
    listed,
    vectors: await embedListed(openings, listed, encoder, progress),
  };
  return own.some((_, text) => isLong(text))
    ? { ...collection, reports: await asReports(collection, encoder) }
    : collection;
}
