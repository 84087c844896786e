import fc from 'fast-check';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { layOutTable } from '../../src/cli/terminal-table.ts';

test('a table fits any width, and loses no character', () => {
  const cell = fc
    .array(fc.constantFrom('x', 'xxxxxxx ', '語', ' '), { maxLength: 30 })
    .map((parts) => parts.join('').trim());
  const tables = fc
    .integer({ min: 1, max: 9 })
    .chain((columns) =>
      fc.array(fc.array(cell, { minLength: columns, maxLength: columns }), { minLength: 1, maxLength: 4 }),
    );
  const count = (text) => text.match(/[x語]/g)?.length ?? 0;
  fc.assert(
    fc.property(tables, fc.integer({ min: 20, max: 200 }), (rows, width) => {
      const text = layOutTable([rows[0].map((_, column) => `c${column}`), ...rows], [], width);
      expect(Math.max(...text.split('\n').map((line) => stringWidth(line)))).toBeLessThanOrEqual(width);
      expect(count(text)).toBe(count(rows.join()));
    }),
  );
});
