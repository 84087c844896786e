import { DEFAULT_ENCODER } from '../../encoder/catalog.ts';
import { fetchCheckpoint } from '../../encoder/checkpoint.ts';
import { loadTokenizer } from '../../encoder/tokenizer.ts';
import type { ReportProgress } from '../../io/progress.ts';
import type { AgentTool } from '../toolbox.ts';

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

export type MendSpelling = (text: string, moreWords?: readonly string[]) => string;

/** Mends words that are no English word and are a slip away from one that the tools' examples use. */
export async function loadSpeller(tools: readonly AgentTool[], progress: ReportProgress): Promise<MendSpelling> {
  const tokenizer = await loadTokenizer(await fetchCheckpoint(DEFAULT_ENCODER, progress));
  const isEnglish = (word: string): boolean =>
    [word, word.replace(/(?:s|ed|ing|ly)$/, '')].some((form) => tokenizer.ids(form).length === 1);
  const wordsOf = (text: string): string[] => text.toLowerCase().match(/[a-z]{3,}/g) ?? [];
  const known = [...new Set(wordsOf(tools.flatMap(({ examples, name }) => [name, ...examples]).join(' ')))];
  return (text, moreWords = []) => {
    const vocabulary = [...known, ...wordsOf(moreWords.join(' '))];
    return text.replace(/(?<![\p{L}\p{N}_:=-])[a-z]{3,20}(?![\p{L}\p{N}_:=-])/giu, (word) => {
      const typed = word.toLowerCase();
      if (vocabulary.includes(typed)) return word;
      const near = (most: number): string | undefined =>
        vocabulary.find(
          (other) =>
            other[0] === typed[0] &&
            Math.abs(other.length - typed.length) <= most &&
            editDistance(typed, other) <= most,
        );
      const meant = near(1) ?? (typed.length >= 8 ? near(2) : undefined);
      // A word with only its plural wrong, or a real word, was meant as typed.
      return meant && !isEnglish(typed) && `${meant}s` !== typed && `${typed}s` !== meant ? meant : word;
    });
  };
}
