/** The value that `share` of the values lie below. Undefined if there are none. */
export const quantile = (values: ArrayLike<number>, share: number): number =>
  Float64Array.from(values).sort()[Math.floor(share * values.length)];

export const median = (values: ArrayLike<number>): number => quantile(values, 0.5);

/** The places of the `count` largest values, and of any that equal the last of those. The largest come first. */
export function placesOfLargest(values: Float32Array, count: number): number[] {
  // The largest of all are no less than the largest of the first few, so most values need no sorting.
  const first = values.slice(0, Math.max(count, Math.sqrt(count * values.length))).sort();
  const floor = first[Math.max(0, first.length - count)];
  const places: number[] = [];
  for (let place = 0; place < values.length; place++) if (values[place] >= floor) places.push(place);
  const bar = Float32Array.from(places, (place) => values[place]).sort()[Math.max(0, places.length - count)];
  return places.filter((place) => values[place] >= bar).sort((a, b) => values[b] - values[a]);
}
