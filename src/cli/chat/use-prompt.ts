import type { Key } from 'node:readline';
import { useEffect, useState } from 'react';
import type { Verdict } from '../../agent/permissions.ts';
import { type Completions, complete, completionsAt } from './completion.ts';
import type { Conversation } from './conversation.ts';
import { applyKey, type Editor, EMPTY_EDITOR, insert, replaceRange } from './editor.ts';
import { listenToKeys } from './keyboard.ts';
import { SLASH_COMMANDS } from './slash-commands.ts';

const VERDICT_BY_KEY: Record<string, Verdict> = { y: 'once', a: 'always', n: 'no' };
/** Someone typing their next question must not approve a call with whatever letter comes next. */
const APPROVAL_PAUSE_MS = 400;

export const completionsFor = (editor: Editor, { folder }: Conversation): Completions =>
  completionsAt(editor, Object.keys(SLASH_COMMANDS), folder);

function afterKey(editor: Editor, key: Key, character: string | undefined, conversation: Conversation): Editor {
  const isInterrupt = key.ctrl && key.name === 'c';
  if ((isInterrupt || key.name === 'escape') && conversation.state.isBusy) {
    conversation.cancel();
    return editor;
  }
  if (editor.text === '' && (isInterrupt || (key.ctrl && key.name === 'd'))) conversation.leave();
  if (isInterrupt) return EMPTY_EDITOR;
  if (key.name === 'tab') return complete(editor, completionsFor(editor, conversation));
  if (key.name === 'return' && !key.meta) {
    if (editor.text[editor.cursor - 1] === '\\') return replaceRange(editor, editor.cursor - 1, editor.cursor, '\n');
    if (editor.text.trim()) void conversation.submit(editor.text.trim());
    return EMPTY_EDITOR;
  }
  return character ? insert(editor, character) : (applyKey(editor, key, conversation.history) ?? editor);
}

/** The input line, driven by the keyboard. */
export function usePrompt(conversation: Conversation): Editor {
  const [shown, show] = useState(EMPTY_EDITOR);
  useEffect(() => {
    // Kept outside React's state, since several keys can arrive between two renders.
    let editor = EMPTY_EDITOR;
    let lastTypedAt = 0;
    const change = (next: Editor): void => {
      editor = next;
      show(next);
    };
    return listenToKeys({
      onPaste(text) {
        conversation.state.answer?.(false);
        change(insert(editor, text));
      },
      onKey(key, character) {
        const { approval, answer } = conversation.state;
        if (answer) {
          // Leaving is no answer. Most keys decline and also do their usual work, so that typing loses nothing.
          if (key.ctrl && (key.name === 'c' || key.name === 'd')) return conversation.leave();
          answer(key.name === 'return' && editor.text === '');
          if (['return', 'escape', 'space', 'n'].includes(key.name ?? '')) return;
        }
        const verdict = VERDICT_BY_KEY[character?.toLowerCase() ?? ''];
        const isDeliberate = editor.text === '' || Date.now() - lastTypedAt > APPROVAL_PAUSE_MS;
        if (approval && verdict && isDeliberate) return approval.decide(verdict);
        lastTypedAt = Date.now();
        change(afterKey(editor, key, character, conversation));
      },
    });
  }, [conversation]);
  return shown;
}
