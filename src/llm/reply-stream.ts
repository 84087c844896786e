// A model's reply, and the part of it that can be shown while it is being written.

export interface RawCall {
  id?: string;
  name: string;
  /** As the model wrote them: this may not be JSON. */
  arguments: string;
  /** What the server needs back with it, such as a signature. */
  echo?: Record<string, unknown>;
}

export interface Usage {
  input: number;
  output: number;
}

export interface Reply {
  text: string;
  calls: RawCall[];
  /** The model ran out of tokens before it finished. */
  isTruncated: boolean;
  usage: Usage;
}

const THINKING_OPENER = '<think>';

/** The text without the reasoning that some servers leave in it, finished or not. */
export function withoutThinking(text: string): string {
  return text
    .replace(/<think>[\s\S]*?(?:<\/think>|$)/g, '')
    .replace(/^[\s\S]*<\/think>/, '')
    .trimStart();
}

/** What can be shown so far: a trailing "<thi" may yet become a tag. */
function showable(text: string): string {
  const visible = withoutThinking(text);
  const start = visible.lastIndexOf('<');
  return start >= 0 && THINKING_OPENER.startsWith(visible.slice(start)) ? visible.slice(0, start) : visible;
}

/**
 * Takes a reply's whole text each time it grows, and passes on what is new and may be shown. If a second try ends
 * otherwise than the first began, it is passed on whole.
 */
export function textStream(
  onText: ((delta: string) => void) | undefined,
): (text: string, state?: { isWhole: boolean }) => void {
  let shown = '';
  return (text, state) => {
    const visible = !onText || state?.isWhole ? text : showable(text);
    if (visible.startsWith(shown)) {
      if (visible.length > shown.length) onText?.(visible.slice(shown.length));
      shown = visible;
    } else if (state?.isWhole && visible !== shown.trimEnd()) onText?.(`\n\n${visible}`);
  };
}
