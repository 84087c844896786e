import type { ZoomTransform } from 'd3-zoom';
import { data } from '../given.ts';

export type Point = [x: number, y: number];

const MARGIN = 24;

/** Where rows lie in the plot, in CSS pixels, at one size and zoom. */
export class Viewport {
  readonly width: number;
  readonly height: number;
  readonly transform: ZoomTransform;

  constructor(width: number, height: number, transform: ZoomTransform) {
    this.width = width;
    this.height = height;
    this.transform = transform;
  }

  get middle(): Point {
    return [this.width / 2, this.height / 2];
  }

  x(row: number): number {
    return this.transform.applyX(MARGIN + data.rows.x[row] * (this.width - 2 * MARGIN));
  }

  y(row: number): number {
    return this.transform.applyY(MARGIN + data.rows.y[row] * (this.height - 2 * MARGIN));
  }

  holds(row: number): boolean {
    const x = this.x(row);
    const y = this.y(row);
    return x >= 0 && x <= this.width && y >= 0 && y <= this.height;
  }

  nearest(rows: readonly number[], [x, y]: Point, reach = Infinity): number | undefined {
    let nearest: number | undefined;
    let least = reach ** 2;
    for (const row of rows) {
      const squared = (this.x(row) - x) ** 2 + (this.y(row) - y) ** 2;
      if (squared >= least) continue;
      nearest = row;
      least = squared;
    }
    return nearest;
  }
}

/** At most `most` of the rows, evenly spaced. */
export function thinned(rows: readonly number[], most: number): number[] {
  const step = Math.ceil(rows.length / most);
  return rows.filter((_, place) => place % step === 0);
}

/** The rows in order of how crowded they lie, the most first. A mean or a median could fall between two clusters. */
export function byCrowding(rows: readonly number[]): number[] {
  const { x, y } = data.rows;
  const remoteness = (row: number): number =>
    rows.reduce((sum, other) => sum + Math.sqrt(Math.hypot(x[row] - x[other], y[row] - y[other])), 0);
  return rows
    .map((row) => ({ row, remoteness: remoteness(row) }))
    .sort((a, b) => a.remoteness - b.remoteness)
    .map(({ row }) => row);
}
