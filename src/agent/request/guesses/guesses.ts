// People seldom use a file's own names. Each loose match is a guess, with a learnt chance that it was meant.
import { basename } from 'node:path';
import { chancesOf, type Option, plainOption } from '../../../ml/choice-model.ts';
import type { KnownTable } from '../known-table.ts';
import type { Learnt } from '../learning/learn.ts';
import { isTopicColumn, ofKind, overlap, type Piece, phrase, says } from '../pieces.ts';
import { isRowNoun } from '../vocabulary.ts';
import { findMatches, type MeasuredMatch, mentionOf } from './matches.ts';
import { describeMatch, describeUndoing, type Scene } from './signs.ts';
import { columnOf, keyOf, type Target, targetsOf } from './targets.ts';

/** Only these mentions may have been meant as something else. */
const MAY_GIVE_WAY = ['column', 'filter', 'period'];
const CALLS_FOR_A_COLUMN = phrase('^(?:(?:and|so|ok|,) )*which$|by <\\w+-column> and$');
const EDITS_TOPICS = phrase('merge|combine|rename|relabel');
const COUNTS_THEM = phrase('(?:count|how many|number of|show(?: me)?|list)(?: all)?(?: the)?$');

export interface Guess {
  /** What the words would be. A plain word here undoes a mention that a finder made of it. */
  mention: Piece;
  how: MeasuredMatch['how'] | 'plain';
  option: Option;
  chance: number;
}

/** A guess never cuts through what a finder found, and only part of a name may take in more than that. */
function isInTheWay(found: Piece, match: MeasuredMatch): boolean {
  const mention = mentionOf(match);
  if (found.kind === 'word' || !overlap(found, mention)) return false;
  if (found.start < mention.start || found.end > mention.end) return true;
  if (found.text !== mention.text) return match.how !== 'part';
  // "Uninsured" is as near to "insured" as any word can be.
  const isOpposite = match.how !== 'part' && /^(?:un|non)/.test(found.text);
  const isFamily = found.kind === 'filter' && found.conditions[0].values.length > 1;
  return isOpposite || isFamily || !MAY_GIVE_WAY.includes(found.kind) || keyOf(found) === keyOf(mention);
}

/** "The tweets" are the rows, however like `retweet_count` the word is. "Per customer" may still be a column. */
const isOnlyRows = ({ words: [word, next], how }: MeasuredMatch, words: readonly Piece[]): boolean =>
  how !== 'part' && !next && isRowNoun(word.text) && says(words.slice(0, words.indexOf(word)), COUNTS_THEM);

const isOf = (found: Piece, { column, value }: Target): boolean =>
  column === columnOf(found) && value === (found.kind === 'filter' ? found.conditions[0].values[0] : undefined);

/** `pieces` are the same words, with the mentions that the finders made of them. The likeliest guess comes first. */
export async function findGuesses(
  words: readonly Piece[],
  pieces: readonly Piece[],
  { typed, file = '', table }: { typed: string; file?: string; table: KnownTable },
  learnt: Learnt,
): Promise<Guess[]> {
  const targets = targetsOf(table, learnt.stem);
  if (targets.length === 0) return [];
  const matches = await findMatches(words, typed, targets, learnt.stem, learnt.meaningsOf);
  const scene: Scene = { pieces, file: basename(file), targets, matches, learnt };
  // What is merged or renamed is a topic, though the file has a value of the same name.
  const edited = ofKind(pieces, 'filter').filter(
    ({ conditions }) => isTopicColumn(conditions[0].column) && says(words, EDITS_TOPICS),
  );
  const added = matches
    .filter((match) => !edited.some((topic) => overlap(topic, mentionOf(match))))
    .filter((match) => !isOnlyRows(match, words) && !pieces.some((found) => isInTheWay(found, match)))
    .map((match) => ({ mention: mentionOf(match), how: match.how, option: describeMatch(match, scene) }));
  // The "stays" of "the dearest stays" are not the column nightsStayed.
  const undone = pieces.flatMap((found) => {
    const [word, ...others] = words.filter((each) => overlap(each, found));
    const target = targets.find((each) => isOf(found, each));
    const isCalledFor = says(pieces.slice(0, pieces.indexOf(found)), CALLS_FOR_A_COLUMN);
    if (!target || isCalledFor || others.length > 0 || word.kind !== 'word' || target.column.kind === 'text') return [];
    return { mention: word, how: 'plain' as const, option: describeUndoing(found, target, scene) };
  });
  return [...added, ...undone]
    .map((guess) => ({ ...guess, chance: chancesOf(learnt.choices.guesses, [guess.option, plainOption()])[0] }))
    .sort((a, b) => b.chance - a.chance);
}
