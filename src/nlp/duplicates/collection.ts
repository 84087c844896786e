// A file's distinct texts in a canonical order, with what is needed to compare them.
import type { Encoder } from '../../encoder/encoder.ts';
import type { ReportProgress } from '../../io/progress.ts';
import type { Matrix } from '../../ml/matrix.ts';
import { openingOf } from '../../text/words.ts';
import { sameTextKey } from '../pairs/pairs.ts';
import { countWords, withoutBoilerplate } from './boilerplate.ts';
import type { TermIndex } from './terms.ts';
import { titleOf, weighTitles } from './titles.ts';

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
  vectors: Matrix;
  /** Only if some text is long. */
  reports?: Reports;
}

export interface Reports {
  titles: string[];
  titleVectors: Matrix;
  /** How surely each title names one fault. */
  titleWeights: number[];
  terms: TermIndex;
}

/** Between these numbers of words, in the longer text of a pair, the model for reports takes over from that for sentences. */
export const LONG = { from: 30, to: 35 };

/** The encoder reads no further. Terms are taken from all of a text. */
const OPENING_WORDS = 100;

async function asReports(texts: readonly string[], whole: readonly string[], encoder: Encoder): Promise<Reports> {
  const [titles, { indexTerms }] = [texts.map(titleOf), await import('./terms.ts')];
  return {
    titles,
    titleVectors: await encoder.embed(titles),
    titleWeights: weighTitles(titles, whole),
    terms: await indexTerms(texts, titles),
  };
}

export async function collect(rows: readonly Row[], encoder: Encoder, progress?: ReportProgress): Promise<Collection> {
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
  return {
    textOfRow: Int32Array.from(keys, (key) => placeByKey.get(key) ?? -1),
    whole,
    own,
    wordCounts,
    isUnreadable: distinct.map(([, row]) => row.isUnreadable ?? false),
    vectors: await encoder.embed(
      own.map((text) => openingOf(text, OPENING_WORDS)),
      progress,
    ),
    reports: wordCounts.some((count) => count > LONG.from) ? await asReports(own, whole, encoder) : undefined,
  };
}
