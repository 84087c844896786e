// Mihalcea and Tarau, "TextRank: bringing order into texts", 2004.
const DAMPING = 0.85;
const ITERATIONS = 30;
/** Words this close are linked. */
const REACH = 2;

/** The distinct words by falling PageRank in their graph of co-occurrence; of equal ones, the earlier first. */
export function textRank(words: readonly string[]): string[] {
  const distinct = [...new Set(words)];
  const nodes = words.map((word) => distinct.indexOf(word));
  const links = distinct.map(() => new Set<number>());
  for (const [at, node] of nodes.entries()) {
    for (const other of nodes.slice(at + 1, at + 1 + REACH).filter((next) => next !== node)) {
      links[node].add(other);
      links[other].add(node);
    }
  }
  let ranks = distinct.map(() => 1);
  for (let i = 0; i < ITERATIONS; i++) {
    const shares = ranks.map((rank, node) => rank / links[node].size);
    ranks = links.map((linked) => [...linked].reduce((sum, other) => sum + DAMPING * shares[other], 1 - DAMPING));
  }
  const rounded = ranks.map((rank) => Math.round(rank * 1e9));
  return [...distinct.keys()].sort((a, b) => rounded[b] - rounded[a]).map((node) => distinct[node]);
}
