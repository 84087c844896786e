// The evidence that two texts, one of them long, report one thing.

import { dot, rowOf } from '../../ml/matrix.ts';
import { mean } from '../../ml/metrics/scores.ts';
import type { Neighbours } from '../../ml/neighbours.ts';
import { ramp } from '../../ml/ramp.ts';
import { lowerCaseWords } from '../../text/words.ts';
import type { Features } from '../pairs/features.ts';
import { type Collection, LONG, type Reports } from './collection.ts';
import { findCrowds } from './crowds.ts';
import { isQuery } from './queries.ts';
import { areFromOneMould, gistOf, nameOtherThings, untagged } from './titles.ts';

/** A lead over the rivals counts for less from here: in a real tracker, such a pair may still be two related tasks. */
const CLEAR_LEAD = 0.25;
/** Meaning, title and terms all agree from here. Terms' cosines run lower than the encoder's, by about `gap`. */
const ALL_AGREE = { from: 0.65, gap: 0.15 };
/** Reports under one title are of one fault if their bodies' terms agree this well. A form gives many faults one subject. */
const BODIES_AGREE = { from: 0.1, to: 0.4 };
/** From this closeness, two reports are mostly the same words. */
const COPIED = 0.75;
/** From this share of its pairs of terms, a short query quotes a report. Fewer are names such as "address bar". */
const QUOTED = { partly: 0.3, wholly: 0.65 };
/** A file is on one narrow subject from this crowding, and a report is mostly logs from this many words. */
const NARROW = { from: 0.3, to: 0.35, words: 120 };

/** Each of these has a second weight, for brief reports in a varied file, where a loose likeness means much more. */
const IN_A_VARIED_FILE = ['long', 'lookUp', 'meaning', 'titleMeaning', 'titleToText', 'terms', 'thirdRival', 'paired'];
/** And each of these for a short query, which has no body to compare. */
const FOR_A_SHORT_QUERY = [
  'long',
  'meaning',
  'titleMeaning',
  'closeTitles',
  'terms',
  'cover',
  'firstRival',
  'thirdRival',
  'long if varied',
  'meaning if varied',
];

/** And each of these where the larger encoder has read a query, and says some of the same. */
const FOR_A_QUERY = ['long', 'meaning', 'titleToText'];
/** And each of these for a query that is a paragraph, whose first sentence is no title. */
const FOR_A_PARAGRAPH = [
  'long',
  'queryMeaning',
  'meaning',
  'titleMeaning',
  'titleToText',
  'terms',
  'firstRival',
  'thirdRival',
];

/** `texts` are those that will be compared. Without every text's neighbours, the first of a pair is being looked up. */
export async function prepareReports(
  collection: Collection,
  { titles, titleVectors, titleWeights, terms }: Reports,
  texts: readonly number[],
  neighbours?: Neighbours,
): Promise<(a: number, b: number, queryMeaning?: number) => Features> {
  const { vectors, wordCounts } = collection;
  const meaningOf = (a: number, b: number): number => dot(rowOf(vectors, a), rowOf(vectors, b));
  const titleMeaningOf = (a: number, b: number): number => dot(rowOf(titleVectors, a), rowOf(titleVectors, b));
  const titleToText = (a: number, b: number): number => dot(rowOf(titleVectors, a), rowOf(vectors, b));
  const closeness = (a: number, b: number): number => mean([meaningOf(a, b), titleMeaningOf(a, b), terms.cosine(a, b)]);
  const [gists, wordings] = [gistOf, lowerCaseWords].map((wordsOf) => titles.map((title) => wordsOf(title).join(' ')));
  const trustInTitles = (a: number, b: number, inBodies = terms.bodyCosine(a, b)): number =>
    Math.min(titleWeights[a], titleWeights[b]) * ramp(inBodies, BODIES_AGREE.from, BODIES_AGREE.to);
  const subjects = neighbours ? [] : titles.map((title) => gistOf(untagged(title)));
  function quoted(a: number, b: number): number {
    if (neighbours || isQuery(collection, a) === isQuery(collection, b)) return 0;
    return subjects[a].length > 1 && subjects[a].join() === subjects[b].join() ? 1 : terms.quoted(a, b);
  }
  const isRepeat = (a: number, b: number): boolean =>
    (gists[a] === gists[b] && trustInTitles(a, b) > 0) || quoted(a, b) >= QUOTED.wholly;
  const { rivals, file } = await findCrowds(vectors, { closeness, isRepeat }, texts, neighbours);

  return (a, b, queryMeaning) => {
    const [meaning, titleMeaning, shared] = [meaningOf(a, b), titleMeaningOf(a, b), terms.cosine(a, b)];
    const [firstRival, secondRival, thirdRival] = rivals(a, b);
    const [fewer, more] = [wordCounts[a], wordCounts[b]].sort((one, other) => one - other);
    const short = file ? 0 : 1 - ramp(fewer, LONG.from / 2, LONG.from);
    const isMoulded = areFromOneMould(titles[a], titles[b]);
    const inBodies = terms.bodyCosine(a, b);
    const trust = trustInTitles(a, b, inBodies);
    const weakest = Math.min(meaning, titleMeaning, shared + ALL_AGREE.gap);
    const isBrief = 1 - ramp(Math.log(more), Math.log(LONG.from), Math.log(NARROW.words));
    const varied = isBrief * (1 - ramp(file?.crowding ?? secondRival, NARROW.from, NARROW.to));
    const features: Features = {
      long: 1,
      lookUp: Number(!file),
      meaning,
      titleMeaning,
      titleToText: (titleToText(a, b) + titleToText(b, a)) / 2,
      terms: Math.sqrt(shared),
      cover: terms.cover(a, b),
      codes: meaning * terms.sharedCodes(a, b),
      allAgree: isMoulded ? 0 : Math.max(0, weakest - ALL_AGREE.from),
      sameTitle: wordings[a] === wordings[b] ? trust : 0,
      copied: isMoulded ? 0 : trust * Math.max(0, closeness(a, b) - COPIED),
      bodyTerms: Math.sqrt(inBodies),
      moulded: Number(isMoulded),
      otherThings: Number(nameOtherThings(titles[a], titles[b])),
      // In a varied file, a close third text is mostly a third report of the fault.
      firstRival: (1 - varied) * firstRival,
      thirdRival,
      clearLead: Math.max(0, mean([meaning, titleMeaning, shared]) - thirdRival - CLEAR_LEAD),
      paired: file?.paired ?? 0,
      quoted: Math.max(0, quoted(a, b) - QUOTED.partly),
      closeTitles: isMoulded ? 0 : Math.max(0, titleMeaning - ALL_AGREE.from),
    };
    for (const name of IN_A_VARIED_FILE) features[`${name} if varied`] = varied * features[name];
    for (const name of FOR_A_SHORT_QUERY) features[`${name} if short`] = short * features[name];
    if (queryMeaning === undefined) return features;
    for (const name of FOR_A_QUERY) features[`${name} if a query`] = features[name];
    features.queryMeaning = queryMeaning;
    const asked = isQuery(collection, a) ? a : b;
    const paragraph = ramp(wordCounts[asked], LONG.from / 2, LONG.to);
    for (const name of FOR_A_PARAGRAPH) features[`${name} if a paragraph`] = paragraph * features[name];
    return features;
  };
}
