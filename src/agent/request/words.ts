// The first cut of a request: its paths and quoted texts, which are never looked into, and the words around them.
import type { TypedPath } from '../typed-paths.ts';
import { type Piece, settle } from './pieces.ts';

const QUOTED =
  /"([^"]+)"|“([^”]+)”|`([^`]+)`|(?<![\p{L}\p{N}])['‘]((?:[^'‘’]|(?<=\p{L})['’](?=\p{L}))+)['’](?![\p{L}\p{N}])/gu;
/** Dates, decimals, ids and codes stay whole. Other hyphens part words. */
const WORD =
  /\d{4}-(?:\d\d(?:-\d\d)?|q\d)\b|\d+(?:\/\d+){2}|\d{1,3}(?:,\d{3})+\b|(?<![\p{L}\p{N}])\.\d+|(?<=[\p{L}=<>] |[=<>])-\d+(?:\.\d+|s)?(?![\p{L}\p{N}-])|\b[a-z]{2}:\p{L}+|\p{L}+-\d+\b|[\p{L}\p{N}\p{M}_]+(?:(?:['’]|\.(?=[\p{Ll}\p{N}]))[\p{L}\p{N}_]+)*%?|[!<>=]=|->|\S/giu;
const SHORT_FORMS: Record<string, string> = {
  '&': 'and',
  '–': '-',
  '—': '-',
  avg: 'average',
  col: 'column',
  em: 'them',
  excl: 'excluding',
  frm: 'from',
  gimme: 'give',
  pls: 'please',
  plz: 'please',
  ppl: 'people',
  r: 'are',
  thru: 'through',
  u: 'you',
  v: 'vs',
  versus: 'vs',
  abt: 'about',
  wat: 'what',
  w: 'with',
  whats: "what's",
  diff: 'different',
  neg: 'negative',
  pos: 'positive',
  qtr: 'quarter',
  qtrly: 'quarterly',
  xtab: 'crosstab',
  reqs: 'requests',
  tix: 'tickets',
  tmrw: 'tomorrow',
  wich: 'which',
  gettin: 'getting',
  wk: 'week',
  yr: 'year',
};

export function wordsOf(text: string): Piece[] {
  return [...text.matchAll(WORD)].map(({ 0: typed, index: start }) => {
    const word = typed.toLowerCase().replaceAll('’', "'");
    return {
      kind: 'word',
      text: Object.hasOwn(SHORT_FORMS, word) ? SHORT_FORMS[word] : word,
      start,
      end: start + typed.length,
    };
  });
}

export function cutRequest(typed: string, paths: readonly TypedPath[]): Piece[] {
  const files = paths.map((path): Piece => ({ ...path, kind: 'path', text: path.path }));
  const quotes = [...typed.matchAll(QUOTED)].map(({ 0: whole, index: start, ...groups }): Piece => {
    const quoted = groups[1] ?? groups[2] ?? groups[3] ?? groups[4];
    return { kind: 'quote', quoted, text: quoted.toLowerCase(), start, end: start + whole.length };
  });
  return settle(wordsOf(typed), [...files, ...quotes]);
}
