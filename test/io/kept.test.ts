import { totalmem } from 'node:os';
import { expect, test } from 'vitest';
import { Kept } from '../../src/io/kept.ts';

const LIMIT = Math.min(600e6, totalmem() / 16);

test('a value is found by an equal key of its own kind, and by no other', () => {
  const [kept, other, encoder] = [new Kept(), new Kept(), {}];
  kept.set([encoder, ['a', 'b']], 'value', 1);
  expect(kept.get([encoder, ['a', 'b']])).toBe('value');
  for (const key of [[{}, ['a', 'b']], [encoder, ['b', 'a']], [encoder, ['a']], [encoder, 'a', 'b'], [encoder]])
    expect(kept.get(key)).toBeUndefined();
  expect(other.get([encoder, ['a', 'b']])).toBeUndefined();
});

test('all kinds share one limit, and the least recently used goes first', () => {
  const [tables, indexes] = [new Kept(), new Kept()];
  tables.set(['first'], 1, 0.4 * LIMIT);
  tables.set(['second'], 2, 0.4 * LIMIT);
  tables.get(['first']);
  indexes.set(['third'], 3, 0.4 * LIMIT);
  expect(indexes.set(['too large'], 4, 2 * LIMIT)).toBe(4);
  const found = [tables.get(['first']), tables.get(['second']), indexes.get(['third']), indexes.get(['too large'])];
  expect(found).toEqual([1, undefined, 3, undefined]);
});
