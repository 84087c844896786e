// The explorer's script, which runs in the browser on assets/explorer.html. The search and the filters pick the rows
// that topics are counted in, and the chosen topic picks from those the rows on show.
import { BY_TOPIC, byFacet } from './colours.ts';
import { part } from './dom.ts';
import { mentions } from './entries.ts';
import { FilterMenu } from './filter-menu.ts';
import { data } from './given.ts';
import { showHeading } from './heading.ts';
import { revealRows, startLayout } from './layout.ts';
import { showLegend } from './legend.ts';
import { Plot } from './map/plot.ts';
import { matchingRows } from './matching.ts';
import { RowList } from './row-list.ts';
import type { Shown } from './row-view.ts';
import { termsOf } from './search.ts';
import { TopicList } from './topic-list.ts';

const TYPING_PAUSE = 150;

const searchBox = part<HTMLInputElement>('search');
const colourMenu = part<HTMLSelectElement>('colour');
const colourings = [BY_TOPIC, ...data.facets.map(byFacet)];

let query = '';
let typing: number | undefined;
let matching: number[] = [];
let shown: Shown = { rows: [], terms: [], colouring: BY_TOPIC };

const plot = new Plot(shown);
const rowList = new RowList(shown, revealRows);
const filterMenu = new FilterMenu(recount);
const topicList = new TopicList(() => {
  showChosen();
  revealRows();
});

function show(change: Partial<Shown>): void {
  shown = { ...shown, ...change };
  rowList.show(shown, topicList.chosen.label);
  showLegend(shown.rows, shown.colouring);
  plot.show(shown);
}

function showChosen(): void {
  show({ rows: matching.filter((row) => mentions(row, topicList.chosen)), terms: termsOf(query) });
}

function recount(): void {
  const terms = termsOf(query);
  matching = matchingRows(terms, filterMenu.filters);
  topicList.count(matching, terms.length > 0);
  showChosen();
}

function applySearch(): void {
  if (searchBox.value === query) return;
  query = searchBox.value;
  recount();
}

searchBox.addEventListener('input', () => {
  window.clearTimeout(typing);
  typing = window.setTimeout(applySearch, TYPING_PAUSE);
});
// After Back, the browser refills the box without an input event.
window.addEventListener('pageshow', () => window.setTimeout(applySearch));

colourMenu.append(...colourings.map(({ facet }) => new Option(facet?.name ?? 'Main topic')));
colourMenu.addEventListener('change', () => show({ colouring: colourings[colourMenu.selectedIndex] }));

showHeading();
startLayout();
recount();
