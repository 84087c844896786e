import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { packageFile } from '../../io/folders.ts';
import { Random } from '../../ml/random.ts';
import type { TopicModel } from '../../nlp/topics/topics.ts';
import { countOf, excerpt, figure, round } from '../shared/format.ts';
import type { Selection } from '../shared/selection.ts';
import { NO_TOPIC_LABEL } from '../shared/topic-columns.ts';
import type { MapData } from './data.ts';

const MOST_POINTS = 200_000;
const TEXT_LENGTH = 400;
/** UMAP packs a topic into a dot, and repeated texts share one place. A little scatter lets each row be seen. */
const SCATTER = 0.2;

function mapData(
  { topics, themeLabels, assignments }: TopicModel,
  selection: Selection,
  texts: readonly string[],
): MapData {
  const random = new Random(0);
  const placed = [...assignments.keys()].filter((row) => assignments[row]);
  const drawn = random.sample(placed.length, MOST_POINTS).map((index) => placed[index]);
  const coordinates = (axis: number): number[] =>
    drawn.map((row) => round((assignments[row]?.place?.[axis] ?? 0) + SCATTER * (random.next() - random.next()), 3));
  const unassigned = placed.filter((row) => assignments[row]?.topic === -1).length;
  const caption = [
    countOf(placed.length, 'row'),
    drawn.length < placed.length && `a sample of ${figure(drawn.length)} drawn`,
    placed.length < assignments.length && `${figure(assignments.length - placed.length)} more with no text to place`,
  ];
  return {
    title: selection.source.stem,
    caption: caption.filter(Boolean).join(', '),
    themes: [...themeLabels].map(([theme, label]) => ({ theme, label })),
    topics: [
      ...topics.map(({ topic, label, size, theme }) => ({ topic, label, size, theme })),
      ...(unassigned > 0 ? [{ topic: -1, label: NO_TOPIC_LABEL, size: unassigned }] : []),
    ],
    rows: {
      x: coordinates(0),
      y: coordinates(1),
      topic: drawn.map((row) => assignments[row]?.topic ?? -1),
      reference: drawn.map((row) => Object.values(selection.reference(row)).join(' of ')),
      text: drawn.map((row) => excerpt(texts[row], TEXT_LENGTH)),
    },
  };
}

/** One page with its library, its script and its data inside it. */
export async function drawMap(model: TopicModel, selection: Selection, texts: readonly string[]): Promise<string> {
  const parts: Record<string, string> = {
    library: await readFile(createRequire(import.meta.url).resolve('plotly.js-gl2d-dist-min'), 'utf8'),
    script: await readFile(packageFile('dist/src/tools/map/page.js'), 'utf8'),
    // With no "<" in it, no text can close the element that holds the data.
    data: JSON.stringify(mapData(model, selection, texts)).replaceAll('<', '\\u003c'),
  };
  const template = await readFile(packageFile('assets/map.html'), 'utf8');
  return template.replace(
    /\/\* (library|script) \*\/|"(data) goes here"/g,
    (_, code?: string, data?: string) => parts[code ?? data ?? ''],
  );
}
