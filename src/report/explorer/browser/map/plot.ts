// The map: joins its dots, labels and card to the pointer, the keys and the buttons.
import { part } from '../dom.ts';
import type { Shown } from '../row-view.ts';
import { Camera } from './camera.ts';
import { Card } from './card.ts';
import { paintDots } from './dots.ts';
import { type Label, labelsFor, placeLabels } from './labels.ts';
import type { Point } from './viewport.ts';

/** In pixels. A finger is less exact than a mouse. */
const REACH = { hover: 10, tap: 28 };
const PAN = 60;

export class Plot {
  readonly #canvas = part<HTMLCanvasElement>('dots');
  readonly #camera = new Camera(this.#canvas, () => this.#drawSoon());
  readonly #card = new Card();
  #shown: Shown;
  #labels: Label[] = [];
  #frame = 0;

  constructor(shown: Shown) {
    this.#shown = shown;
    new ResizeObserver(() => this.#camera.resize()).observe(this.#canvas);
    this.#listenToPointer();
    this.#canvas.addEventListener('keydown', (event) => this.#press(event));
    part('zoom-in').addEventListener('click', () => this.#camera.zoomIn(this.#shown.rows));
    part('zoom-out').addEventListener('click', () => this.#camera.zoomOut());
    part('zoom-reset').addEventListener('click', () => this.#camera.reset());
    part('close').addEventListener('click', () => {
      this.#card.close();
      this.#canvas.focus({ preventScroll: true });
    });
  }

  /** The same rows keep the zoom. Others could lie outside it. */
  show(shown: Shown): void {
    if (shown.rows !== this.#shown.rows) {
      this.#labels = labelsFor(shown.rows);
      this.#camera.reset();
    }
    this.#shown = shown;
    this.#card.close();
    this.#drawSoon();
  }

  #listenToPointer(): void {
    this.#canvas.addEventListener('click', ({ offsetX, offsetY }) => this.#point([offsetX, offsetY], REACH.tap, true));
    this.#canvas.addEventListener('pointermove', ({ offsetX, offsetY, buttons }) => {
      if (buttons === 0 && !this.#card.isPinned) this.#point([offsetX, offsetY], REACH.hover, false);
    });
    this.#canvas.addEventListener('pointerleave', () => {
      if (!this.#card.isPinned) this.#card.close();
    });
  }

  #point(point: Point, reach: number, isPinned: boolean): void {
    const { view } = this.#camera;
    const row = view.nearest(this.#shown.rows, point, reach);
    if (row === undefined) this.#card.close();
    else this.#card.open(row, this.#shown, view, isPinned);
  }

  #press(event: KeyboardEvent): void {
    const camera = this.#camera;
    const actions: Record<string, (() => void) | undefined> = {
      ArrowLeft: () => camera.pan(-PAN, 0),
      ArrowRight: () => camera.pan(PAN, 0),
      ArrowUp: () => camera.pan(0, -PAN),
      ArrowDown: () => camera.pan(0, PAN),
      '+': () => camera.zoomIn(this.#shown.rows),
      '=': () => camera.zoomIn(this.#shown.rows),
      '-': () => camera.zoomOut(),
      Enter: () => this.#point(camera.view.middle, Infinity, true),
      Escape: () => this.#card.close(),
    };
    const action = actions[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  }

  #drawSoon(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => {
      const { view } = this.#camera;
      const isHidden = view.width === 0 || view.height === 0;
      if (isHidden) return;
      paintDots(this.#canvas, view, this.#shown);
      placeLabels(this.#labels, view);
      this.#card.follow(view);
    });
  }
}
