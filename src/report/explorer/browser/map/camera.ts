// Moves and zooms the map, by gesture or on request.
import { type Selection, select } from 'd3-selection';
import { zoom, zoomIdentity, zoomTransform } from 'd3-zoom';
import { isOwnPage } from '../dom.ts';
import { byCrowding, thinned, Viewport } from './viewport.ts';

const STEP = 2;
const MOST_ZOOM = 128;
const TARGETS_TRIED = 300;

/** A host page may itself be a frame in something that scrolls. */
const canPageScroll = (): boolean => !isOwnPage || document.documentElement.scrollHeight > window.innerHeight;

/** One finger, and the bare wheel on a page that scrolls, belong to the page. */
function isForMap(event: MouseEvent | TouchEvent): boolean {
  if ('touches' in event) return event.touches.length > 1;
  if (event.type === 'wheel') return event.ctrlKey || event.metaKey || !canPageScroll();
  return event.button === 0;
}

export class Camera {
  readonly #canvas: HTMLCanvasElement;
  readonly #selection: Selection<HTMLCanvasElement, unknown, null, undefined>;
  readonly #zoom = zoom<HTMLCanvasElement, unknown>().scaleExtent([1, MOST_ZOOM]).filter(isForMap).clickDistance(4);

  constructor(canvas: HTMLCanvasElement, onMove: () => void) {
    this.#canvas = canvas;
    this.#selection = select(canvas).call(this.#zoom.touchable(true).on('zoom', onMove));
  }

  get view(): Viewport {
    return new Viewport(this.#canvas.clientWidth, this.#canvas.clientHeight, zoomTransform(this.#canvas));
  }

  reset(): void {
    this.#zoom.transform(this.#selection, zoomIdentity);
  }

  /** Keeps the same part of the map in view at the plot's new size, and later moves within its edges. */
  resize(): void {
    const { width, height, transform } = this.view;
    if (width === 0 || height === 0) return;
    const [oldWidth, oldHeight] = this.#zoom.translateExtent()[1];
    const moved = zoomIdentity.translate((transform.x * width) / oldWidth, (transform.y * height) / oldHeight);
    this.#zoom.translateExtent([
      [0, 0],
      [width, height],
    ]);
    this.#zoom.transform(this.#selection, moved.scale(transform.k));
  }

  /** Heads for the most crowded of these rows in view. The middle of the view is often empty. */
  zoomIn(rows: readonly number[]): void {
    const { view } = this;
    const inView = rows.filter((row) => view.holds(row));
    const target = byCrowding(thinned(inView, TARGETS_TRIED)).at(0) ?? view.nearest(rows, view.middle);
    this.#zoom.scaleBy(this.#selection, STEP);
    if (target === undefined) return;
    this.#zoom.translateTo(this.#selection, ...view.transform.invert([view.x(target), view.y(target)]));
  }

  zoomOut(): void {
    this.#zoom.scaleBy(this.#selection, 1 / STEP);
  }

  /** In pixels of the screen. */
  pan(right: number, down: number): void {
    const { k } = this.view.transform;
    this.#zoom.translateBy(this.#selection, -right / k, -down / k);
  }
}
