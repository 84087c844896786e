// People seldom use a file's own names. Each loose match is a guess, with a learnt chance that it was meant.
import { basename } from 'node:path';
import { chancesOf, type Option, plainOption } from '../../../ml/choice-model.ts';
import type { KnownTable } from '../known-table.ts';
import type { Learnt } from '../learning/learn.ts';
import { overlap, type Piece, phrase, says } from '../pieces.ts';
import { isRuledOut, type Setting } from './guards.ts';
import { findMatches, type MeasuredMatch, mentionOf } from './matches.ts';
import { describeMatch, describeUndoing, type Scene } from './signs.ts';
import { columnOf, type Target, targetsOf } from './targets.ts';

const CALLS_FOR_A_COLUMN = phrase('^(?:(?:and|so|ok|,) )*which$|by <\\w+-column> and$');

export interface Guess {
  /** What the words would be. A plain word here undoes a mention that a finder made of it. */
  mention: Piece;
  how: MeasuredMatch['how'] | 'plain';
  option: Option;
  chance: number;
}

const isOf = (found: Piece, { column, value }: Target): boolean =>
  column === columnOf(found) && value === (found.kind === 'filter' ? found.conditions[0].values[0] : undefined);

/** The likeliest guess comes first. */
export async function findGuesses(
  setting: Setting,
  { typed, file = '', table }: { typed: string; file?: string; table: KnownTable },
  learnt: Learnt,
): Promise<Guess[]> {
  const { words, pieces } = setting;
  const targets = targetsOf(table, learnt.stem);
  if (targets.length === 0) return [];
  const matches = await findMatches(words, typed, targets, learnt.stem, learnt.meaningsOf);
  const scene: Scene = { pieces, file: basename(file), targets, matches, learnt };
  const added = matches
    .filter((match) => !isRuledOut(match, setting))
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
