// Drops sign-offs, the lines under them that are plainly a name or contact details, and footers. Sentences stay.
const DEVICE_FOOTER =
  /(?<=^|[\n.!?] {0,2})(?:Sent from my (?:iPhone|iPad|Android|BlackBerry|Samsung|Galaxy|Huawei|Pixel|Xperia|(?:mobile|smart|Windows)? ?[Pp]hone|mobile)(?: (?:[A-Z\d]\w*|device|smartphone|tablet)){0,4}|Get Outlook for \w+|Sent (?:from|with) (?:\w+ )?Mail(?: for \w+(?: \d+)?| on \w+)?)\.?[ \t]*$/gm;
/** To the end of its paragraph. */
const LEGAL_FOOTER =
  /\n[ \t]{0,8}(?:confidentiality notice|disclaimer|this (?:e-?mail|message)\b|the information (?:contained )?in this)[^\n]*(?:\n[^\n]+){0,20}/gi;
const LEGAL_WORDING =
  /\bintended (?:only|solely|recipient|for the)|\bprivileged\b|\bin error\b|\b(?:is|are) confidential\W*$/i;
const SIGN_OFF =
  /\n[ \t]{0,8}(?:(?:many )?thanks(?: again| in advance| and regards)?|thank you|cheers|best|regards|cordialement|saludos|viele grüße|--)[,.!]?[ \t]*(?=\n)|(?<=[\n.!?] {0,2})(?:(?:with )?(?:best|kind|warm|kindest) (?:regards|wishes)|regards,|(?:yours )?sincerely(?=[,\n])|yours (?:faithfully|truly)|mit freundlichen grüßen)[,.!]?/gi;

const MOST_LINES = 12;
const JOINING_WORD = /^(?:of|and|at|for|the|de|del|der|van|von|la|le|du|di|da|bin|al)$/;
/** With capitals throughout, only its words tell a message from a name. */
const MESSAGE_WORD =
  /\b(?:i|me|my|we|you|your|it|is|are|was|were|not|no|never|still|please|again|has|have|can|cannot|won't|can't|doesn't|want|need|ps|p\.s)(?![\w.])|[!?]/i;
const CONTACT =
  /^(?:tel|phone|mobile|mob|cell|fax|office|direct|e-?mail|web|[tmefwp])\b\.?:?[\s\d()+./-]*$|^[\s\d()+./-]{7,}$/i;

function isNameOrTitle(line: string, mostWords: number): boolean {
  const words = line.match(/[\p{L}\p{N}][\p{L}\p{N}'’.-]*/gu) ?? [];
  const isShouted = !/\p{Ll}/u.test(line) && words.length > 1 && mostWords < 5;
  const isCapitalised = words.every((word) => /^[\p{Lu}\d]/u.test(word) || JOINING_WORD.test(word));
  return words.length <= mostWords && isCapitalised && !isShouted && !MESSAGE_WORD.test(line);
}

/** How many of the lines after a sign-off belong to it: a name first, then titles and numbers. */
function signatureLength(lines: readonly string[]): number {
  let hasName = false;
  const end = lines.findIndex((line) => {
    if (line.trim() === '') return false;
    const isName = !hasName && isNameOrTitle(line, 4) && !/\d/.test(line);
    const fits = isName || CONTACT.test(line.trim()) || (hasName && /\p{Ll}/u.test(line) && isNameOrTitle(line, 10));
    hasName ||= isName;
    return !fits;
  });
  return end < 0 ? lines.length : end;
}

export function removeSignature(text: string): string {
  const body = text
    .replace(DEVICE_FOOTER, '')
    .replace(LEGAL_FOOTER, (footer) => (LEGAL_WORDING.test(footer) ? '' : footer));
  let kept = '';
  let position = 0;
  for (const { 0: signOff, index } of body.matchAll(SIGN_OFF)) {
    if (index < position) continue;
    const after = index + signOff.length;
    const lines = body.slice(after, after + 2000).split('\n', 2 * MOST_LINES);
    const signature = lines.slice(0, signatureLength(lines));
    const isLast = signature.length === lines.length;
    // "Thanks" with more of the message under it signs nothing off.
    if (!isLast && signature.join('').trim() === '') continue;
    kept += body.slice(position, index);
    position = after + signature.join('\n').length;
  }
  return (kept + body.slice(position)).trim() || text;
}
