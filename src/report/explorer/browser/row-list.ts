// Every row on show, a page at a time.
import { countOf, figure } from '../../../io/markdown.ts';
import { make, part } from './dom.ts';
import { type Shown, viewOfRow } from './row-view.ts';

const PAGE_SIZE = 50;

export class RowList {
  readonly #list = part('list');
  readonly #pageBox = part<HTMLInputElement>('page');
  #shown: Shown;
  #page = 1;

  constructor(shown: Shown, onTurn: () => void) {
    this.#shown = shown;
    const turnTo = (page: number): void => {
      this.#open(page);
      onTurn();
    };
    // It scrolls, so the keyboard must be able to reach it.
    this.#list.tabIndex = 0;
    part('previous').addEventListener('click', () => turnTo(this.#page - 1));
    part('next').addEventListener('click', () => turnTo(this.#page + 1));
    this.#pageBox.addEventListener('change', () => turnTo(Math.round(this.#pageBox.valueAsNumber) || 1));
  }

  /** The same rows keep their place, and others start at the top. */
  show(shown: Shown, heading: string): void {
    const isSame = shown.rows === this.#shown.rows;
    this.#shown = shown;
    part('chosen').textContent = heading;
    part('count').textContent = countOf(shown.rows.length, 'row');
    if (isSame) this.#draw();
    else this.#open(1);
  }

  get #pages(): number {
    return Math.max(1, Math.ceil(this.#shown.rows.length / PAGE_SIZE));
  }

  #open(page: number): void {
    this.#page = Math.min(Math.max(page, 1), this.#pages);
    this.#draw();
    this.#list.scrollTop = 0;
  }

  #draw(): void {
    const rows = this.#shown.rows.slice((this.#page - 1) * PAGE_SIZE, this.#page * PAGE_SIZE);
    this.#list.replaceChildren(...rows.map((row) => make('li', 'row', ...viewOfRow(row, this.#shown))));
    if (rows.length === 0) this.#list.append(make('li', 'about', 'No rows match. Try fewer words or filters.'));
    this.#pageBox.value = String(this.#page);
    this.#pageBox.max = String(this.#pages);
    part('pages').textContent = figure(this.#pages);
    part('pager').hidden = this.#pages === 1;
    part<HTMLButtonElement>('previous').disabled = this.#page === 1;
    part<HTMLButtonElement>('next').disabled = this.#page === this.#pages;
  }
}
