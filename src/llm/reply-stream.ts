// Puts a streamed reply together, however the server chose to cut it up.
import type { ChatCompletionChunk } from 'openai/resources/chat/completions';

export interface RawCall {
  id?: string;
  name: string;
  /** As the model wrote them: this may not be JSON. */
  arguments: string;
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

/** Takes a reply's whole text each time it grows, and passes on what is new and may be shown. */
export function textStream(onText: ((delta: string) => void) | undefined): (text: string) => void {
  let shown = '';
  return (text) => {
    const visible = onText ? showable(text) : '';
    if (visible.length <= shown.length || !visible.startsWith(shown)) return;
    onText?.(visible.slice(shown.length));
    shown = visible;
  };
}

export async function readReply(
  chunks: AsyncIterable<ChatCompletionChunk>,
  onText?: (delta: string) => void,
): Promise<Reply> {
  const calls: RawCall[] = [];
  const openCalls = new Map<number | undefined, RawCall>();
  const usage = { input: 0, output: 0 };
  const show = textStream(onText);
  let text = '';
  let finishReason: string | undefined;
  for await (const chunk of chunks) {
    if (chunk.usage) Object.assign(usage, { input: chunk.usage.prompt_tokens, output: chunk.usage.completion_tokens });
    const choice = chunk.choices?.[0];
    finishReason = choice?.finish_reason ?? finishReason;
    text += choice?.delta?.content ?? '';
    show(text);
    for (const { index, id, function: part } of choice?.delta?.tool_calls ?? []) {
      let call = openCalls.get(index);
      // Some servers number every call 0, or not at all: a new id, or a name after arguments, starts the next.
      if (!call || (id ? id !== call.id : Boolean(part?.name && call.arguments))) {
        call = { id, name: '', arguments: '' };
        openCalls.set(index, call);
        calls.push(call);
      }
      if (part?.name !== call.name) call.name += part?.name ?? '';
      call.arguments += part?.arguments ?? '';
    }
  }
  if (!finishReason || finishReason === 'error') throw new Error('its reply broke off');
  return { text: withoutThinking(text).trimEnd(), calls, isTruncated: finishReason === 'length', usage };
}
