// Paints the dots straight into pixels, since a canvas path for each of 200,000 rows is too slow to drag.
import type { Colour } from '../colours.ts';
import { allRows } from '../given.ts';
import type { Shown } from '../row-view.ts';
import type { Viewport } from './viewport.ts';

const OPACITY = 0.8;
const LEFT_OUT: Colour = [228, 232, 236];
const MOST_PIXEL_RATIO = 2;

/** A disc's pixels, as steps through an image's bytes from its middle, and how much of each it covers. */
interface Disc {
  reach: number;
  steps: number[];
  cover: number[];
}

function discOf(radius: number, imageWidth: number): Disc {
  const disc: Disc = { reach: Math.ceil(radius), steps: [], cover: [] };
  for (let down = -disc.reach; down <= disc.reach; down++) {
    for (let across = -disc.reach; across <= disc.reach; across++) {
      const cover = Math.min(1, radius + 0.5 - Math.hypot(across, down));
      if (cover <= 0) continue;
      disc.steps.push(4 * (down * imageWidth + across));
      disc.cover.push(OPACITY * cover);
    }
  }
  return disc;
}

/** Dots grow as they become fewer, and as the zoom parts them. */
const radiusFor = (count: number, zoom: number): number =>
  Math.min(4.5, Math.max(0.9, 16 / count ** 0.25) * zoom ** 0.25);

function stamp(pixels: Uint8ClampedArray, middle: number, { steps, cover }: Disc, colour: Colour): void {
  for (let place = 0; place < steps.length; place++) {
    const at = middle + steps[place];
    for (let channel = 0; channel < 3; channel++)
      pixels[at + channel] += cover[place] * (colour[channel] - pixels[at + channel]);
  }
}

/** The rows that are not on show stay as a pale ground, so that the map keeps its shape. */
export function paintDots(canvas: HTMLCanvasElement, view: Viewport, { rows, colouring }: Shown): void {
  const ratio = Math.min(window.devicePixelRatio, MOST_PIXEL_RATIO);
  const [width, height] = [Math.ceil(view.width * ratio), Math.ceil(view.height * ratio)];
  const image = new ImageData(width, height);
  const pixels = image.data.fill(255);
  const paint = (layer: readonly number[], colourOf: (row: number) => Colour): void => {
    const disc = discOf(ratio * radiusFor(layer.length, view.transform.k), width);
    for (const row of layer) {
      const x = Math.round(view.x(row) * ratio);
      const y = Math.round(view.y(row) * ratio);
      const isInside = Math.min(x, y, width - 1 - x, height - 1 - y) >= disc.reach;
      if (isInside) stamp(pixels, 4 * (y * width + x), disc, colourOf(row));
    }
  };
  if (rows.length < allRows.length) paint(allRows, () => LEFT_OUT);
  paint(rows, colouring.colourOf);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  canvas.getContext('2d')?.putImageData(image, 0, 0);
}
