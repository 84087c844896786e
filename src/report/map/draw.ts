import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { packageFile } from '../../io/folders.ts';
import { countOf, figure } from '../../io/markdown.ts';
import { rowOf } from '../../ml/matrix.ts';
import { Random } from '../../ml/random.ts';
import { round } from '../../ml/round.ts';
import { NO_TOPIC_LABEL, type TopicModel } from '../../nlp/topics/model.ts';
import { placeRows } from '../../nlp/topics/positions.ts';
import type { MapData } from './data.ts';

const MOST_POINTS = 200_000;
const TEXT_LENGTH = 400;
/** UMAP packs a topic into a dot, and repeated texts share one place. A little scatter lets each row be seen. */
const SCATTER = 0.2;

export interface MapRows {
  title: string;
  /** How many more rows had no text to place. */
  unplaced: number;
  /** A row's name, and its text cut to a length. */
  describe(row: number, length: number): { reference: string; text: string };
}

async function mapData(model: TopicModel, { title, unplaced, describe }: MapRows): Promise<MapData> {
  const { topics, themeLabels, mentions } = model;
  const places = await placeRows(model);
  const random = new Random(0);
  const drawn = random.sample(mentions.length, MOST_POINTS);
  const described = drawn.map((row) => describe(row, TEXT_LENGTH));
  const coordinates = (axis: number): number[] =>
    drawn.map((row) => round(rowOf(places, row)[axis] + SCATTER * (random.next() - random.next()), 3));
  const unassigned = mentions.filter(({ length }) => length === 0).length;
  const caption = [
    countOf(mentions.length, 'row'),
    drawn.length < mentions.length && `a sample of ${figure(drawn.length)} drawn`,
    unplaced > 0 && `${figure(unplaced)} more with no text to place`,
  ];
  return {
    title,
    caption: caption.filter(Boolean).join(', '),
    themes: [...themeLabels].map(([theme, label]) => ({ theme, label })),
    topics: [
      ...topics.map(({ topic, label, size, theme }) => ({ topic, label, size, theme })),
      ...(unassigned > 0 ? [{ topic: -1, label: NO_TOPIC_LABEL, size: unassigned }] : []),
    ],
    rows: {
      x: coordinates(0),
      y: coordinates(1),
      topic: drawn.map((row) => mentions[row][0]?.topic ?? -1),
      reference: described.map(({ reference }) => reference),
      text: described.map(({ text }) => text),
    },
  };
}

/** One page with its library, its script and its data inside it. */
export async function drawMap(model: TopicModel, rows: MapRows): Promise<string> {
  const parts: Record<string, string> = {
    library: await readFile(createRequire(import.meta.url).resolve('plotly.js-gl2d-dist-min'), 'utf8'),
    script: await readFile(packageFile('dist/map-page.js'), 'utf8'),
    // With no "<" in it, no text can close the element that holds the data.
    data: JSON.stringify(await mapData(model, rows)).replaceAll('<', '\\u003c'),
  };
  const template = await readFile(packageFile('assets/map.html'), 'utf8');
  return template.replace(
    /\/\* (library|script) \*\/|"(data) goes here"/g,
    (_, code?: string, data?: string) => parts[code ?? data ?? ''],
  );
}
