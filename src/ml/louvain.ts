// Blondel, Guillaume, Lambiotte and Lefebvre, "Fast unfolding of communities in large networks", 2008.
import { labelCount, toLabels } from './labels.ts';
import { type Random, range } from './random.ts';
import { Tally } from './tally.ts';
import type { Graph } from './umap/fuzzy-graph.ts';

const MOST_PASSES = 30;
/** Smaller gains are rounding, and could swap a node back and forth for ever. */
const LEAST_GAIN = 1e-9;

/** Moves each node to the neighbouring community that raises the modularity most, until none moves. */
function moveNodes({ starts, targets, weights }: Graph, resolution: number, random: Random): Int32Array {
  const nodes = starts.length - 1;
  const degrees = new Float64Array(nodes).map((_, node) =>
    weights.subarray(starts[node], starts[node + 1]).reduce((a, b) => a + b, 0),
  );
  const price = resolution / degrees.reduce((a, b) => a + b, 0);
  const communities = Int32Array.from(range(nodes));
  const [volumes, links] = [degrees.slice(), new Float64Array(nodes)];
  const order = random.shuffle(range(nodes));
  for (let pass = 0, moved = 1; pass < MOST_PASSES && moved > 0; pass++) {
    moved = 0;
    for (const node of order) {
      const [own, first, last] = [communities[node], starts[node], starts[node + 1]];
      volumes[own] -= degrees[node];
      for (let edge = first; edge < last; edge++)
        if (targets[edge] !== node) links[communities[targets[edge]]] += weights[edge];
      const gainIn = (community: number): number => links[community] - price * degrees[node] * volumes[community];
      let best = own;
      for (let edge = first; edge < last; edge++)
        if (gainIn(communities[targets[edge]]) > gainIn(best) + LEAST_GAIN) best = communities[targets[edge]];
      for (let edge = first; edge < last; edge++) links[communities[targets[edge]]] = 0;
      volumes[best] += degrees[node];
      communities[node] = best;
      if (best !== own) moved++;
    }
  }
  return toLabels([...communities]);
}

/** A graph with a node for each community. The links inside one become a loop. */
function collapse({ starts, targets, weights }: Graph, communities: Int32Array): Graph {
  const links = range(labelCount(communities)).map(() => new Tally<number>());
  communities.forEach((community, node) => {
    for (let edge = starts[node]; edge < starts[node + 1]; edge++)
      links[community].add(communities[targets[edge]], weights[edge]);
  });
  const offsets = new Int32Array(links.length + 1);
  for (const [community, { size }] of links.entries()) offsets[community + 1] = offsets[community] + size;
  return {
    starts: offsets,
    targets: Int32Array.from(links.flatMap((own) => [...own.keys()])),
    weights: Float32Array.from(links.flatMap((own) => [...own.values()])),
  };
}

/** Each node's community. A higher `resolution` gives more and smaller ones; 1 is plain modularity. */
export function louvain(graph: Graph, resolution: number, random: Random): Int32Array {
  const communities = moveNodes(graph, resolution, random);
  if (labelCount(communities) === communities.length) return communities;
  const coarser = louvain(collapse(graph, communities), resolution, random);
  return communities.map((community) => coarser[community]);
}
