// Every repeat in these patterns is bounded or anchored to a line, so a huge cell costs linear time.
import { decodeHTML } from 'entities';

type Rewrite = [pattern: RegExp, replacement: string];

const BLOCK_TAGS =
  'p|div|br|hr|li|ul|ol|tr|td|th|table|thead|tbody|h[1-6]|blockquote|section|details|summary|body|html';
const INLINE_TAGS =
  'a|b|i|u|s|em|strong|span|font|img|code|pre|tt|kbd|sub|sup|small|big|center|meta|link|title|del|ins|o:p|!doctype';

/** Removes what lies between each opener and its closer. An opener that is never closed keeps its text. */
function removeBetween(text: string, opener: RegExp, closerOf: (opening: RegExpExecArray) => string): string {
  const lowered = text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
  const neverClosed = new Set<string>();
  let kept = '';
  let position = 0;
  for (const opening of lowered.matchAll(opener)) {
    const closer = closerOf(opening);
    if (opening.index < position || neverClosed.has(closer)) continue;
    const end = lowered.indexOf(closer, opening.index + opening[0].length);
    if (end < 0) {
      neverClosed.add(closer);
      continue;
    }
    kept += `${text.slice(position, opening.index)}\n`;
    position = end + closer.length;
  }
  return kept + text.slice(position);
}

const UNSEEN_OPENER = /<!--|<(script|style|head|blockquote)\b[^<>]{0,2000}>|\{quote\}/g;
const CODE_OPENER = /```|^~~~|<(pre)\b[^<>]{0,2000}>|\{(code|noformat)(?::[^{}\n]{0,200})?\}/gm;

/** Attributes have values, which tells "<b class=x>" from "a <b and c> d". */
const ATTRIBUTES = '(?:\\s(?=[^<>]{0,2000}=|html|/?>)[^<>]{0,2000})?';
const TARGET = '(?:\\w{2,10}:|[./#]|www\\.|[\\w-]{1,100}[./]\\w)';

const REWRITES: Rewrite[] = [
  // Jira's export puts the date and the author's account before each comment.
  [/^\d[\w/.-]{5,11} \d\d?:\d\d(?::\d\d)?(?: ?[AP]M)?;[^\s;]{0,128};/gim, ''],
  // Slack's mentions of people, channels and groups, and its links.
  [/<(?:@[UWB][A-Z0-9]{2,20}|![\w^]{1,40})(?:\|[^<>\n]{0,200})?>/g, ' '],
  [/<(?:#[CG][A-Z0-9]{2,20}|(?:https?|mailto|tel):[^\s<>|]{1,2000})(?:\|([^<>\n]{0,500}))?>/g, '$1'],
  [new RegExp(`</?(?:${BLOCK_TAGS})${ATTRIBUTES}/?>`, 'gi'), '\n'],
  [new RegExp(`</?(?:${INLINE_TAGS})${ATTRIBUTES}/?>`, 'gi'), ''],
  [/!\[[^[\]\n]{0,300}\]\([^()\n]{0,2000}\)|![^!\s][^!\n]{0,200}\.(?:png|jpe?g|gif)(?:\|[^!\n]{0,200})?!/gi, ' '],
  [new RegExp(`\\[([^[\\]\\n]{0,300})\\]\\(${TARGET}[^()\\n]{0,2000}\\)`, 'g'), '$1'],
  [new RegExp(`\\[([^[\\]|\\n]{0,300})\\|${TARGET}[^[\\]\\n]{0,2000}\\]`, 'g'), '$1'],
  [/\[(?:~[^[\]\s]|\^|cid:|image:)[^[\]\n]{0,200}\]/g, ' '],
  [/\{(?:color|panel|anchor|code|noformat|quote)(?::[^{}\n]{0,200})?\}|(?:```|~~~)[\w+-]{0,20}/g, ' '],
  [/^[ \t]{0,12}(?:#{1,6}|h[1-6]\.|bq\.|(?:\*{1,4}|[+-])(?: \[[ xX]\])?)[ \t]/gm, ''],
  [/^(?!-- $)[ \t|:]{0,12}[-=_*][-=_*|: \t]{2,}$/gm, ''],
  [/(?<![\p{L}\p{N}*_])([*_]{1,3}|~~)(?=[^\s*_])([^*_~\n]{1,300})(?<=\S)\1(?![\p{L}\p{N}])/gu, '$2'],
  [/\{\{|\}\}|`|\|+/g, ' '],
];

const LINKS = [
  /<?\b(?:https?:\/\/|ftp:\/\/|www\.|mailto:)[^\s<>"]*[^\s<>".,;:!?)\]]>?/gi,
  /<?(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,6}>?/g,
];

export const removeLinks = (text: string): string =>
  LINKS.reduce((result, pattern) => result.replace(pattern, ' '), text);

/** Drops HTML, Markdown, Jira and Slack markup and their quotations, and keeps what a reader sees. */
export function stripMarkup(text: string): string {
  const seen = removeBetween(text, UNSEEN_OPENER, ([opener, tag]) => {
    if (tag) return `</${tag}>`;
    return opener === '<!--' ? '-->' : opener;
  });
  const plain = REWRITES.reduce((result, [pattern, replacement]) => result.replace(pattern, replacement), seen);
  // Feeds often lose the ampersand of a numeric entity.
  return decodeHTML(plain.replace(/ (#\d{2,4};)/g, '&$1').replace(/&(?!#?\w{1,10};)/g, '&amp;'));
}

export function removeCodeBlocks(text: string): string {
  return removeBetween(text, CODE_OPENER, ([opener, tag, macro]) => {
    if (tag) return `</${tag}>`;
    return macro ? `{${macro}}` : opener;
  });
}

const STACK_TRACES = [
  /Traceback \(most recent call last\):\n(?:[ \t].*\n)*(?:[\w.]+(?::.*)?$)?/gm,
  /^[ \t]{0,20}File "[^"\n]{1,300}", line \d+.*(?:\n[ \t]{4}.*)?/gm,
  /(?<=^|\s)at (?:async |new )?[\w$.<>/[\]]{1,300} ?\([^()\n]{0,300}(?:[A-Za-z>]:\d+(?::\d+)?|Native Method|Unknown Source|<anonymous>)\)/gm,
  /^[ \t]{0,20}at (?:\S{0,300}[A-Za-z>]:\d+(?::\d+)?|[\w$]{1,100}\.[\w$.<>`]{1,300}\(.*)$/gm,
  /^[ \t]{0,20}(?:Caused by: |Exception in thread "[^"\n]{0,100}" )?(?:[a-z]\w{0,40}\.){1,12}\w{1,80}(?:Exception|Error)(?::.*)?$/gm,
  /^[ \t]{0,20}(?:\.\.\. \d+ (?:more|common frames omitted)|#\d+ +0x[0-9a-f]+ .*|goroutine \d+ \[.*)$/gm,
  /^[ \t]{0,20}(?:from )?\S{1,300}\.(?:rb|go):\d+(?::in .*| \+0x[0-9a-f]+)?$/gm,
];

/** The line that names an error belongs to the trace when frames follow it. */
const ERROR_ABOVE_FRAMES = /^[ \t]{0,20}(?:Uncaught )?[\w.]{0,200}(?:Error|Exception)\b.*(?=\n[ \t]{1,20}at )/gm;

export function removeStackTraces(text: string): string {
  return [ERROR_ABOVE_FRAMES, ...STACK_TRACES].reduce((result, pattern) => result.replace(pattern, ''), text);
}
