/// <reference lib="dom" />
// Runs in the browser, inside assets/map.html. Users' text enters the page only through textContent.
import type { MapData } from './data.ts';

interface Hover {
  points: { pointIndex: number }[];
  event: MouseEvent;
}
type Plot = HTMLElement & { on(event: string, listener: (hover: Hover) => void): void };
declare const Plotly: { react(plot: HTMLElement, traces: object[], layout: object, config: object): Promise<Plot> };

const ROWS_LISTED = 200;
const LABELS_DRAWN = 24;

const element = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
const { title, caption, themes, topics, rows }: MapData = JSON.parse(element('data').textContent ?? '');
const searchBox = element('search') as HTMLInputElement;
const labels = new Map(topics.map(({ topic, label }) => [topic, label]));
const lowered = rows.text.map((text) => text.toLowerCase());
/** Steps of the golden angle keep neighbouring numbers far apart in hue. */
const colourOf = (topic: number): string =>
  topic < 0 ? '#aaa' : `hsl(${(topic * 137.5 + 210) % 360}, 65%, ${38 + 9 * (topic % 3)}%)`;

let chosen: { button: HTMLElement; topics: number[] } | undefined;
/** The rows that are drawn, in order, and the same by topic. */
let visible: number[] = [];
let groups: [topic: number, rows: number[]][] = [];

function make(tag: string, className: string, ...content: (string | Node)[]): HTMLElement {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...content);
  return made;
}

const describe = (row: number): Node[] => [
  make('small', '', `Row ${rows.reference[row]} · ${labels.get(rows.topic[row])}`),
  make('div', '', rows.text[row]),
];

/** The plotting library reads a few tags and entities in its labels. */
const asPlotText = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

/** Labels at the middles of the largest topics, less those that would cover another. */
function annotations(): object[] {
  const middle = (values: number[], members: number[]): number =>
    Float64Array.from(members, (row) => values[row]).sort()[members.length >> 1];
  const span = (values: number[]): number =>
    values.reduce((a, b) => Math.max(a, b), -Infinity) - values.reduce((a, b) => Math.min(a, b), Infinity);
  const [width, height] = [span(rows.x), span(rows.y)];
  const halfLetter = 3.8 / element('plot').clientWidth;
  const drawn: { x: number; y: number; text: string }[] = [];
  for (const [topic, members] of groups.filter(([each]) => each >= 0).sort((a, b) => b[1].length - a[1].length)) {
    const label = { x: middle(rows.x, members), y: middle(rows.y, members), text: asPlotText(labels.get(topic) ?? '') };
    const isClear = drawn.every(
      ({ x, y, text }) =>
        Math.abs(x - label.x) > (text.length + label.text.length) * halfLetter * width ||
        Math.abs(y - label.y) > 0.045 * height,
    );
    if (isClear && drawn.length < LABELS_DRAWN) drawn.push(label);
  }
  return drawn.map((label) => ({
    ...label,
    showarrow: false,
    yshift: 16,
    bgcolor: 'rgba(255,255,255,0.75)',
    font: { size: 12 },
  }));
}

function draw(): Promise<Plot> {
  const words = searchBox.value.toLowerCase().split(/\s+/);
  const wanted = chosen && new Set(chosen.topics);
  const shown = [...lowered.keys()].filter(
    (row) => (wanted?.has(rows.topic[row]) ?? true) && words.every((word) => lowered[row].includes(word)),
  );
  const byTopic = new Map<number, number[]>();
  for (const row of shown) if (!byTopic.get(rows.topic[row])?.push(row)) byTopic.set(rows.topic[row], [row]);
  groups = [...byTopic];
  element('count').textContent =
    `${shown.length.toLocaleString('en-US')} shown${shown.length > ROWS_LISTED ? `, the first ${ROWS_LISTED} listed` : ''}`;
  element('rows').replaceChildren(...shown.slice(0, ROWS_LISTED).map((row) => make('li', '', ...describe(row))));

  // One trace, coloured by numbers: the library would parse a colour string for every point.
  const colorscale = topics.flatMap(({ topic }, rank) =>
    [rank, rank + 1].map((edge) => [edge / topics.length, colourOf(topic)]),
  );
  const ranks = new Map(topics.map(({ topic }, rank) => [topic, rank + 0.5]));
  const size = shown.length > 20_000 ? 3 : shown.length > 2000 ? 5 : 8;
  const marker = {
    size,
    opacity: 0.8,
    color: shown.map((row) => ranks.get(rows.topic[row])),
    colorscale,
    cmin: 0,
    cmax: topics.length,
  };
  const trace = {
    type: 'scattergl',
    mode: 'markers',
    hoverinfo: 'none',
    x: shown.map((row) => rows.x[row]),
    y: shown.map((row) => rows.y[row]),
    marker,
  };
  visible = shown;
  const layout = {
    margin: { t: 0, r: 0, b: 0, l: 0 },
    xaxis: { visible: false },
    yaxis: { visible: false },
    dragmode: 'pan',
    hovermode: 'closest',
    annotations: annotations(),
  };
  const buttons = [['zoomIn2d', 'zoomOut2d', 'autoScale2d', 'toImage']];
  return Plotly.react(element('plot'), [trace], layout, {
    scrollZoom: true,
    responsive: true,
    displaylogo: false,
    modeBarButtons: buttons,
  });
}

function listItem(className: string, label: string, members: MapData['topics']): HTMLElement {
  const swatch = make('i', '');
  swatch.style.background = className === 'topic' ? colourOf(members[0].topic) : '';
  const size = members.reduce((sum, member) => sum + member.size, 0);
  const button = make(
    'button',
    className,
    swatch,
    make('span', '', label),
    make('b', '', size.toLocaleString('en-US')),
  );
  button.addEventListener('click', () => {
    chosen?.button.removeAttribute('aria-pressed');
    chosen = chosen?.button === button ? undefined : { button, topics: members.map(({ topic }) => topic) };
    chosen?.button.setAttribute('aria-pressed', 'true');
    void draw();
  });
  return button;
}

const topicItems = (theme?: number): HTMLElement[] =>
  topics.filter((each) => each.theme === theme).map((each) => listItem('topic', each.label, [each]));
element('topics').append(
  ...themes.flatMap(({ theme, label }) => {
    const members = topics.filter((each) => each.theme === theme);
    return members.length > 0 ? [listItem('theme', label, members), ...topicItems(theme)] : [];
  }),
  ...topicItems(),
);
document.title = `Topics in ${title}`;
element('title').textContent = document.title;
element('caption').textContent = caption;

let typing: number | undefined;
searchBox.addEventListener('input', () => {
  window.clearTimeout(typing);
  typing = window.setTimeout(draw, 150);
});

const plot = await draw();
const tip = element('tip');
plot.on('plotly_hover', ({ points, event }) => {
  tip.replaceChildren(...describe(visible[points[0].pointIndex]));
  tip.hidden = false;
  tip.style.left = `${Math.min(event.clientX + 14, innerWidth - tip.offsetWidth - 8)}px`;
  tip.style.top = `${Math.min(event.clientY + 14, innerHeight - tip.offsetHeight - 8)}px`;
});
plot.on('plotly_unhover', () => {
  tip.hidden = true;
});
