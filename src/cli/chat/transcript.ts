import type { Arguments } from '../../agent/messages.ts';

/** Something finished, which is printed once and never redrawn. */
export type Entry =
  | { kind: 'question' | 'markdown' | 'notice' | 'error'; text: string }
  | { kind: 'call'; name: string; arguments: Arguments }
  /** `isBrief` when the answer is about to say the same. */
  | { kind: 'result'; text: string; result: Arguments | string; isError: boolean; isBrief: boolean };

/** Splits streamed Markdown after its last finished block, so that only the unfinished one is redrawn. */
export function splitFinished(markdown: string): [finished: string, rest: string] {
  const ends = [...markdown.matchAll(/\n\n(?=\S)/g)].map(({ index }) => index);
  const end = ends.findLast((index) => (markdown.slice(0, index).match(/^ *```/gm)?.length ?? 0) % 2 === 0);
  return end === undefined ? ['', markdown] : [markdown.slice(0, end), markdown.slice(end + 2)];
}
