import { DEFAULT_ENCODER } from '../../encoder/catalog.ts';
import { fetchCheckpoint } from '../../encoder/checkpoint.ts';
import { loadTokenizer } from '../../encoder/tokenizer.ts';
import type { ReportProgress } from '../../io/progress.ts';
import { baseForms } from '../../text/wordnet/base-forms.ts';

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

/** No dictionary has these, but "wasnt" is no slip for "want". */
const LEFT_ALONE = /[sde]nt$|^csat$/;
/** Most shorter words are a slip away from several, so these may only have lost a letter, or swapped two. */
const FREELY_MENDED = 4;

const lettersOf = (word: string): string => [...word].sort().join('');
const mayBeSlipFor = (typed: string, word: string): boolean =>
  word[0] === typed[0] &&
  (typed.length >= FREELY_MENDED || word.length > typed.length || lettersOf(word) === lettersOf(typed));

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
          mayBeSlipFor(typed, other) &&
          Math.abs(other.length - typed.length) <= most &&
          editDistance(typed, other) <= most,
      );
    const mended = near(1) ?? (typed.length >= 8 ? near(2) : undefined);
    // WordNet has the rarer words, and is opened only when one is about to be changed.
    return mended && baseForms(typed).length === 0 ? mended : typed;
  };
}
