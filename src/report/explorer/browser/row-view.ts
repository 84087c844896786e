// One row, as the list and the map's card show it.
import type { Facet } from '../data.ts';
import type { Colouring } from './colours.ts';
import { type Content, isolated, joined, make, swatch } from './dom.ts';
import { answersOf, data, labelOf, nameOfAnswer } from './given.ts';
import { matchesIn } from './search.ts';

/** The rows on show, and how. */
export interface Shown {
  rows: number[];
  terms: string[];
  colouring: Colouring;
}

function highlighted(text: string, terms: readonly string[]): HTMLElement {
  const paragraph = make('p', 'text');
  paragraph.dir = 'auto';
  let done = 0;
  for (const [start, end] of matchesIn(text, terms)) {
    paragraph.append(text.slice(done, start), make('mark', '', text.slice(start, end)));
    done = end;
  }
  paragraph.append(text.slice(done));
  return paragraph;
}

function answersIn(facet: Facet, row: number): Content {
  const answers = answersOf(facet, row).map((answer) => isolated(nameOfAnswer(facet, answer)));
  return make('span', '', isolated(facet.name), ': ', ...joined(answers, ', '));
}

export function viewOfRow(row: number, { terms, colouring }: Shown): HTMLElement[] {
  const { facet, colourOf } = colouring;
  const facts = [
    isolated(data.rows.reference[row]),
    ...(facet ? [answersIn(facet, row)] : []),
    ...data.rows.topics[row].map((topic) => isolated(labelOf(topic))),
  ];
  return [
    highlighted(data.rows.text[row], terms),
    make('p', 'about', swatch(colourOf(row)), ' ', ...joined(facts, ' · ')),
  ];
}
