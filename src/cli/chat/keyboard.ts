// Keys come from Node's readline rather than Ink, whose input hook knows neither pastes nor the Delete key.
import { emitKeypressEvents, type Interface, type Key } from 'node:readline';
import { withoutControls } from '../../io/markdown.ts';

const BRACKETED_PASTE = { on: '\x1b[?2004h', off: '\x1b[?2004l' };
/** Long enough for the rest of an arrow key's sequence to arrive, and short enough for Esc to feel instant. */
const ESCAPE_WAIT_MS = 40;

export interface KeyHandlers {
  onKey(key: Key, character: string | undefined): void;
  onPaste(text: string): void;
}

/** Gives the function that puts the terminal back as it was. */
export function listenToKeys({ onKey, onPaste }: KeyHandlers): () => void {
  const { stdin, stdout } = process;
  let pasted: string | undefined;
  const hear = (character: string | undefined, key: Key): void => {
    if (key.name === 'paste-start') pasted = '';
    else if (pasted === undefined)
      onKey(key, character && !key.ctrl && !key.meta && /^\P{Cc}+$/u.test(character) ? character : undefined);
    else if (key.name !== 'paste-end') pasted += character ?? '';
    else {
      onPaste(withoutControls(pasted).replaceAll('\t', '  '));
      pasted = undefined;
    }
  };
  // Of an interface, the decoder reads only this setting.
  emitKeypressEvents(stdin, { escapeCodeTimeout: ESCAPE_WAIT_MS } as unknown as Interface);
  stdin.setRawMode(true).on('keypress', hear).resume();
  stdout.write(BRACKETED_PASTE.on);
  return () => {
    stdin.off('keypress', hear).setRawMode(false).pause();
    stdout.write(BRACKETED_PASTE.off);
  };
}
