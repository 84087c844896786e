const QUOTED_LINE = /^[ \t]{0,8}(?:[|:]? ?>|\w{1,4}>[ >]).*$/gm;
const ATTRIBUTION =
  /^(?:(?:On|Le|Am|El|Il|Em|Op) .{5,200}\n?.{0,100}(?:wrote|a écrit|schrieb|escribió|ha scritto|escreveu|schreef).{0,80}:|.{0,200} (?:writes|wrote):|In article .{0,200})[ \t]*$/m;
const EARLIER_MESSAGE =
  /^[ \t]{0,8}(?:-{2,20} ?Original Message ?-{2,20}|#{0,2}-* ?Please type your reply above this line|From: .{1,200}\n(?:Sent|Date|To): )/im;

const SIGNATURE_MARK = /^-- ?$/m;
const DEVICE_FOOTER =
  /\b(?:Sent from my [\w ]{2,40}|Get Outlook for \w+|Sent (?:from|with) \w+ Mail[\w ]{0,20})\.?[ \t]*$/gm;
const LEGAL_FOOTER =
  /\n[ \t]{0,8}(?:confidentiality notice|disclaimer:|this (?:e-?mail|message)\b.{0,80}\b(?:confidential|intended (?:only|solely)))/i;
const SIGN_OFF =
  /(?:\n[ \t]{0,8}(?:(?:many )?thanks(?: again| in advance| and regards)?|thank you|cheers|best|regards|cordialement|saludos|viele grüße)[,.!]?[ \t]*(?=\n)|(?<=[\n.!?] {0,2})(?:(?:with )?(?:best|kind|warm|kindest) (?:regards|wishes)|regards,|(?:yours )?sincerely(?=[,\n])|yours (?:faithfully|truly)|mit freundlichen grüßen))/gi;

const LONGEST_SIGNATURE = 400;

/** The text before `index`, unless nothing was written there. */
function before(text: string, index: number): string {
  return index > 0 && text.slice(0, index).trim() ? text.slice(0, index) : text;
}

/** Keeps what the writer wrote, whether above or between the lines they quote. */
export function removeQuotedReplies(text: string): string {
  // A single line such as "> 5 days late" quotes nobody.
  if (!text.trim().includes('\n')) return text;
  const latest = before(text, text.search(EARLIER_MESSAGE));
  const unquoted = latest.replace(QUOTED_LINE, '');
  // With no ">" marks, all that follows "On Monday, … wrote:" is the quotation.
  if (unquoted === latest) return before(latest, latest.search(ATTRIBUTION));
  return unquoted.replace(new RegExp(ATTRIBUTION, 'gm'), '');
}

/** Names, titles and numbers, rather than more of the message. */
function looksLikeSignature(tail: string): boolean {
  const lowerCaseWords = (line: string): number => line.match(/(?<!\S)\p{Ll}{2,}/gu)?.length ?? 0;
  return tail.length <= LONGEST_SIGNATURE && tail.split('\n').every((line) => lowerCaseWords(line) < 3);
}

export function removeSignature(text: string): string {
  let body = text.replace(DEVICE_FOOTER, '');
  body = before(body, body.search(LEGAL_FOOTER));
  const mark = body.search(SIGNATURE_MARK);
  if (body.length - mark <= 2 * LONGEST_SIGNATURE) body = before(body, mark);
  for (const { 0: signOff, index } of body.matchAll(SIGN_OFF)) {
    if (looksLikeSignature(body.slice(index + signOff.length))) return before(body, index);
  }
  return body;
}
