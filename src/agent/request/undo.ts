// Takes back the last change to the topics. No table is ever overwritten, so this is a return to the one before.
import type { Reading } from './build.ts';
import { TAKES_BACK } from './cues.ts';
import { wordsIn } from './mentions/names.ts';
import { isMark, isTopicColumn, ofKind, type Piece, phrase, says, textOf } from './pieces.ts';
import { kindOfChange, type State, type TopicChange } from './state.ts';

const KINDS: [TopicChange['kind'], RegExp][] = [
  ['merge', phrase('(?:un)?merg\\w+|combin\\w+')],
  ['removal', phrase('removal|delet\\w+')],
  ['addition', phrase('addition|added')],
  ['renaming', phrase('renam\\w+|name')],
  ['split', phrase('split')],
];
const THEN_EXPLAINS = phrase('^(?:undo|revert) (?:that|the)(?: \\S+){1,2} [,.] i (?:meant|wanted|said)');
const RESTORES = phrase('(?:bring|add|put|get|want|have) (?:\\S+ ){1,5}back|restore|reinstate|keep');
const POINTS_AT_IT = phrase(
  '(?:bring|add|get|want|have) (?:it|that|them|those)(?: one| <category-column>)? back|(?:restore|reinstate|keep) (?:it|that|them)(?= [.!,]|$| after all| please)',
);
const AFTER_ITS_NAME = /(?: (?:topic|one|back|back in|after all|again|please))+$/;
const OF_ROWS = phrase('filters?|<removal>');

/** "Bring that back" and "wait, keep Billing". A topic that is named must be the one that went. */
function restoresTopic(pieces: readonly Piece[], { last }: State): boolean {
  if (!last || kindOfChange(last) !== 'removal' || !says(pieces, RESTORES)) return false;
  if (ofKind(pieces, 'negation').some(({ text }) => text !== 'no')) return false;
  const said = ` ${textOf(pieces.filter((piece) => !isMark(piece))).replace(AFTER_ITS_NAME, '')}`;
  const [label, ...others] = Object.values(last.task.topicLabels ?? {});
  const isNamed = label !== undefined && others.length === 0 && said.endsWith(` ${wordsIn(label).join(' ')}`);
  return isNamed || says(pieces, POINTS_AT_IT);
}

/** Undefined if the request is for something else, or for more than that. */
export function readUndo(pieces: readonly Piece[], state: State): Reading | undefined {
  const { files, tables, last } = state;
  const isRestored = restoresTopic(pieces, state);
  const isPlain =
    isRestored || pieces.every((piece) => isMark(piece) || ['word', 'column', 'negation'].includes(piece.kind));
  const [named] = KINDS.find(([, words]) => says(pieces, words)) ?? [];
  // "Undo the PIN merge" may not be the latest one.
  const isOfATopic = named && ofKind(pieces, 'filter').some(({ conditions }) => isTopicColumn(conditions[0].column));
  const takesBack = says(pieces, TAKES_BACK) && !says(pieces, OF_ROWS);
  if (!isRestored && !(takesBack && (isPlain || isOfATopic || says(pieces, THEN_EXPLAINS)))) return undefined;
  const table = tables.findLast(({ file, madeBy }) => file === files.at(-1) && madeBy.includes('find_topics'));
  const followsAChange = last && (kindOfChange(last) || last.task.job === 'undo');
  if (!table?.lastChange || !(named || followsAChange)) return undefined;
  const { kind, before } = table.lastChange;
  const isAnother = !isRestored && named && named !== kind;
  return {
    task: {
      job: 'undo',
      tool: 'find_topics',
      file: table.file,
      filters: (tables.find(({ path }) => path === before) ?? table).scope,
      args: { path: before },
      topics: 'needed',
      undoes: kind,
    },
    doubts: [
      ...(isAnother || (isOfATopic && !isRestored)
        ? [`Changes are undone latest first, and the latest was the ${kind}.`]
        : []),
      ...(isPlain || isOfATopic ? [] : ['I can undo it first, and then you can say what you meant.']),
    ],
  };
}
