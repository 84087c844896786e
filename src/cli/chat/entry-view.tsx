import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { describeCall } from '../../agent/export.ts';
import { withoutControls } from '../../io/markdown.ts';
import { renderMarkdown } from '../terminal-markdown.ts';
import type { Entry } from './transcript.ts';

const MOST_BARS = 10;
const MOST_RESULT_LINES = 14;

interface Sized {
  label: string;
  size: number;
}

export function bar(fraction: number, width: number): string {
  const eighths = Math.round(8 * width * Math.max(0, Math.min(1, fraction)));
  return '█'.repeat(eighths >> 3) + ['', '▏', '▎', '▍', '▌', '▋', '▊', '▉'][eighths % 8];
}

function Bars({ items, width }: { items: Sized[]; width: number }): ReactElement {
  const shown = items.slice(0, MOST_BARS);
  const largest = Math.max(...shown.map(({ size }) => size));
  const labelWidth = Math.min(width >> 1, Math.max(...shown.map(({ label }) => label.length)) + 2);
  return (
    <Box flexDirection="column">
      {shown.map(({ label, size }) => (
        <Box key={label}>
          <Box width={labelWidth} flexShrink={0} paddingRight={2}>
            <Text wrap="truncate">{withoutControls(label)}</Text>
          </Box>
          <Text color="cyan">{bar(size / largest, Math.min(50, width - labelWidth - 10))}</Text>
          <Text> {size.toLocaleString('en-US')}</Text>
        </Box>
      ))}
    </Box>
  );
}

function Result({ entry, width }: { entry: Extract<Entry, { kind: 'result' }>; width: number }): ReactElement | null {
  const { text, result, isError, isBrief } = entry;
  const groups = typeof result === 'object' && (result.themes ?? result.topics);
  const items = Array.isArray(groups)
    ? groups.flatMap((group): Sized[] =>
        typeof group?.label === 'string' && group.mentions > 0 ? [{ label: group.label, size: group.mentions }] : [],
      )
    : [];
  if (items.length > 0) return <Bars items={items} width={width} />;
  if (isBrief) return null;
  const lines = (isError ? withoutControls(text) : renderMarkdown(text, width)).split('\n').filter(Boolean);
  const more = lines.length > MOST_RESULT_LINES ? [`… ${lines.length - MOST_RESULT_LINES} more lines`] : [];
  return <Text color={isError ? 'red' : undefined}>{[...lines.slice(0, MOST_RESULT_LINES), ...more].join('\n')}</Text>;
}

export function EntryView({ entry, width }: { entry: Entry; width: number }): ReactElement {
  if (entry.kind === 'result') {
    return (
      <Box paddingLeft={2} width={width}>
        <Result entry={entry} width={width - 2} />
      </Box>
    );
  }
  return (
    <Box marginTop={1} width={width}>
      {entry.kind === 'markdown' && <Text>{renderMarkdown(entry.text, width)}</Text>}
      {entry.kind === 'question' && <Text bold>› {withoutControls(entry.text)}</Text>}
      {entry.kind === 'call' && (
        <Text color="cyan">● {withoutControls(describeCall(entry.name, entry.arguments))}</Text>
      )}
      {entry.kind === 'notice' && <Text color="yellow">{withoutControls(entry.text)}</Text>}
      {entry.kind === 'error' && <Text color="red">{withoutControls(entry.text)}</Text>}
    </Box>
  );
}
