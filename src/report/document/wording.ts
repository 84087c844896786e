// How numbers, dates and names are written, in every format.

import { figure, roundPercent } from '../../io/markdown.ts';
import { SENTIMENTS } from '../../nlp/sentiment/labels.ts';
import type { Feelings, Quote } from '../facts.ts';

/** Follows what a language model wrote. */
export const MODEL_MARK = '†';

export const intervalOf = ({ low, high }: { low: number; high: number }): string =>
  `${roundPercent(low).slice(0, -1)}–${roundPercent(high)}`;

export const countAndShare = (count: number, share: number): string => `${figure(count)} (${roundPercent(share)})`;

export const mean = (value: number): string =>
  value.toLocaleString('en-US', { minimumFractionDigits: 2, maximumFractionDigits: 2 });

export function sharesOf(feelings: Feelings | undefined): Feelings | undefined {
  if (!feelings) return undefined;
  const { negative, neutral, positive } = feelings;
  const all = negative + neutral + positive;
  return all > 0 ? { negative: negative / all, neutral: neutral / all, positive: positive / all } : undefined;
}

export const describeFeelings = (shares: Feelings): string =>
  SENTIMENTS.map((sentiment) => `${roundPercent(shares[sentiment])} ${sentiment}`).join(', ');

export const marked = (text: string): string => `${text}\u00a0${MODEL_MARK}`;

export const nameOf = ({ label, isNamedByModel }: { label: string; isNamedByModel: boolean }): string =>
  isNamedByModel ? marked(label) : label;

export const sourceOf = ({ reference, sentiment }: Quote): string =>
  sentiment ? `${reference} · ${sentiment}` : reference;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const listed = (items: readonly string[]): string => new Intl.ListFormat('en-GB').format(items);

export const quoted = (names: readonly string[]): string => listed(names.map((name) => `“${name}”`));

export function longDate(day: string): string {
  const date = new Date(`${day}T00:00:00Z`);
  return Number.isNaN(date.getTime()) ? day : date.toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });
}

export const IN_WORKBOOK = 'The Excel version of this report has them all.';
