/** The value that `share` of the values lie below. Undefined if there are none. */
export const quantile = (values: ArrayLike<number>, share: number): number =>
  Float64Array.from(values).sort()[Math.floor(share * values.length)];

export const median = (values: ArrayLike<number>): number => quantile(values, 0.5);

/** The places of the `count` largest values, and of any that equal the last of those. The largest come first. */
export function placesOfLargest(values: Float32Array, count: number): number[] {
  let [leaders, bar]: [number[], number] = [[], -Infinity];
  function raiseBar(): void {
    leaders = leaders.sort((a, b) => b - a).slice(0, count);
    bar = leaders[count - 1] ?? bar;
  }
  for (let place = 0; place < values.length; place++)
    if (values[place] > bar && leaders.push(values[place]) >= 2 * count) raiseBar();
  raiseBar();
  const places: number[] = [];
  for (let place = 0; place < values.length; place++) if (values[place] >= bar) places.push(place);
  return places.sort((a, b) => values[b] - values[a]);
}
