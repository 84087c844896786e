// Rows that are left out for a word in their text: "exclude anything that mentions vouchers".
import type { KnownTable } from '../known-table.ts';
import { type Meaning, type Piece, phrase, rewrite, says } from '../pieces.ts';
import { ROW_NOUN } from '../vocabulary.ts';

/** A shorter word is too often part of another, as "ads" is of "loads". */
const SHORTEST = 5;
const ROWS = `(?:(?:anything|everything|anyone|any|all|the|those|${ROW_NOUN}|<text-column>|that|which|who|where|they) ){1,5}`;
const WORD =
  '(?<word><quote>|<filter>|<\\w+-column>|\\p{L}+(?: - \\p{L}+)*)(?= [,.?!]|$| in| and| from| please| then| by| too| as)';
const THAT_SAY = phrase(
  `<negation> ${ROWS}(?:mention\\w*|say\\w*|(?<has><comparison>)|(?:with|ha(?:s|ve)|us\\w+)(?= the word))(?: the word| the| an?)? ${WORD}`,
);
/** "Tickets that don't mention vouchers". */
const DO_NOT_SAY = phrase(
  `<negation> (?:(?:mention\\w*|about|to do with)|(?:the )?(?:ones|those) (?:about|on))(?: the| an?)? ${WORD}`,
);
const BUT_NOT = phrase(`(?<=\\b(?:about|mention\\w*)(?: \\S+){1,4} but )<negation> ${WORD}`);
const RETWEETS = phrase(`<negation> (?:${ROWS})?(?:(?:start|begin)\\w* with )?(?:retweets?|rts?|<number-column>)`);

export function joinWordsLeftOut(request: readonly Piece[], typed: string, table: KnownTable): Piece[] {
  const columns = table.columns.filter(({ name }) => table.text.includes(name));
  if (columns.length === 0) return [...request];
  const lacks = (value: string): Meaning => ({
    kind: 'filter',
    conditions: columns.map((column) => ({ column, operator: '!~', values: [value] })),
  });
  function lacksWord(word: readonly Piece[]): Meaning | undefined {
    if (word[0].kind === 'quote') return lacks(word[0].quoted);
    const singular = typed
      .slice(word[0].start, word[word.length - 1].end)
      .replace(/(?<=sh|ch|x)es$|(?<![sui]|ie)s$/i, '');
    return singular.length >= SHORTEST ? lacks(singular) : undefined;
  }
  let pieces = rewrite(request, THAT_SAY, (_, { word, has }) =>
    has.every(({ text }) => text.startsWith('contain')) ? lacksWord(word) : undefined,
  );
  pieces = rewrite(pieces, DO_NOT_SAY, (_, { word }) =>
    says(word, phrase('<\\w+-column>|<filter>')) ? undefined : lacksWord(word),
  );
  pieces = rewrite(pieces, BUT_NOT, (_, { word }) => (says(word, phrase('<\\S+>')) ? undefined : lacksWord(word)));
  return rewrite(pieces, RETWEETS, (matched) =>
    /^(?:retweets?|rts?)$/.test(matched[matched.length - 1].text) ? lacks('RT @') : undefined,
  );
}
