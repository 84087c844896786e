import fc from 'fast-check';
import { expect, test } from 'vitest';
import { louvain } from '../../src/ml/louvain.ts';
import { Random, range } from '../../src/ml/random.ts';

/** Cliques in a ring, each tied to the next by one edge. */
function ringOfCliques(cliques, size) {
  const links = range(cliques * size).map((node) =>
    range(size)
      .map((place) => node - (node % size) + place)
      .filter((other) => other !== node),
  );
  for (const clique of range(cliques)) {
    const [from, to] = [clique * size, ((clique + 1) % cliques) * size + 1];
    links[from].push(to);
    links[to].push(from);
  }
  return {
    starts: Int32Array.from(range(links.length + 1), (node) => links.slice(0, node).flat().length),
    targets: Int32Array.from(links.flat()),
    weights: new Float32Array(links.flat().length).fill(1),
  };
}

test('finds the cliques of a ring', () => {
  fc.assert(
    fc.property(fc.integer({ min: 3, max: 12 }), fc.integer({ min: 5, max: 9 }), fc.nat(), (cliques, size, seed) => {
      const found = louvain(ringOfCliques(cliques, size), 1, new Random(seed));
      expect([...found]).toEqual(range(cliques * size).map((node) => Math.floor(node / size)));
    }),
    { seed: 17, numRuns: 30 },
  );
});

// Fortunato and Barthélemy, "Resolution limit in community detection", 2007: plain modularity pairs these up.
test('a higher resolution parts thirty small cliques that plain modularity joins', () => {
  const count = (resolution) => new Set(louvain(ringOfCliques(30, 5), resolution, new Random(0))).size;
  expect(count(1)).toBeLessThan(22);
  expect(count(2)).toBe(30);
});
