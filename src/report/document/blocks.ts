// A document in no format. Every string is plain text, which each format must escape.
import type { Feelings, Quote } from '../facts.ts';

export interface Table {
  columns: { name: string; isFigure?: boolean }[];
  rows: string[][];
}

export interface Bar {
  label: string;
  /** Written at the bar's end. */
  caption: string;
  /** Shares, laid end to end. */
  parts: { share: number; colour: string }[];
}

export interface Estimate {
  share: number;
  low: number;
  high: number;
  isBeyondChance: boolean;
}

/** One of several small charts on the same axes. It has an estimate for each group, or null for a gap. */
export interface Panel {
  title: string;
  colour: string;
  estimates: (Estimate | null)[];
}

export interface Panels {
  kind: 'intervals' | 'lines';
  groups: string[];
  panels: Panel[];
  /** How many panels stand side by side. */
  columns: 2 | 3;
  /** Where the axis of shares ends. */
  top: number;
}

export interface Means {
  kind: 'means';
  rows: { label: string; meanWith: number; meanWithout: number; isBeyondChance: boolean }[];
}

export type Plot = { kind: 'bars'; bars: Bar[] } | Panels | Means;

export interface Chart {
  type: 'chart';
  title: string;
  legend: { name: string; colour: string }[];
  plot: Plot;
  /** The same figures, for a format or a reader that cannot use the plot. */
  table: Table;
}

export interface Heading {
  type: 'heading';
  level: 1 | 2;
  text: string;
  anchor?: string;
}

export interface Link {
  anchor: string;
  text: string;
}

export interface TopicCard {
  type: 'topic';
  anchor: string;
  /** One below the heading that it stands under. */
  level: 2 | 3;
  name: string;
  figures: string;
  sentiment?: { shares: Feelings; text: string };
  /** Its description and summary. */
  prose: string[];
  keywords?: string;
  quotes: Quote[];
}

export type Block =
  | Heading
  | Chart
  | TopicCard
  | { type: 'paragraph' | 'note' | 'code'; text: string }
  | { type: 'figures'; figures: { value: string; label: string }[] }
  | { type: 'summary'; items: { text: string; link?: Link }[] }
  | { type: 'list'; items: string[] }
  | { type: 'table'; table: Table };

export interface Outline {
  title: string;
  subtitle: string;
  blocks: Block[];
}

export const heading = (level: 1 | 2, text: string, anchor?: string): Block => ({
  type: 'heading',
  level,
  text,
  anchor,
});
export const paragraph = (text: string): Block => ({ type: 'paragraph', text });
export const note = (text: string): Block => ({ type: 'note', text });
export const list = (items: string[]): Block[] => (items.length > 0 ? [{ type: 'list', items }] : []);

/** A heading and what stands under it, or nothing if nothing does. */
export const section = (title: Block, body: Block[]): Block[] => (body.length > 0 ? [title, ...body] : []);

/** A column of names, then columns of figures. */
export const figureTable = ([first, ...others]: string[], rows: string[][]): Table => ({
  columns: [{ name: first }, ...others.map((name) => ({ name, isFigure: true }))],
  rows,
});
