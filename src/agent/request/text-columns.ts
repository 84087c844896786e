import type { Draft } from './draft.ts';
import { ofKind, type Piece, phrase } from './pieces.ts';
import { textsIn } from './state.ts';
import { COLUMN_NOUN, isRowNoun } from './vocabulary.ts';

const OTHER_COLUMN = phrase(
  `(?!other question [,:.])other (?:text |open |comment )?(?:${COLUMN_NOUN}|box)|wrong column`,
);
const BOTH_COLUMNS = phrase(
  `both(?: the)?(?: \\S+)? (?:${COLUMN_NOUN}|joined|together|combined|boxes|answers)|(?:both|<number>|all)(?: the)? (?:free|open|text)(?: -)?(?: text| ended)? (?:answers|${COLUMN_NOUN})`,
);

/** A text column that is named is the one to read, unless it is only what the rows are called: "the comments". */
export function fillTextColumns(draft: Draft): void {
  const { text, textCandidates } = draft.request.table;
  const named = draft.take('column', ({ column }) => column.kind === 'text' || textCandidates.includes(column.name));
  if (!draft.accepts('column') || draft.tool.name === 'read_rows') return;
  const isDenied = (piece: Piece): boolean =>
    draft.hasBefore(piece, phrase('<negation>(?: (?:in|on|the|one|about|question|column))*$'));
  const denied = ofKind(draft.request.pieces, 'column')
    .filter(({ column }) => textCandidates.includes(column.name))
    .filter(isDenied)
    .map(({ column }) => column.name);
  if (denied.length > 0) draft.take('negation');
  // "Ignore the other column" says no more than the one that is named.
  if (named.length > 0) draft.take('negation', (piece) => draft.hasAfter(piece, phrase('^the other')));
  const chosen = new Set(
    [...textsIn(draft.args.column), ...named.map(({ column }) => column.name)].filter((name) => !denied.includes(name)),
  );
  const others = textCandidates.filter((name) => !(denied.length > 0 ? denied : text).includes(name));
  if (draft.says(BOTH_COLUMNS) && chosen.size < 2 && textCandidates.length === 2) {
    draft.args.column = textCandidates;
    draft.take('number', ({ value }) => value === 2);
  } else if (chosen.size > 0) {
    const isEvident =
      chosen.size === text.length &&
      text.every((name) => chosen.has(name)) &&
      named.every((piece) => isRowNoun(piece.text)) &&
      !draft.says(phrase(COLUMN_NOUN));
    draft.args.column = isEvident && !draft.args.column ? undefined : [...chosen];
  } else if (
    draft.says(OTHER_COLUMN) ||
    denied.length > 0 ||
    (draft.earlier?.args.column && draft.says(phrase('the other(?: one)?(?= [?.]|$)')))
  ) {
    draft.take('word', ({ text: word }) => word === 'other');
    if (others.length === 1) draft.args.column = others;
    else draft.wants = 'column';
  }
}
