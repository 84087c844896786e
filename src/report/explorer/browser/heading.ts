// Says which of the file's rows the page holds.
import { countOf, figure } from '../../../io/markdown.ts';
import { type Content, isOwnPage, isolated, joined, make, part } from './dom.ts';
import { allRows, data } from './given.ts';

function caption(): Content[] {
  const { read, selected, analysed } = data.counts;
  const filters = joined(data.filters.map(isolated), ' and ');
  const picked =
    filters.length > 0
      ? [`${figure(selected)} of the file’s ${countOf(read, 'row')}, filtered by `, ...filters]
      : [countOf(selected, 'row')];
  const setAside = `${figure(selected - analysed)} with no usable text set aside, leaving ${figure(analysed)}. `;
  return [...picked, '. ', selected > analysed ? setAside : '', 'A row can mention several topics.'];
}

export function showHeading(): void {
  // A host page has its own title.
  if (isOwnPage) part('heading').prepend(make('h1', 'title', 'Topics in ', isolated(data.title)));
  part('caption').append(...caption());
  if (allRows.length === data.counts.analysed) return;
  part('sample').hidden = false;
  part('sample').textContent =
    `This page holds a random sample of ${figure(allRows.length)} of the ${figure(data.counts.analysed)} rows. ` +
    'Its counts, shares and search cover only that sample.';
}
