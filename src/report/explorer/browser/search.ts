// Finds words whatever their case, accents and style of quotation mark.

/** Latin, Greek and Cyrillic accents, and Hebrew and Arabic vowel points. Other scripts' marks tell words apart. */
const ACCENTS = /[\u0300-\u036f]|(?=\p{Mn})[\u0591-\u065f]/gu;
const PLAIN_FORMS: Record<string, string> = { ø: 'o', ł: 'l', đ: 'd', ı: 'i', ß: 'ss', æ: 'ae', œ: 'oe', ς: 'σ' };
const HAS_PLAIN_FORM = new RegExp(`[${Object.keys(PLAIN_FORMS).join('')}]`, 'g');

export const fold = (text: string): string =>
  text
    .replace(/[‘’‚‛ʼ´`]/g, "'")
    .replace(/[“”„‟«»]/g, '"')
    .normalize('NFKD')
    .toLowerCase()
    .replace(ACCENTS, '')
    .replace(HAS_PLAIN_FORM, (letter) => PLAIN_FORMS[letter])
    .replace(/[^\S ]/g, ' ');

/** Each word, or each phrase in double quotes, folded. A row must hold them all. */
export const termsOf = (query: string): string[] =>
  [...fold(query).matchAll(/"([^"]+)"|[^ "]+/g)].map(([word, phrase]) => phrase ?? word);

/** Where the terms are in the text as written: in order, with overlaps joined. */
export function matchesIn(text: string, terms: readonly string[]): [start: number, end: number][] {
  if (terms.length === 0) return [];
  // Folding changes lengths, so each folded letter remembers the character that it came from, with its marks.
  let folded = '';
  const sources: [number, number][] = [];
  for (const { 0: character, index } of text.matchAll(/.\p{M}*/gsu)) {
    folded += fold(character);
    while (sources.length < folded.length) sources.push([index, index + character.length]);
  }
  const found: [number, number][] = [];
  for (const term of terms) {
    for (let at = folded.indexOf(term); at >= 0; at = folded.indexOf(term, at + term.length))
      found.push([sources[at][0], sources[at + term.length - 1][1]]);
  }
  const matches: [number, number][] = [];
  for (const [start, end] of found.sort((a, b) => a[0] - b[0])) {
    const last = matches.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else matches.push([start, end]);
  }
  return matches;
}
