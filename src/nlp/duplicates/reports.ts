// The evidence that two long texts report one thing.

import type { Encoder } from '../../encoder/encoder.ts';
import { dot, rowOf, takeRows } from '../../ml/matrix.ts';
import { mean } from '../../ml/metrics/scores.ts';
import { type Neighbours, nearestAmong } from '../../ml/neighbours.ts';
import { SENTENCE_BREAK } from './boilerplate.ts';
import type { Edge } from './collection.ts';
import { type Collection, LONG } from './collection.ts';

/** Long texts less close than this are judged without reading their sentences, which would double the encoding. */
export const LEAST_REPORT_COSINE = 0.45;
const MOST_SENTENCES = 8;
/**
 * In a file on one narrow subject every text is close to several others, so a cosine counts for what it has over theirs
 * (Conneau and others, "Word translation without parallel data", 2018). The lower bound stands in for the neighbours that
 * a tiny file lacks, and the upper one lets many reports of one fault still match each other.
 */
const CROWD = { rivals: 3, least: 0.35, most: 0.65 };

export type ReportRow = [cosine: number, crowding: number, agreement: number, identifiers: number];

/** How well each sentence is matched in the other text. The best pair is left out: a shared subject explains that one. */
function agreement(first: readonly Float32Array[], second: readonly Float32Array[]): number {
  const cosines = first.map((one) => second.map((other) => dot(one, other)));
  const matches = [
    ...cosines.map((row) => Math.max(...row)),
    ...second.map((_, column) => Math.max(...cosines.map((row) => row[column]))),
  ].sort((a, b) => b - a);
  return mean(matches.length > 2 ? matches.slice(2) : matches);
}

/** Sentences are fetched once, for the texts of the long, close pairs among `edges`. So are their neighbours, unless given. */
export async function prepareReports(
  { own, vectors, wordCounts, terms }: Collection,
  edges: readonly Edge[],
  encoder: Encoder,
  allNeighbours?: Neighbours,
): Promise<(a: number, b: number) => ReportRow> {
  const cosineOf = (a: number, b: number): number => dot(rowOf(vectors, a), rowOf(vectors, b));
  const isClose = ([a, b]: Edge): boolean =>
    Math.max(wordCounts[a], wordCounts[b]) > LONG.from && cosineOf(a, b) >= LEAST_REPORT_COSINE;
  const texts = [...new Set(edges.filter(isClose).flat())].sort((a, b) => a - b);
  const known = new Map<number, { sentences: Float32Array[]; neighbours: number[] }>();
  if (texts.length > 0) {
    const sentences = texts.map((text) => {
      const worded = own[text].split(SENTENCE_BREAK).filter((sentence) => /\p{L}/u.test(sentence));
      return worded.length > 0 ? worded.slice(0, MOST_SENTENCES) : [own[text]];
    });
    const embedded = await encoder.embed(sentences.flat());
    // Two more than the rivals: the text itself, and its partner.
    const { k, indexes } = allNeighbours ?? (await nearestAmong(takeRows(vectors, texts), vectors, CROWD.rivals + 2));
    let next = 0;
    for (const [place, text] of texts.entries()) {
      const start = k * (allNeighbours ? text : place);
      known.set(text, {
        sentences: sentences[place].map(() => rowOf(embedded, next++)),
        neighbours: Array.from(indexes.subarray(start, start + k)),
      });
    }
  }
  function crowding(text: number, partner: number): number {
    const rivals = known.get(text)?.neighbours.filter((other) => other !== text && other !== partner) ?? [];
    const cosines = Array.from({ length: CROWD.rivals }, (_, rank) =>
      rank < rivals.length ? cosineOf(text, rivals[rank]) : 0,
    );
    return mean(cosines.map((cosine) => Math.min(CROWD.most, Math.max(CROWD.least, cosine))));
  }
  return (a, b) => {
    const cosine = cosineOf(a, b);
    const [first, second] = [a, b].map((text) => known.get(text)?.sentences);
    return [
      cosine,
      (crowding(a, b) + crowding(b, a)) / 2,
      // Sentences agree about two thirds as well as their texts do.
      first && second ? agreement(first, second) : (2 * cosine) / 3,
      terms?.sharedIdentifiers(a, b) ?? 0,
    ];
  };
}
