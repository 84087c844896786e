// The input line as a value: a key goes in, and the next state comes out.
import type { Key } from 'node:readline';

export interface Editor {
  text: string;
  cursor: number;
  /** How far back in the history the text came from, and what was being typed before that. */
  recalled?: { steps: number; draft: string };
}

export const EMPTY_EDITOR: Editor = { text: '', cursor: 0 };

const graphemes = new Intl.Segmenter('und', { granularity: 'grapheme' });

export const characterAt = (text: string, position: number): string =>
  graphemes.segment(text).containing(position)?.segment ?? '';

export function replaceRange({ text }: Editor, start: number, end: number, inserted = ''): Editor {
  return { text: text.slice(0, start) + inserted + text.slice(end), cursor: start + inserted.length };
}

export const insert = (editor: Editor, inserted: string): Editor =>
  replaceRange(editor, editor.cursor, editor.cursor, inserted);

function recall(editor: Editor, history: readonly string[], change: number): Editor {
  const { steps, draft } = editor.recalled ?? { steps: 0, draft: editor.text };
  const next = Math.max(0, Math.min(history.length, steps + change));
  const text = next === 0 ? draft : history[history.length - next];
  return { text, cursor: text.length, recalled: next === 0 ? undefined : { steps: next, draft } };
}

/** The keys of a shell's line editor. Up and down move between lines, and from the first or last, through history. */
export function applyKey(editor: Editor, { name, ctrl, meta }: Key, history: readonly string[]): Editor | undefined {
  const { text, cursor } = editor;
  const lineStartAt = (position: number): number => (position === 0 ? 0 : text.lastIndexOf('\n', position - 1) + 1);
  const lineEndAt = (position: number): number => `${text}\n`.indexOf('\n', position);
  const [lineStart, lineEnd] = [lineStartAt(cursor), lineEndAt(cursor)];
  const left = cursor - (cursor > 0 ? characterAt(text, cursor - 1).length : 0);
  const right = cursor + characterAt(text, cursor).length;
  const wordLeft = text
    .slice(0, cursor)
    .trimEnd()
    .search(/(?<!\S)\S*$/);
  const wordRight = cursor + (text.slice(cursor).match(/^\s*\S*/)?.[0].length ?? 0);
  const moveTo = (position: number): Editor => ({ ...editor, cursor: position });
  const toLine = (start: number): Editor => moveTo(Math.min(start + cursor - lineStart, lineEndAt(start)));

  const up = (): Editor => (lineStart > 0 ? toLine(lineStartAt(lineStart - 1)) : recall(editor, history, 1));
  const down = (): Editor => (lineEnd < text.length ? toLine(lineEnd + 1) : recall(editor, history, -1));
  const actions: [keys: string[], act: () => Editor][] = [
    [['left', 'ctrl-b'], () => moveTo(left)],
    [['right', 'ctrl-f'], () => moveTo(right)],
    [['ctrl-left', 'meta-left', 'meta-b'], () => moveTo(wordLeft)],
    [['ctrl-right', 'meta-right', 'meta-f'], () => moveTo(wordRight)],
    [['home', 'ctrl-a'], () => moveTo(lineStart)],
    [['end', 'ctrl-e'], () => moveTo(lineEnd)],
    [['up', 'ctrl-p'], up],
    [['down', 'ctrl-n'], down],
    [['backspace'], () => replaceRange(editor, left, cursor)],
    [['delete', 'ctrl-d'], () => replaceRange(editor, cursor, right)],
    [['ctrl-w', 'meta-backspace'], () => replaceRange(editor, wordLeft, cursor)],
    [['meta-d'], () => replaceRange(editor, cursor, wordRight)],
    [['ctrl-u'], () => replaceRange(editor, lineStart, cursor)],
    [['ctrl-k'], () => replaceRange(editor, cursor, lineEnd)],
    [['enter', 'meta-return'], () => insert(editor, '\n')],
  ];
  const pressed = `${ctrl ? 'ctrl-' : ''}${meta ? 'meta-' : ''}${name}`;
  return actions.find(([keys]) => keys.includes(pressed))?.[1]();
}
