// How much of a generated text stands word for word in its source.

/** A run this long is more than any model of order 5 or less must copy. */
export const COPIED_RUN = 6;

export interface Copying {
  tokens: number;
  longestRun: number;
  /** The tokens inside copied runs of COPIED_RUN or more; all of them if the text is a whole copy. */
  copiedTokens: number;
  /** True if the source has this very text. */
  isWhole: boolean;
}

export function measureCopying(
  text: readonly number[],
  source: readonly (readonly number[])[],
  vocabularySize: number,
): Copying {
  const isUsed = new Uint8Array(vocabularySize);
  for (const word of text) isUsed[word] = 1;
  // The longest copied run that ends at each token.
  const runs = new Int32Array(text.length);
  let isWhole = false;
  for (const original of source) {
    for (let there = 0; there < original.length; there++) {
      if (!isUsed[original[there]]) continue;
      for (let here = text.indexOf(original[there]); here >= 0; here = text.indexOf(original[there], here + 1)) {
        let run = 1;
        while (run <= Math.min(here, there) && text[here - run] === original[there - run]) run++;
        runs[here] = Math.max(runs[here], run);
        isWhole ||= run === text.length && run === original.length;
      }
    }
  }
  const isCopied = new Uint8Array(text.length);
  for (const [end, run] of runs.entries()) if (run >= COPIED_RUN || isWhole) isCopied.fill(1, end + 1 - run, end + 1);
  return {
    tokens: text.length,
    longestRun: Math.max(0, ...runs),
    copiedTokens: isCopied.reduce((sum, flag) => sum + flag, 0),
    isWhole,
  };
}
