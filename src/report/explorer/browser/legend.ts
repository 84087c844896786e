import { figure } from '../../../io/markdown.ts';
import { Tally } from '../../../ml/tally.ts';
import type { Colouring } from './colours.ts';
import { isolated, make, part, swatch } from './dom.ts';

/** Names each colour that these rows have, with its count. */
export function showLegend(rows: readonly number[], { facet, keys, keyOf }: Colouring): void {
  const counts = Tally.from(keyOf ? rows.map(keyOf) : []);
  const lines = keys
    .filter((key) => counts.has(key))
    .map((key) => make('span', 'key', swatch(key.colour), ' ', isolated(key.name), ` (${figure(counts.of(key))})`));
  const hasSeveral = facet && rows.some((row) => facet.ofRow[row].length > 1);
  part('legend').replaceChildren(...lines, hasSeveral ? 'A row with several answers counts under its first.' : '');
}
