import { DEFAULT_ENCODER } from '../../encoder/catalog.ts';
import { fetchCheckpoint } from '../../encoder/checkpoint.ts';
import { loadTokenizer } from '../../encoder/tokenizer.ts';
import type { ReportProgress } from '../../io/progress.ts';

/** Damerau-Levenshtein distance, where swapping two neighbours is one edit. */
function editDistance(a: string, b: string): number {
  const table = Array.from({ length: a.length + 1 }, (_, i) => Array.from({ length: b.length + 1 }, (_, j) => i + j));
  for (let i = 1; i <= a.length; i++) {
    for (let j = 1; j <= b.length; j++) {
      const swap =
        i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? table[i - 2][j - 2] + 1 : Infinity;
      table[i][j] = Math.min(
        table[i - 1][j] + 1,
        table[i][j - 1] + 1,
        table[i - 1][j - 1] + Number(a[i - 1] !== b[j - 1]),
        swap,
      );
    }
  }
  return table[a.length][b.length];
}

/** The tokenizer lacks these: "priciest" is no slip for "prices", nor "wasnt" for "want". */
const LEFT_ALONE = /est$|[sde]nt$|^csat$/;

/** `vocabulary` has the likeliest words first. */
export type MendSpelling = (word: string, vocabulary: readonly string[]) => string;

/** Mends a word that is no English word, and is a slip away from one of the vocabulary. */
export async function loadSpeller(progress: ReportProgress): Promise<MendSpelling> {
  const tokenizer = await loadTokenizer(await fetchCheckpoint(DEFAULT_ENCODER, progress));
  const isEnglish = (word: string): boolean =>
    LEFT_ALONE.test(word) ||
    [word, word.replace(/(?:s|ed|ing|ly)$/, '')].some((form) => tokenizer.ids(form).length === 1);
  return (typed, vocabulary) => {
    if (!/^[a-z]{3,20}$/.test(typed) || vocabulary.includes(typed) || isEnglish(typed)) return typed;
    const near = (most: number): string | undefined =>
      vocabulary.find(
        (other) =>
          other[0] === typed[0] && Math.abs(other.length - typed.length) <= most && editDistance(typed, other) <= most,
      );
    return near(1) ?? (typed.length >= 8 ? near(2) : undefined) ?? typed;
  };
}
