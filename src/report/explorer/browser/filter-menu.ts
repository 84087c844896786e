// The menu of tick boxes, and a chip for each one that is ticked.
import type { Facet } from '../data.ts';
import { isolated, make, part, root } from './dom.ts';
import { BLANK, data, nameOfAnswer } from './given.ts';
import type { Filters } from './matching.ts';

export class FilterMenu {
  readonly filters: Filters = new Map();
  readonly #menu = part<HTMLDetailsElement>('filter');
  readonly #opener = this.#menu.firstElementChild as HTMLElement;
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
    this.#menu.hidden = data.facets.length === 0;
    part('facets').append(...data.facets.map((facet) => this.#group(facet)));
    this.#menu.addEventListener('keydown', ({ key }) => {
      if (key !== 'Escape') return;
      this.#menu.open = false;
      this.#opener.focus();
    });
    for (const leaving of ['pointerdown', 'focusin'])
      root.addEventListener(leaving, ({ target }) => {
        if (!this.#menu.contains(target as Node)) this.#menu.open = false;
      });
  }

  #group(facet: Facet): HTMLElement {
    const hasBlanks = facet.ofRow.some(({ length }) => length === 0);
    const answers = [...facet.values.keys(), ...(hasBlanks ? [BLANK] : [])];
    const boxes = answers.map((answer) => this.#tickBox(facet, answer));
    const group = make('details', 'facet', make('summary', '', isolated(facet.name)), ...boxes);
    group.open = facet === data.facets[0];
    return group;
  }

  #tickBox(facet: Facet, answer: number): HTMLElement {
    const name = nameOfAnswer(facet, answer);
    // A tick that the browser restored after Back would not be applied.
    const box = Object.assign(make('input', ''), { type: 'checkbox', autocomplete: 'off' });
    const chip = make('button', 'chip', isolated(facet.name), ': ', isolated(name), ' ×');
    chip.type = 'button';
    chip.ariaLabel = `Remove the filter ${facet.name}: ${name}`;
    const setTicked = (isTicked: boolean): void => {
      box.checked = isTicked;
      if (isTicked) part('chips').append(chip);
      else chip.remove();
      this.#record(facet, answer, isTicked);
    };
    box.addEventListener('change', () => setTicked(box.checked));
    chip.addEventListener('click', () => {
      setTicked(false);
      this.#opener.focus();
    });
    return make('label', '', box, isolated(name));
  }

  #record(facet: Facet, answer: number, isTicked: boolean): void {
    const answers = this.filters.get(facet) ?? new Set();
    answers[isTicked ? 'add' : 'delete'](answer);
    if (answers.size > 0) this.filters.set(facet, answers);
    else this.filters.delete(facet);
    this.#onChange();
  }
}
