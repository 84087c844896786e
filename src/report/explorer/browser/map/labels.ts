// Topics' names on the map. They are placed afresh at each zoom, so more appear as there is room.
import { NO_TOPIC } from '../../data.ts';
import { make, part, root } from '../dom.ts';
import { labelOf, mainTopicOf } from '../given.ts';
import { byCrowding, thinned, type Viewport } from './viewport.ts';

const HEIGHT = 18;
const PADDING = 8;
const MOST_WIDTH = 200;
const GAP = 6;
const ANCHORS_RANKED = 40;
/** In square pixels. More labels than this allows would hide the dots. */
const ROOM_FOR_EACH = 16_000;

export interface Label {
  text: string;
  width: number;
  /** It stands over the first of these rows that is in view. */
  anchors: number[];
}

interface Box {
  left: number;
  top: number;
  width: number;
}

const ruler = make('canvas', '').getContext('2d') as CanvasRenderingContext2D;

/** The largest topics first. */
export function labelsFor(rows: readonly number[]): Label[] {
  const byTopic = new Map<number, number[]>();
  for (const row of rows) {
    const members = byTopic.get(mainTopicOf(row));
    if (members) members.push(row);
    else byTopic.set(mainTopicOf(row), [row]);
  }
  byTopic.delete(NO_TOPIC);
  ruler.font = `500 12px ${getComputedStyle(root).fontFamily}`;
  return [...byTopic]
    .sort((a, b) => b[1].length - a[1].length)
    .map(([topic, members]) => ({
      text: labelOf(topic),
      width: Math.min(MOST_WIDTH, ruler.measureText(labelOf(topic)).width + PADDING),
      anchors: byCrowding(thinned(members, ANCHORS_RANKED)).concat(members),
    }));
}

const overlap = (a: Box, b: Box): boolean =>
  a.left < b.left + b.width + GAP && b.left < a.left + a.width + GAP && Math.abs(a.top - b.top) < HEIGHT + GAP;

export function placeLabels(labels: readonly Label[], view: Viewport): void {
  const most = Math.max(8, (view.width * view.height) / ROOM_FOR_EACH);
  const placed: (Box & { text: string })[] = [];
  for (const { text, width, anchors } of labels) {
    if (placed.length >= most) break;
    const anchor = anchors.find((row) => view.holds(row));
    if (anchor === undefined) continue;
    const left = Math.max(0, Math.min(view.x(anchor) - width / 2, view.width - width));
    const box = { text, width, left, top: Math.max(0, view.y(anchor) - HEIGHT - GAP) };
    if (!placed.some((other) => overlap(box, other))) placed.push(box);
  }
  part('labels').replaceChildren(
    ...placed.map(({ text, left, top, width }) => {
      const label = make('bdi', 'label', text);
      Object.assign(label.style, { left: `${left}px`, top: `${top}px`, width: `${width}px` });
      return label;
    }),
  );
}
