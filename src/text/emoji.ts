// Encoders were trained on next to no emoji, and read every one as the same unknown mark. They do know the words.

const PICTURE = String.raw`(?![©®™‼⁉])\p{Extended_Pictographic}[\p{Emoji_Modifier}\uFE0F]*`;
const EMOJI = String.raw`${PICTURE}(?:\u200D${PICTURE})*`;
const ANY_EMOJI = new RegExp(PICTURE, 'u');
/** One emoji, as many times as it is repeated. */
const RUN = new RegExp(`(${EMOJI})(?: ?\\1(?![\\p{Emoji_Modifier}\\u200D]))*`, 'gu');
const STARS = /^[⭐🌟★]$/u;

const withoutVariants = (emoji: string): string => emoji.replace(/\p{Emoji_Modifier}|\uFE0F/gu, '');

export const hasEmoji = (text: string): boolean => /[^ -~]/.test(text) && ANY_EMOJI.test(text);

/** Repeats only add emphasis, except that stars are a rating. */
function meaningOf(run: string, emoji: string): { emoji: string; stars?: number } {
  const plain = withoutVariants(emoji);
  return { emoji: plain, stars: STARS.test(plain) ? run.split(emoji).length - 1 : undefined };
}

/** A text's different emoji, whatever their skin tone. A row of stars is one item. */
export function findEmoji(text: string): string[] {
  const meanings = Array.from(text.matchAll(RUN), ([run, emoji]) => meaningOf(run, emoji));
  return [...new Set(meanings.map(({ emoji, stars = 1 }) => emoji.repeat(stars)))];
}

let names: Promise<Map<string, string>> | undefined;

async function loadNames(): Promise<Map<string, string>> {
  const { default: table } = await import('unicode-emoji-json', { with: { type: 'json' } });
  return new Map(Object.entries(table).map(([emoji, { name }]) => [withoutVariants(emoji), name]));
}

/** The texts with each emoji's Unicode name in its place: "Delivery was thumbs down". */
export async function spellEmoji(texts: readonly string[]): Promise<readonly string[]> {
  if (!texts.some(hasEmoji)) return texts;
  names ??= loadNames();
  const nameOf = await names;
  const spell = (run: string, written: string): string => {
    const { emoji, stars } = meaningOf(run, written);
    return ` ${stars ? `${stars} ${stars === 1 ? 'star' : 'stars'}` : (nameOf.get(emoji) ?? emoji)} `;
  };
  return texts.map((text) => (hasEmoji(text) ? text.replace(RUN, spell).replace(/ +/g, ' ').trim() : text));
}
