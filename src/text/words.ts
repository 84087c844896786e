/** Scripts written without spaces, whose words only a dictionary can find. */
const UNSPACED = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}ー\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}';
const HAS_UNSPACED = new RegExp(`[${UNSPACED}]`, 'u');
const SCRIPT_RUN = new RegExp(`[${UNSPACED}]{1,500}|[^${UNSPACED}]+`, 'gu');
const TOKEN = /[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:(?:['_-]|(?<=\d)[.,](?=\d))[\p{L}\p{M}\p{N}]+)*|\S|\n/gu;
/** Most texts are all ASCII, and these find the same in them several times faster. */
const ASCII = {
  notIn: /[^ -~\t-\r]/,
  token: /[A-Za-z\d]+(?:(?:['_-]|(?<=\d)[.,](?=\d))[A-Za-z\d]+)*|\S|\n/g,
  word: /[a-z\d]+(?:(?:['_-]|(?<=\d)[.,](?=\d))[a-z\d]+)*/g,
};

const segmenter = new Intl.Segmenter('und', { granularity: 'word' });

export const isUnspaced = (word: string): boolean => HAS_UNSPACED.test(word);
export const isWord = (token: string): boolean => /^[\p{L}\p{N}]/u.test(token);

/** Words as written, punctuation marks and line breaks. "don't", "top-up" and "ERR_4012" are one word each. */
export function tokenize(text: string): string[] {
  if (!ASCII.notIn.test(text)) return text.match(ASCII.token) ?? [];
  const plain = text.replace(/[’‘´]/g, "'");
  if (!isUnspaced(plain)) return plain.match(TOKEN) ?? [];
  return (plain.match(SCRIPT_RUN) ?? []).flatMap((run) =>
    isUnspaced(run) ? Array.from(segmenter.segment(run), ({ segment }) => segment) : (run.match(TOKEN) ?? []),
  );
}

export function lowerCaseWords(text: string): string[] {
  const lower = text.toLowerCase();
  return ASCII.notIn.test(lower) ? tokenize(lower).filter(isWord) : (lower.match(ASCII.word) ?? []);
}

export function joinWords(words: readonly string[]): string {
  return words.reduce((text, word) => (isUnspaced(text.at(-1) ?? '') && isUnspaced(word) ? text : `${text} `) + word);
}

export const countWords = (text: string): number => text.match(/\S+/g)?.length ?? 0;

export const wordSet = (words: string): Set<string> => new Set(words.trim().split(/\s+/));

/** The text up to the end of so many words. A report says what is wrong in them, and the rest is mostly steps and logs. */
export const openingOf = (text: string, words: number): string =>
  new RegExp(`^\\s*(?:\\S+\\s+){${words - 1}}\\S+`).exec(text)?.[0] ?? text;

export const charactersIn = (texts: readonly string[]): number => texts.reduce((sum, { length }) => sum + length, 0);
