// All that is redrawn. It stays shorter than the screen, since Ink would otherwise clear the scrollback to draw it.
import { Box, Text } from 'ink';
import { type ReactElement, useEffect, useState } from 'react';
import wrapAnsi from 'wrap-ansi';
import type { ApprovalRequest } from '../../agent/permissions.ts';
import { withoutControls } from '../../io/markdown.ts';
import { type Progress, timeLeft } from '../../io/progress.ts';
import { renderMarkdown } from '../terminal-markdown.ts';
import { usesColour } from '../terminal-style.ts';
import type { ChatState } from './conversation.ts';
import { characterAt, type Editor } from './editor.ts';
import { bar } from './entry-view.tsx';

const SPINNER = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const BAR_WIDTH = 20;
/** Stands for the cursor while the input is wrapped. Pasted text has none: it is a control character. */
const CURSOR = '\u0091';

const fold = (text: string, width: number): string[] =>
  wrapAnsi(text, Math.max(2, width), { hard: true, trim: false }).split('\n');

function Activity({ progress }: { progress?: Progress }): ReactElement {
  const [frame, setFrame] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setFrame((count) => count + 1), 120);
    return () => clearInterval(timer);
  }, []);
  const meter = progress?.fraction
    ? `${bar(progress.fraction, BAR_WIDTH).padEnd(BAR_WIDTH, '░')} ${Math.floor(100 * progress.fraction)}% `
    : '';
  return (
    <Text wrap="truncate">
      <Text color="cyan">
        {SPINNER[frame % SPINNER.length]} {meter}
      </Text>
      {withoutControls(progress?.stage ?? 'Thinking').replaceAll('\n', ' ')}
      {progress && timeLeft(progress)} <Text dimColor>(Esc to stop)</Text>
    </Text>
  );
}

function Approval({ request, width }: { request: ApprovalRequest; width: number }): ReactElement {
  const subject =
    request.kind === 'path' ? `use ${request.path}, outside the working folder` : 'run with the arguments above';
  return (
    <Text color="yellow">
      {[
        ...fold(withoutControls(`Allow ${request.tool} to ${subject}?`), width).slice(0, 4),
        '[y] once  [a] always  [n] no',
      ].join('\n')}
    </Text>
  );
}

function Input({
  editor: { text, cursor },
  width,
  height,
}: {
  editor: Editor;
  width: number;
  height: number;
}): ReactElement {
  const reach = width * height;
  const lines = fold(
    text.slice(Math.max(0, cursor - reach), cursor) + CURSOR + text.slice(cursor, cursor + reach),
    width - 3,
  );
  const end = Math.max(height, lines.findIndex((line) => line.includes(CURSOR)) + 1);
  const [before, after = ''] = lines
    .slice(end - height, end)
    .join('\n')
    .split(CURSOR);
  const under = characterAt(after, 0).replace('\n', '');
  return (
    <Box>
      <Text color="cyan">{'> '}</Text>
      <Text>
        {before}
        {usesColour() ? <Text inverse>{under || ' '}</Text> : `▏${under}`}
        {after.slice(under.length)}
      </Text>
    </Box>
  );
}

interface LiveProps {
  state: ChatState;
  editor: Editor;
  options: string[];
  width: number;
  rows: number;
}

export function LiveView({
  state: { streaming, isBusy, progress, approval, answer },
  editor,
  options,
  width,
  rows,
}: LiveProps): ReactElement {
  const inputHeight = Math.max(1, Math.min(8, (rows - 6) >> 2));
  const tail = streaming
    ? renderMarkdown(streaming, width)
        .split('\n')
        .flatMap((line) => fold(line, width))
    : [];
  return (
    <Box flexDirection="column" marginTop={1} width={width}>
      {tail.length > 0 && <Text>{tail.slice(-Math.max(1, rows - inputHeight - 6)).join('\n')}</Text>}
      {answer && <Text color="yellow">[Enter] yes [any other key] no</Text>}
      {approval ? (
        <Approval request={approval.request} width={width} />
      ) : (
        isBusy && !answer && <Activity progress={progress} />
      )}
      <Input editor={editor} width={width} height={inputHeight} />
      {options.length > 0 && (
        <Text dimColor wrap="truncate">
          {'  '}
          {options
            .slice(0, 30)
            .map((option) => option.replace(/^@(?:.*\/(?=.))?/, ''))
            .join('  ')}
        </Text>
      )}
    </Box>
  );
}
