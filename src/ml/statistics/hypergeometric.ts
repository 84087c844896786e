/** Grown as it is needed, since a comparison asks for thousands of tables of much the same size. */
const logFactorials = [0];

function logChoose(n: number, k: number): number {
  for (let next = logFactorials.length; next <= n; next++) logFactorials.push(logFactorials[next - 1] + Math.log(next));
  return logFactorials[n] - logFactorials[k] - logFactorials[n - k];
}

/** The chance of each overlap between `drawn` items taken at random from `total`, and `marked` of them. */
export function hypergeometric(total: number, drawn: number, marked: number): { overlap: number; chance: number }[] {
  const least = Math.max(0, drawn + marked - total);
  return Array.from({ length: Math.min(drawn, marked) - least + 1 }, (_, step) => {
    const overlap = least + step;
    const logChance = logChoose(marked, overlap) + logChoose(total - marked, drawn - overlap) - logChoose(total, drawn);
    return { overlap, chance: Math.exp(logChance) };
  });
}
