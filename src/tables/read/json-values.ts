// JSON text as values. The runtime's parser does the work, after one pass that finds where each value ends, checks
// the depth, and protects the numbers that a float would change.
import { UserError } from '../../io/errors.ts';
import { LIMITS } from '../limits.ts';
import { exactNumber } from './records.ts';

const BARE_WORD = /[\w.+-]+/y;
const NUMBER = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:e[+-]?\d+)?$/i;

function endOfString(text: string, opening: number): number {
  for (let at = text.indexOf('"', opening + 1); at >= 0; at = text.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (text[at - backslashes - 1] === '\\') backslashes++;
    if (backslashes % 2 === 0) return at + 1;
  }
  return text.length;
}

/** What to parse in place of a word: Python writes NaN, and a float rounds a 19-digit id and drops the 0 of 1.10. */
function standInFor(word: string): string | undefined {
  if (String(Number(word)) === word && Number.isFinite(Number(word))) return undefined;
  if (NUMBER.test(word)) return `"${exactNumber(word)}"`;
  return /^(?:NaN|-?Infinity)$/.test(word) ? 'null' : undefined;
}

/** The source of the value at `start`, ready for JSON.parse. It stops early if the value is nested too deeply. */
function scanValue(text: string, start: number): { source: string; end: number; isTooDeep: boolean } {
  const pieces: string[] = [];
  let [at, copied, depth] = [start, start, 0];
  do {
    const character = text[at];
    BARE_WORD.lastIndex = at;
    if (character === '"') at = endOfString(text, at);
    else if (character <= ',' || character === ':') at++;
    else if (BARE_WORD.test(text)) {
      const standIn = standInFor(text.slice(at, BARE_WORD.lastIndex));
      if (standIn) {
        pieces.push(text.slice(copied, at), standIn);
        copied = BARE_WORD.lastIndex;
      }
      at = BARE_WORD.lastIndex;
    } else {
      if (character === '[' || character === '{') depth++;
      else if (character === ']' || character === '}') depth--;
      at++;
    }
  } while (depth > 0 && depth <= LIMITS.depth && at < text.length);
  pieces.push(text.slice(copied, at));
  return { source: pieces.join(''), end: at, isTooDeep: depth > LIMITS.depth };
}

/** JSON.parse does not always say where it failed. */
async function firstFault(source: string): Promise<{ cause: string; offset: number; line: number }> {
  const { printParseErrorCode, visit } = await import('jsonc-parser');
  let fault: { cause: string; offset: number; line: number } | undefined;
  const onError = (code: number, offset: number, _: number, line: number): void => {
    const cause = printParseErrorCode(code).replace(/\B[A-Z]/g, ' $&');
    fault = { cause: cause.toLowerCase(), offset, line };
    throw new Error(cause);
  };
  try {
    visit(source, { onError }, { disallowComments: true });
  } catch {
    // Thrown above, to stop at the first.
  }
  return fault ?? { cause: 'invalid symbol', offset: 0, line: 0 };
}

/** One value, or many in a row, as in JSON Lines or the pages of an API. */
export async function parseJsonValues(text: string, name: string): Promise<unknown[]> {
  const values: unknown[] = [];
  const nextStart = /[^\s,;]/g;
  for (let found = nextStart.exec(text); found; found = nextStart.exec(text)) {
    const { source, end, isTooDeep } = scanValue(text, found.index);
    nextStart.lastIndex = end;
    try {
      values.push(JSON.parse(source));
    } catch {
      const { cause, offset, line } = await firstFault(source);
      const firstLine = text.slice(0, found.index).split(/\r\n|\r|\n/).length;
      if (isTooDeep && offset === source.length) {
        throw new UserError(
          'over_limit',
          `Line ${firstLine + line} of ${name} is nested more than the limit of ${LIMITS.depth} levels deep. Flatten it, or export less.`,
        );
      }
      // In JSON Lines, a line that was cut short is noticed only further on.
      const isOnOneLine = /^[[{][^\r\n]*[^\s[{]/.test(source.slice(0, 200)) && /^[^\r\n]*[\r\n]+(?:\{|$)/.test(source);
      const ending = offset >= source.trimEnd().length ? 'it ends too early' : cause;
      throw new UserError(
        'unreadable',
        `Line ${firstLine + (isOnOneLine ? 0 : line)} of ${name} is not valid JSON (${ending}). Mend it, or export the file again.`,
      );
    }
  }
  return values;
}
