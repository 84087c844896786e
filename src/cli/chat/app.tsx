import { render, Static, useApp } from 'ink';
import { type ReactElement, useEffect, useReducer, useSyncExternalStore } from 'react';
import type { Conversation } from './conversation.ts';
import { EntryView } from './entry-view.tsx';
import { LiveView } from './live-view.tsx';
import { completionsFor, usePrompt } from './use-prompt.ts';

function App({ conversation }: { conversation: Conversation }): ReactElement {
  const state = useSyncExternalStore(conversation.subscribe, () => conversation.state);
  const editor = usePrompt(conversation);
  const { exit } = useApp();
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    process.stdout.on('resize', redraw);
    return () => void process.stdout.off('resize', redraw);
  }, []);
  useEffect(() => {
    if (state.hasLeft) exit();
  }, [state.hasLeft, exit]);

  const width = process.stdout.columns || 80;
  return (
    <>
      <Static items={state.entries}>{(entry, index) => <EntryView key={index} entry={entry} width={width} />}</Static>
      {!state.hasLeft && (
        <LiveView
          state={state}
          editor={editor}
          options={completionsFor(editor, conversation).options}
          width={width}
          rows={process.stdout.rows || 24}
        />
      )}
    </>
  );
}

export async function showChat(conversation: Conversation): Promise<void> {
  await render(<App conversation={conversation} />, { exitOnCtrlC: false, patchConsole: false }).waitUntilExit();
}
