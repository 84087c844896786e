// Runs of characters that are no words: base64, hex dumps, rows of dots. They say nothing, and cost a model dearly.
const SHORTEST_RUN = 60;
const WRAPPED_BASE64 = /(?:^[A-Za-z0-9+/]{60,200}={0,2}\r?(?:\n|$)){3,5000}/gm;
/** Scripts that are written without spaces are not ASCII, so their sentences never match. */
const UNBROKEN = /[!-~]{200,}/g;
const MARKS = /[^\p{L}\p{N}\p{M}]{60,5000}/gu;

/** "one,two,three…" has no spaces either, but is made of words. */
const isOfWords = (run: string): boolean => {
  const parts = run.split(/[^A-Za-z']+/).filter(Boolean);
  const words = parts.filter((part) => /^[A-Za-z][a-z']{1,19}$/.test(part));
  return words.join('').length * 3 > run.length * 2;
};

/** A few of its marks keep a run's tone, and its line break. */
const shortened = (marks: string): string =>
  `${[...marks.replace(/\s+/g, '')].slice(0, 3).join('')}${marks.includes('\n') ? '\n' : ' '}`;

export function withoutRuns(text: string): string {
  if (text.length < SHORTEST_RUN) return text;
  return text
    .replace(WRAPPED_BASE64, '\n')
    .replace(MARKS, shortened)
    .replace(UNBROKEN, (run) => (isOfWords(run) ? run : ' '));
}
