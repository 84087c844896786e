import fc from 'fast-check';
import { expect, test } from 'vitest';
import { placesOfLargest } from '../../src/ml/quantile.ts';

test('the largest values are those that a full sort gives, with their ties', () => {
  const value = fc.oneof(fc.integer({ min: -20, max: 20 }), fc.constant(-Infinity));
  fc.assert(
    fc.property(fc.array(value, { maxLength: 200, size: 'max' }), fc.integer({ min: 1, max: 30 }), (values, count) => {
      const places = [...values.keys()].sort((a, b) => values[b] - values[a] || a - b);
      const last = values[places.slice(0, count).at(-1)];
      expect(placesOfLargest(Float32Array.from(values), count)).toEqual(places.filter((at) => values[at] >= last));
    }),
  );
});
