// Takes back the last change to the topics. No table is ever overwritten, so this is a return to the one before.
import type { Reading } from './build.ts';
import { TAKES_BACK } from './cues.ts';
import { isMark, type Piece, phrase, says } from './pieces.ts';
import { kindOfChange, type State, type TopicChange } from './state.ts';

const KINDS: [TopicChange['kind'], RegExp][] = [
  ['merge', phrase('(?:un)?merg\\w+|combin\\w+')],
  ['removal', phrase('removal|delet\\w+')],
  ['addition', phrase('addition|added')],
  ['renaming', phrase('renam\\w+|name')],
  ['split', phrase('split')],
];
const THEN_EXPLAINS = phrase('^(?:undo|revert) (?:that|the)(?: \\S+){1,2} [,.] i (?:meant|wanted|said)');
const OF_ROWS = phrase('filters?|<removal>');

/** Undefined if the pieces ask for something else, or for more than that. */
export function readUndo(pieces: readonly Piece[], { files, tables, last }: State): Reading | undefined {
  const isPlain = pieces.every((piece) => isMark(piece) || ['word', 'column', 'negation'].includes(piece.kind));
  if (!says(pieces, TAKES_BACK) || says(pieces, OF_ROWS) || !(isPlain || says(pieces, THEN_EXPLAINS))) return undefined;
  const table = tables.findLast(({ file, madeBy }) => file === files.at(-1) && madeBy.includes('find_topics'));
  const [named] = KINDS.find(([, words]) => says(pieces, words)) ?? [];
  if (!table?.lastChange || !(named || (last && kindOfChange(last)))) return undefined;
  const { kind, before } = table.lastChange;
  return {
    task: {
      job: 'undo',
      tool: 'find_topics',
      file: table.file,
      filters: (tables.find(({ path }) => path === before) ?? table).scope,
      args: { path: before },
      topics: 'needed',
    },
    doubts: [
      ...(named && named !== kind ? [`Changes are undone latest first, and the latest was the ${kind}.`] : []),
      ...(isPlain ? [] : ['I can undo it first, and then you can say what you meant.']),
    ],
  };
}
