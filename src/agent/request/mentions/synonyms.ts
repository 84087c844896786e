// Other words for the columns that many files have: "which model" where the column is called product.
import { wordSet } from '../../../text/words.ts';
import { byRole, type KnownColumn } from '../known-table.ts';
import { findMentions, phrase, says, spanning } from '../pieces.ts';
import type { Finder } from './finder.ts';
import { wordsIn } from './names.ts';

/** In each line, any word may stand for a column whose name has another. */
const ALIKE = [
  'product model item device',
  'repo repository project codebase',
  'branch site restaurant store shop location outlet venue office',
  'region area territory district',
  'country market nation',
  'trust organisation organization provider hospital',
  'plan tier subscription package',
  'channel medium source route',
  'question prompt',
  'label tag category class code',
  'department team division unit',
  'priority urgency severity',
  'gender sex',
  'price cost paid',
  'votes upvotes upvoted likes favorites favourites useful helpful',
].map(wordSet);
/** What people call the labels that rows were sorted into. */
const SORTED_INTO = wordSet('label tag category class code bucket pile box queue heading domain bin section');
/** These are everyday words too, so they name a column only where one is called for. */
const CALLS_FOR_A_COLUMN = phrase(
  '(?:by|per|each|every|which|what|across|between|any|some|all|both|one|other|different|certain|those|these|most|least|who|people|that|x|against|vs|to|from)(?: of)?(?: the| our| those)?(?: two| three| four| five| six| \\d)?$',
);
const IS_COUNTED_BY = phrase('^(?:x|by|against|vs|counts?|mix|split|breakdown|to)');

const PARAPHRASES: [pattern: RegExp, name: RegExp][] = [
  [
    phrase('(?:how|which way)(?: \\S+){1,2} (?:(?:get|got) in touch|contact(?:ed)? us|reach(?:ed)? (?:us|out))'),
    /channel/i,
  ],
  [phrase('how old|(?:older|old) (?:and|or|vs) young(?:er)?|young(?:er)? (?:and|or|vs) old(?:er)?'), /\bage\b/i],
  [phrase('where(?:abouts)? in the country|parts? of the country'), /region/i],
  [phrase('improvements?(?= (?:answers?|question|column|box|comments?))'), /better\W*$/i],
];

export const findSynonyms: Finder = (words, { table, stem }) => {
  const own = table.columns.filter(({ role, kind }) => !role && kind !== 'id');
  const has = (alike: ReadonlySet<string>, word: string): boolean =>
    [...alike].some((each) => stem(each) === stem(word));
  const columnFor = (word: string): KnownColumn | undefined => {
    const alike = ALIKE.find((each) => has(each, word));
    const named = own.filter(
      ({ name, kind }) => alike && kind !== 'text' && wordsIn(name).some((part) => has(alike, part)),
    );
    return (has(SORTED_INTO, word) && byRole(table, 'predicted_label')) || (named.length === 1 ? named[0] : undefined);
  };
  const single = words.flatMap((word, place) => {
    const isCalledFor = says(words.slice(0, place), CALLS_FOR_A_COLUMN) || says(words.slice(place + 1), IS_COUNTED_BY);
    const column = word.kind === 'word' && isCalledFor && columnFor(word.text);
    return column ? spanning([word], { kind: 'column', column }) : [];
  });
  const paraphrased = PARAPHRASES.flatMap(([pattern, name]) => {
    const column = own.find((each) => name.test(each.name));
    return column ? findMentions(words, pattern, () => ({ kind: 'column', column })) : [];
  });
  return [...single, ...paraphrased];
};
