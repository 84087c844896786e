// Matches that are never guessed, however near their words are.
import { isTopicColumn, ofKind, overlap, type Piece, phrase, says } from '../pieces.ts';
import { isRowNoun } from '../vocabulary.ts';
import { type MeasuredMatch, mentionOf } from './matches.ts';
import { keyOf } from './targets.ts';

/** Only these mentions may have been meant as something else. */
const MAY_GIVE_WAY = ['column', 'filter', 'period'];
const EDITS_TOPICS = phrase('merge|combine|rename|relabel');
const COUNTS_THEM = phrase('(?:count|how many|number of|show(?: me)?|list)(?: all)?(?: the)?$');
const LEADS_TO_A_SECOND_SUBJECT = phrase('(?:about|mention\\w*)(?: \\S+){1,3} but not$');

export interface Setting {
  words: readonly Piece[];
  /** The same words, with the mentions that the finders made of them. */
  pieces: readonly Piece[];
  /** The words of the last search. */
  searched: readonly string[];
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

/** What is merged or renamed is a topic, though the file has a value of the same name. */
const isEditedTopic = (match: MeasuredMatch, { words, pieces }: Setting): boolean =>
  says(words, EDITS_TOPICS) &&
  ofKind(pieces, 'filter').some(
    (piece) => isTopicColumn(piece.conditions[0].column) && overlap(piece, mentionOf(match)),
  );

/** A word that was just searched for is a subject, and so is the second of "about fees but not exchange rates". */
const isASubject = (match: MeasuredMatch, { words, searched }: Setting): boolean =>
  searched.includes(mentionOf(match).text) ||
  (match.how === 'meaning' && says(words.slice(0, words.indexOf(match.words[0])), LEADS_TO_A_SECOND_SUBJECT));

export const isRuledOut = (match: MeasuredMatch, setting: Setting): boolean =>
  isEditedTopic(match, setting) ||
  isASubject(match, setting) ||
  isOnlyRows(match, setting.words) ||
  setting.pieces.some((found) => isInTheWay(found, match));
