// The row under the pointer. A click or a tap pins it, so that it can be scrolled and copied.
import { part } from '../dom.ts';
import { type Shown, viewOfRow } from '../row-view.ts';
import type { Viewport } from './viewport.ts';

export class Card {
  readonly #card = part('card');
  readonly #ring = part('ring');
  #row: number | undefined;

  get isPinned(): boolean {
    return this.#card.classList.contains('gx-pinned');
  }

  open(row: number, shown: Shown, view: Viewport, isPinned: boolean): void {
    this.#card.hidden = false;
    this.#card.classList.toggle('gx-pinned', isPinned);
    if (row !== this.#row) {
      part('card-row').replaceChildren(...viewOfRow(row, shown));
      this.#card.scrollTop = 0;
    }
    this.#row = row;
    this.follow(view);
  }

  close(): void {
    this.#row = undefined;
    this.#card.hidden = true;
    this.#ring.hidden = true;
    this.#card.classList.remove('gx-pinned');
  }

  /** Keeps the ring on the row's dot, and the card in the other half of the plot. */
  follow(view: Viewport): void {
    if (this.#row === undefined) return;
    const [x, y] = [view.x(this.#row), view.y(this.#row)];
    this.#ring.hidden = false;
    Object.assign(this.#ring.style, { left: `${x}px`, top: `${y}px` });
    this.#card.classList.toggle('gx-above', y > view.height / 2);
  }
}
