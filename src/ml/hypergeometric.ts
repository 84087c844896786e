/** For `total` items, the chance of each possible overlap between a random `drawn` of them and a fixed `marked`. */
export function hypergeometric(
  total: number,
): (drawn: number, marked: number) => { overlap: number; chance: number }[] {
  const logFactorial = new Float64Array(total + 1);
  for (let n = 2; n <= total; n++) logFactorial[n] = logFactorial[n - 1] + Math.log(n);
  const logChoose = (n: number, k: number): number => logFactorial[n] - logFactorial[k] - logFactorial[n - k];
  return (drawn, marked) => {
    const outcomes = [];
    for (let overlap = Math.max(0, drawn + marked - total); overlap <= Math.min(drawn, marked); overlap++) {
      const chance = Math.exp(
        logChoose(marked, overlap) + logChoose(total - marked, drawn - overlap) - logChoose(total, drawn),
      );
      outcomes.push({ overlap, chance });
    }
    return outcomes;
  };
}
