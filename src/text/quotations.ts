// Drops what is plainly someone else's earlier message. A forwarded message is the point of its row, and stays.
const QUOTED_RUN = /(?:^[ \t]{0,8}(?:[|:]? ?>|[A-Z]{1,4}>[ >]).*\n?){1,2000}/gm;
/** "> 5 days" and ">£40" compare. */
const COMPARISON = /^\s*>=? ?[\p{Sc}\d]/u;
const ATTRIBUTION =
  /^(?:(?:On|Le|Am|El|Il|Em|Op) .{5,200}\n?.{0,100}(?:wrote|a écrit|schrieb|escribió|ha scritto|escreveu|schreef).{0,80}:|.{0,200} (?:writes|wrote):|In article <.{0,200})[ \t]*$/gm;
/** A mail program names the sender's address or the time of day. A person who tells what was written does not. */
const BY_A_PROGRAM = /\S@\w|^(?:On|Le|Am|El|Il|Em|Op) .*\d.*\d:\d\d/s;

const REPLY_MARK =
  /^[ \t]{0,8}(?:-{2,20} ?Original Message ?-{2,20}|#{0,2}-* ?Please type your reply above this line.*)/im;
const FORWARD_MARK = /^[ \t>]{0,8}(?:-{2,20} ?Forwarded (?:message|by .{1,200}?) ?-{2,20}|Begin forwarded message:)/im;
const SAYS_FORWARDED =
  /\b(?:fyi|fwd?|forward(?:ed|ing)|below|passing (?:this|it) on|(?:can|could) (?:you|someone) (?:\w+ ){1,4}this)\b/i;
const HEADER_NAMES = 'Sent|Date|To|Cc|Subject|Reply-To|Importance|Gesendet|An|Betreff|Envoyé|À|Objet';
const HEADER_BLOCK = new RegExp(
  `^[ \\t]{0,8}(?:From|Von|De) ?: .*(?:\\n{1,2}[ \\t]{0,8}(?:${HEADER_NAMES}) ?:.*){1,8}`,
  'gm',
);

/** "From: London" and "To: Paris" are no mail header. */
const isMailHeader = (block: string): boolean =>
  /^\s*(?:Subject|Betreff|Objet) ?:/m.test(block)
    ? /\d/.test(block) || /@/.test(block)
    : /@/.test(block) && /^\s*(?:Sent|Date):/m.test(block);

const withoutHeaders = (text: string): string =>
  text.replace(HEADER_BLOCK, (block) => (isMailHeader(block) ? (block.match(/Subject:(.*)/)?.[1] ?? '') : block));

/** Where the earlier messages begin, if a mail program marked that. */
function startOfHistory(text: string): number {
  const starts = [
    text.search(REPLY_MARK),
    [...text.matchAll(HEADER_BLOCK)].find(([block]) => isMailHeader(block))?.index ?? -1,
    [...text.matchAll(ATTRIBUTION)].find(
      ({ 0: line, index }) =>
        BY_A_PROGRAM.test(line) && !/^\s*>/.test(text.slice(index + line.length, index + line.length + 20)),
    )?.index ?? -1,
  ];
  return Math.min(text.length, ...starts.filter((start) => start >= 0));
}

/** Lines marked with ">", unless the writer introduces them as their own list or as what they saw. */
function removeMarkedLines(text: string): string {
  const isReply = text.search(ATTRIBUTION) >= 0;
  const unquoted = text.replace(QUOTED_RUN, (run: string, index: number) => {
    const lead = text.slice(Math.max(0, index - 400), index).trimEnd();
    const isAttributed = /(?:wrote|writes|écrit|schrieb|escribió|scritto|escreveu|schreef).{0,80}:$/.test(lead);
    return !isAttributed && (COMPARISON.test(run) || (!isReply && lead.endsWith(':'))) ? run : '\n';
  });
  const own = unquoted.replace(ATTRIBUTION, '');
  return unquoted === text || own.trim() === '' ? text : own;
}

/** `isForward` when the message's subject says so. Outlook's forwards otherwise look just like its replies. */
export function removeQuotedReplies(text: string, isForward: boolean): string {
  if (!text.trim().includes('\n')) return text;
  const history = startOfHistory(text);
  const forward = text.match(FORWARD_MARK);
  const start = Math.min(history, forward?.index ?? history);
  const own = text.slice(0, start);
  const isForwarded = isForward || start === forward?.index || own.trim() === '' || SAYS_FORWARDED.test(own);
  if (start === text.length || !isForwarded) return removeMarkedLines(own);
  const rest = text.slice(start).replace(FORWARD_MARK, '').replace(REPLY_MARK, '');
  return `${own}\n${withoutHeaders(start === forward?.index ? rest.replace(/^> ?/gm, '') : rest)}`;
}
