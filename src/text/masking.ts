// Hides the details by which a stranger could reach or charge someone.

const LOCAL_PART = String.raw`(?<![\p{L}\p{N}._%+-])[\p{L}\p{N}._%+-][\p{L}\p{N}._%+'-]{0,127}`;
const DOMAIN = String.raw`[\p{L}\p{N}-]+(?:\.[\p{L}\p{N}-]+)*\.`;
/** With a space at the sign, only a common ending tells an address from "we met @ home.Then". */
const EMAIL = new RegExp(
  String.raw`${LOCAL_PART}(?:[@＠]${DOMAIN}\p{L}{2,}| ?[@＠] ?${DOMAIN}(?:com|org|net|edu|gov|uk)\b)`,
  'gu',
);
/** Digits in groups, as phone and card numbers are written. A word may touch them, as in "tel07700 900123". */
const DIGITS = /(?<![\p{Nd}])\(?[+＋]?\(?\p{Nd}(?:[\p{Zs}\t.()/\p{Pd}]{0,3}\p{Nd}){6,}/gu;
const DATE = String.raw`(?:\d{4}([-/.])\d\d?\1\d\d?|\d\d?([-/.])\d\d?\2(?:\d{4}|\d\d))`;
/** Dates, spans of years or hours, and decimals. */
const NOT_A_CONTACT = new RegExp(
  String.raw`^(?:${DATE}(?: \d\d?(?:\.\d\d)?| ?\p{Pd} ?[\d/.-]{6,10})?|(?:19|20)\d\d ?[\p{Pd}/] ?(?:19|20)\d\d|\d\d?\.\d\d ?\p{Pd} ?\d\d?\.\d\d|\d+\.\d+)$`,
  'u',
);
/** Fewer digits are a phone number only when they are written as one, as in 555-0123 or 12 34 56 78. */
const SURE_LENGTH = 9;
const SHORT_PHONE = /^(?:[(+0]|\d{3,4}[ -]\d{4}$|(?:\d\d ){3}\d\d$)/;
const SHORTEST_CARD = 13;

function maskDigits(written: string): string {
  const count = written.match(/\p{Nd}/gu)?.length ?? 0;
  const bare = written.replace(/^\((?!.*\))/, '');
  if (NOT_A_CONTACT.test(bare) || (count < SURE_LENGTH && !SHORT_PHONE.test(bare))) return written;
  const isCard = count >= SHORTEST_CARD && /^[2-6]\d{3}/.test(bare);
  return `${bare === written ? '' : '('}[${isCard ? 'card' : 'phone'} number]`;
}

/** A long reference number is masked too, since nothing tells it from a phone number. */
export const maskContacts = (text: string): string =>
  text.replace(EMAIL, '[e-mail address]').replace(DIGITS, maskDigits);
