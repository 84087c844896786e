// Tokens that can be put back together: hashtags, mentions, emoji, numbers and abbreviations stay whole.
import { decodeHTMLStrict } from 'entities';
import { isUnspaced, tokenize } from '../../text/words.ts';

const LETTER = String.raw`[\p{L}\p{M}\p{N}]`;
const PICTURE = String.raw`\p{Extended_Pictographic}[\p{Emoji_Modifier}\uFE0F\u{E0020}-\u{E007F}]*`;
const TOKEN = new RegExp(
  [
    String.raw`\p{Regional_Indicator}{2}|[#*\d]\uFE0F?\u20E3|${PICTURE}(?:\u200D${PICTURE})*`,
    String.raw`[#@][\p{L}\p{M}\p{N}_]+(?:'s\b)?`,
    String.raw`(?:\p{L}\.){2,}|(?:Mrs?|Ms|Dr|St|Prof|Capt|Gen|Sen|Rep|Gov|Jr|Sr|vs|[A-HJ-Z])\.(?= )`,
    String.raw`\p{Sc}?${LETTER}+(?:(?:['&/@_-]|(?<=\d)[.,:](?=\d)|\.(?=(?:com|org|gov|net|edu)\b))${LETTER}+){0,20}(?:%|(?<=s)'(?= \p{Ll}))?`,
    String.raw`[:;]-?[()DP](?= |$)|\.{2,}|-{2,}|[!?]+|\S`,
  ].join('|'),
  'gu',
);
const LINK = /\b(?:https?:\/\/|www\.|pic\.twitter\.com\/)\S*|\bhtt\S{0,4}…/g;
const LONGEST_TOKEN = 140;

/** Punctuation that passed through a Mac spreadsheet and then Windows-1252, as in some exports of tweets. */
const GARBLED = /ä[óÊì][^\sa-z]|äå[ˆÊ]/g;
const REPAIRS: Record<string, string> = { äóî: '—', äóñ: '–', äó_: '…', 'äó»': "'", äóì: '"', 'äó\x9d': '"' };

const CLOSER_BY_OPENER = new Map(['“”', '‘’', '()', '[]', '{}', '«»'].map(([opener, closer]) => [opener, closer]));
const CLOSERS = new Set(CLOSER_BY_OPENER.values());

export const isCloser = (token: string): boolean => CLOSERS.has(token);
export const isLexical = (token: string): boolean => /[\p{L}\p{N}]/u.test(token);

/** Links are dropped. A quotation mark becomes an opening or a closing one, by its place. */
export function splitTokens(text: string): string[] {
  const plain = decodeHTMLStrict(text)
    .normalize('NFC')
    .replace(GARBLED, (garbled) => REPAIRS[garbled] ?? ' ')
    .replace(LINK, ' ')
    .replace(/[\s\p{Cc}\u200B\u200E\u200F\u2060\uFFFD]+/gu, ' ')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"');
  const tokens: string[] = [];
  for (const { 0: token, index } of plain.matchAll(TOKEN)) {
    if (token === '"' || token === "'") {
      const opens = /^[ (["'—-]?$/.test(plain[index - 1] ?? '') && /\S/.test(plain[index + 1] ?? '');
      tokens.push((token === '"' ? '“”' : '‘’')[opens ? 0 : 1]);
    } else if (isUnspaced(token) && !/^[#@]/.test(token)) for (const word of tokenize(token)) tokens.push(word);
    else if (token.length <= LONGEST_TOKEN) tokens.push(token);
  }
  return tokens;
}

/** A model that sees a few tokens cannot pair quotation marks and brackets, so those left single are dropped. */
function withoutUnpaired(tokens: readonly string[]): string[] {
  const open: number[] = [];
  const single = new Set<number>();
  for (const [at, token] of tokens.entries()) {
    if (CLOSER_BY_OPENER.has(token)) open.push(at);
    else if (CLOSER_BY_OPENER.get(tokens[open.at(-1) ?? -1]) === token) open.pop();
    else if (isCloser(token)) single.add(at);
  }
  return tokens.filter((_, at) => !single.has(at) && !open.includes(at));
}

const JOINS_BOTH = /^(?:--+|—|[。、，！？：；])$/;
const JOINS_LEFT = /^[.,;:!?…%]+$/;

function isSpacedFrom(previous: string, token: string): boolean {
  // The dash before the name that signs a quotation.
  if (token === '—' && /^[.!?”]$/.test(previous)) return true;
  if (JOINS_BOTH.test(previous) || CLOSER_BY_OPENER.has(previous) || /^[¿¡]$/.test(previous)) return false;
  if (JOINS_BOTH.test(token) || JOINS_LEFT.test(token) || isCloser(token)) return false;
  return !(isUnspaced(previous) && isUnspaced(token) && !/^[#@]/.test(previous) && !/^[#@]/.test(token));
}

/** A comma or colon that a dropped link or quotation mark leaves against other punctuation goes too. */
export function joinTokens(tokens: readonly string[]): string {
  return withoutUnpaired(tokens)
    .filter((token, at, all) => !(/^[,;:]$/.test(token) && JOINS_LEFT.test(all[at + 1] ?? '')))
    .map((token, at, all) => (at > 0 && isSpacedFrom(all[at - 1], token) ? ` ${token}` : token))
    .join('')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"');
}
