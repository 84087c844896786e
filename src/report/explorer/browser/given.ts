// The data that the page was given, and what is looked up in it.
import type { ExplorerData, Facet } from '../data.ts';
import { part } from './dom.ts';

export const data: ExplorerData = JSON.parse(part('data').textContent ?? '');

export const allRows = [...data.rows.text.keys()];

const labels = new Map(data.topics.map(({ topic, label }) => [topic, label]));

export const labelOf = (topic: number): string => labels.get(topic) ?? '';

export const mainTopicOf = (row: number): number => data.rows.topics[row][0];

/** Stands for no answer, where a place in a facet's values is expected. */
export const BLANK = -1;

export const answersOf = ({ ofRow }: Facet, row: number): number[] => (ofRow[row].length > 0 ? ofRow[row] : [BLANK]);

export const nameOfAnswer = ({ values }: Facet, answer: number): string => values[answer] ?? '(blank)';
