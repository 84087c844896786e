// What each sarcasm model reads of a text.

const MENTION = /(?<![\p{L}\p{N}])@\w+/gu;
const LEADING_MENTIONS = /^(?:\s*\.?@\w+:?)+/;
/** What an export leaves of an emoji or a rating that it could not write. */
const LOST_SYMBOLS = /^[\s?\uFFFD]+(?=[\p{L}\p{N}])/u;
const LINK = /<URL>|(?:https?:\/\/|www\.)\S+/gi;
const SARCASM_TAG = /#(?:sarcasm|sarcastic|irony|ironic|not)\b|(?<=^|\s)\/s(?=\s*$)/gi;
/** The training texts are short, and the tone of a long one shows early. */
const MOST_WORDS = 120;
const MOST_CHARACTERS = 2000;

/** Writers mark their own sarcasm with these tags, which is how most of the training texts were found. */
export const hasSarcasmTag = (text: string): boolean => text.search(SARCASM_TAG) >= 0;
export const withoutSarcasmTags = (text: string): string => text.replace(SARCASM_TAG, '');

/** Some corpora put spaces around punctuation. Left in, they would tell the model which corpus it is reading. */
function closeUpPunctuation(text: string): string {
  return text
    .replace(/ ?’ (?=(?:s|t|d|m|re|ve|ll)\b)/gi, "'")
    .replace(/“ /g, '“')
    .replace(/" ([^"]*) "/g, '"$1"')
    .replace(/ (?=[.,!?;%”…]|[:)](?: |$))/g, '')
    .replace(/(?<=(?:^| )[($]) /g, '')
    .replace(/[’‘]/g, "'")
    .replace(/[“”]/g, '"');
}

/** Keeps case, punctuation and emoji, which carry the tone. Drops links, tags and the names of addressees. */
export function prepareText(text: string): string {
  const bare = withoutSarcasmTags(text)
    .slice(0, MOST_CHARACTERS)
    .replace(LINK, ' ')
    .replace(LEADING_MENTIONS, '')
    .replace(LOST_SYMBOLS, '')
    .replace(MENTION, '@user')
    .replace(/&amp;/g, '&')
    .replace(/[\s|]+/g, ' ');
  return closeUpPunctuation(bare).trim().split(' ', MOST_WORDS).join(' ');
}

const CONTRACTIONS: [RegExp, string][] = [
  [/\bwon't\b/g, 'will not'],
  [/\bcan't\b/g, 'can not'],
  [/\bshan't\b/g, 'shall not'],
  [/\bain't\b/g, 'is not'],
  [/\blet's\b/g, 'let us'],
  [/n't\b/g, ' not'],
  [/'re\b/g, ' are'],
  [/'ve\b/g, ' have'],
  [/'ll\b/g, ' will'],
  [/'d\b/g, ' would'],
  [/'m\b/g, ' am'],
  [/\b(he|she|it|that|there|here|what|who|where|how)'s\b/g, '$1 is'],
];

/** The textbook preparation: no leading mentions, contractions, punctuation or symbols. Stop words stay, unstemmed. */
export function prepareClassic(text: string): string {
  const lower = text.slice(0, MOST_CHARACTERS).replace(LEADING_MENTIONS, '').replace(/ ?’ ?/g, "'").toLowerCase();
  return CONTRACTIONS.reduce((expanded, [short, long]) => expanded.replace(short, long), lower)
    .replaceAll("'", '')
    .replace(/[^a-z0-9]+/g, ' ')
    .trim();
}
