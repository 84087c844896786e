import { countWords } from './words.ts';

const MOST_WORDS = 30;
const GREETING = /^(?:hi|hello|hey|dear)\b(?:\W+\w+){0,2}\W*$/i;
/** A title's terms are counted this many more times than the body's. */
export const TITLE_REPEATS = 2;

/** Its first line, or if that is long, its first sentence. A greeting is passed over. */
export function titleOf(text: string): string {
  const line = text.split('\n').find((each) => !GREETING.test(each)) ?? text;
  const title = countWords(line) > MOST_WORDS ? line.split(/(?<=[.!?]) /)[0] : line;
  return title.split(' ', MOST_WORDS).join(' ');
}
