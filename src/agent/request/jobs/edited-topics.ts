// Which topics an edit is of.
import { partsOf } from '../conditions/condition.ts';
import type { Draft } from '../draft.ts';
import { isTopicFilter } from '../filters/kinds.ts';
import { ofKind, type Piece, phrase } from '../pieces.ts';
import { textsIn } from '../state.ts';
import { isTopic } from './topics.ts';

const EDIT_VERB = phrase(
  '(?:rename|relabel|merge|combine|delete|bin|(?:name|label|title) (?:of|for)|<negation>)(?: the)?$',
);
const POINTS =
  /^(?:it|that|this|them|those|these|need|want|be|have|keep|really|even|the|to|as|with|in|into|again|merged|new|result|last|one|\W)$/;
/** "Leave topic 0 alone" is no order to edit it. */
const SPARED = phrase(
  '^(?:alone|as (?:it )?is|untouched|unchanged|separate|on its own|(?:can |should )?stays?|is fine)',
);
const IS_KEPT = phrase('(?:keep|<negation> (?:touch|change|delete|<negation>))$');
const THEN_EDITS_IT = phrase('^(?:[,.;-] )?(?:(?:just|but|and|only) )*\\p{L}+ (?:it|them)');
const POINTS_AT_ONE = phrase("it|it's|that|that's|this|them|those|these|one|too|also|as well|in");

export interface Named {
  at: number;
  key: string;
}

/** "Keep 3 but lose 5" edits one topic. In "don't delete 3, just rename it", the one that is spared is "it". */
function takeSpared(draft: Draft): void {
  const topics = [...draft.unused('filter').filter(isTopic), ...draft.unused('number')];
  const spared = topics.filter((piece) => draft.hasAfter(piece, SPARED) || draft.hasBefore(piece, IS_KEPT));
  const isEditedAfterAll = (piece: Piece): boolean =>
    draft.job !== 'remove_topics' && draft.hasAfter(piece, THEN_EDITS_IT);
  draft.use(...spared.filter((piece) => !isEditedAfterAll(piece)));
  draft.take('negation', (piece) => draft.hasAfter(piece, phrase('^(?:touch|change|delete|<negation>)')));
}

/** A bare number is a topic too, unless it is in words beside others in digits. */
function namedAmong(pieces: readonly Piece[]): Named[] {
  const stated = ofKind(pieces, 'filter')
    .filter(isTopic)
    .flatMap(({ conditions: [{ column, values }], start }) =>
      values.map((value) => ({ at: start, key: column.role === 'theme' ? `theme ${value}` : value })),
    )
    .filter(({ key }, place, all) => all.findIndex((other) => other.key === key) === place);
  const numbers = ofKind(pieces, 'number');
  const hasDigits = numbers.some(({ text }) => /\d/.test(text)) || stated.length > 1;
  const bare = numbers
    .filter(({ text }) => (hasDigits ? /\d/.test(text) : !/^a /.test(text)))
    .map(({ start, value }) => ({ at: start, key: String(value) }));
  return [...stated, ...bare].sort((a, b) => a.at - b.at);
}

/** The last that were shown, or else edited. After two were renamed at once, "it" could be either. */
function topicsInHand({ context, earlier }: Draft): string[] {
  const { filters, last } = context.state;
  const shown = filters
    .filter(isTopicFilter)
    .map(partsOf)
    .flatMap(({ column, values }) => values.map((value) => (column.includes('theme') ? `theme ${value}` : value)));
  const edits = [...textsIn(last?.call.arguments.merge), ...textsIn(earlier?.args.labels)];
  const merged = (last?.reply.result?.merged as number[][] | undefined)?.[0]?.slice(0, 1).map(String);
  return shown.length > 0 ? shown : (merged ?? [...new Set(edits.map((each) => each.split(/[+=]/)[0]))]);
}

/** The topics that a request names, in order. With too few, "it" is one that an aside names, or else the one in hand. */
export function takeTopics(draft: Draft): Named[] {
  takeSpared(draft);
  draft.take('number', (piece) => piece.text === 'two' && draft.hasBefore(piece, phrase('(?:the|those|these)$')));
  const named = namedAmong([...draft.take('filter', isTopic), ...draft.take('number')]);
  if (named.length >= (draft.job === 'merge_topics' ? 2 : 1)) return named;
  const aside = namedAmong(
    (draft.request.asides ?? []).flat().filter(({ kind, text }) => kind !== 'number' || /^\d\d?$/.test(text)),
  );
  if (aside.length > 0 && draft.decides('edits the topics of an aside', true)) return [...aside, ...named];
  // "Rename Drivers to…" names a topic that was not found, and does not mean the last one.
  const isOfAnother = ofKind(draft.request.pieces, 'word').some(
    (piece) => draft.hasBefore(piece, EDIT_VERB) && !POINTS.test(piece.text),
  );
  // A topic that is not named must at least be pointed at, since only an undo gets it back.
  if (isOfAnother || (draft.job !== 'rename_topics' && !draft.says(POINTS_AT_ONE))) return named;
  return [...topicsInHand(draft).map((key) => ({ at: 0, key })), ...named];
}
