// Many people raise one thing with a help desk, each in their own words. So a look-up among brief tickets asks whether
// the subject is the same, and other close tickets are no rivals.

import { dot, meanRow, rowOf, takeRows } from '../../ml/matrix.ts';
import { quantile } from '../../ml/quantile.ts';
import { ramp } from '../../ml/ramp.ts';
import type { Features } from '../pairs/features.ts';
import { type Collection, LONG } from './collection.ts';

/** An archive holds tickets if one text in ten is longer than a title or a question, and most are shorter than a report. */
const MORE_THAN_A_SENTENCE = { from: 15, to: 19 };
/** A few tickets on one subject do not make an archive narrow, so it is taken to have this many more unrelated ones. */
const BENEFIT_OF_DOUBT = 8;

export interface Tickets {
  /** How far the archive is one of tickets, from 0 to 1. */
  share: number;
  features(a: number, b: number, queryMeaning?: number): Features;
}

export function prepareTickets({ vectors, wordCounts }: Collection, archive: readonly number[]): Tickets | undefined {
  if (archive.length === 0) return undefined;
  const lengths = archive.map((text) => wordCounts[text]);
  const share =
    ramp(quantile(lengths, 0.9), MORE_THAN_A_SENTENCE.from, MORE_THAN_A_SENTENCE.to) *
    (1 - ramp(quantile(lengths, 0.5), LONG.from, LONG.to));
  if (share === 0) return undefined;
  const [centre, isKnown] = [meanRow(takeRows(vectors, archive)), new Set(archive)];
  /** Its mean cosine with the archive's other texts. Where every ticket is about money, two that are need not be alike. */
  const background = (text: number, withPartner: number): number =>
    (archive.length * dot(rowOf(vectors, text), centre) - Number(isKnown.has(text)) - withPartner) /
    (archive.length + BENEFIT_OF_DOUBT);
  return {
    share,
    features(a, b, queryMeaning) {
      const meaning = dot(rowOf(vectors, a), rowOf(vectors, b));
      return {
        ticket: 1,
        ticketMeaning: meaning,
        ticketQueryMeaning: queryMeaning ?? meaning,
        ticketBackground: background(a, isKnown.has(b) ? meaning : 0) + background(b, isKnown.has(a) ? meaning : 0),
      };
    },
  };
}
