// The Chat Completions API, as each of the many servers that have it speaks it.
import type { OpenAI } from 'openai';
import type { ChatCompletionChunk, ChatCompletionMessageParam } from 'openai/resources/chat/completions';
import { complaintIn, readStream } from '../../io/openai-client.ts';
import { type RawCall, withoutThinking } from '../reply-stream.ts';
import type { Quirks } from './quirks.ts';
import type { Attempt, Echo, RemoteMessage, RemoteReply } from './request.ts';

/** Gemini takes this for a call that it did not make itself. */
const NO_SIGNATURE = { google: { thought_signature: 'skip_thought_signature_validator' } };
const FILTERED = /content.filter|safety|recitation/i;
const CUT = /length|max_tokens/i;
const BROKEN = /^$|error|resource|abort/i;
/** Gemini drops a call that it cannot parse, and says so here. */
const MALFORMED = /malformed/i;

/** OpenRouter's. A text comes in pieces, which share a type and an index. */
interface ReasoningDetail {
  type?: string;
  index?: number;
  text?: string;
  summary?: string;
}

type CallPart = NonNullable<ChatCompletionChunk.Choice.Delta['tool_calls']>[number] & { extra_content?: unknown };

/** With what other servers add to OpenAI's. Mistral's content is a list of parts, of thinking and of text. */
interface Delta {
  content?: string | { type: string; text?: string }[] | null;
  refusal?: string | null;
  tool_calls?: CallPart[] | null;
  reasoning?: string | null;
  reasoning_content?: string | null;
  reasoning_details?: ReasoningDetail[] | null;
  extra_content?: unknown;
}

function toWire(message: RemoteMessage, quirks: Quirks): ChatCompletionMessageParam {
  if (message.role === 'tool') {
    const { id, name, content } = message;
    return { role: 'tool', tool_call_id: id, content, ...(quirks.has('wants results named') && { name }) };
  }
  if (message.role !== 'assistant') return message;
  const { items: _, ...echo } = message.echo ?? {};
  const calls = (message.calls ?? []).map(({ id, name, arguments: args, echo: ofCall }, place) => ({
    ...(place === 0 && quirks.has('wants a signature on every call') && { extra_content: NO_SIGNATURE }),
    ...ofCall,
    id,
    type: 'function' as const,
    function: { name, arguments: JSON.stringify(args) },
  }));
  return {
    ...(quirks.has('wants reasoning on every message') && { reasoning_content: '' }),
    ...echo,
    role: 'assistant',
    content: message.content || null,
    ...(calls.length > 0 && { tool_calls: calls }),
  };
}

/** Puts calls together, however the server chose to cut them up. */
function joinCalls(parts: readonly CallPart[]): RawCall[] {
  const calls: RawCall[] = [];
  const open = new Map<number | undefined, RawCall>();
  for (const { index, id, function: part, extra_content } of parts) {
    let call = open.get(index);
    // Some servers number every call 0, or not at all: a new id, or a name after arguments, starts the next.
    if (!call || (id ? id !== call.id : Boolean(part?.name && call.arguments))) {
      call = { id, name: '', arguments: '' };
      open.set(index, call);
      calls.push(call);
    }
    if (part?.name !== call.name) call.name += part?.name ?? '';
    call.arguments += part?.arguments ?? '';
    if (extra_content) call.echo = { extra_content };
  }
  return calls;
}

function joinDetails(pieces: readonly ReasoningDetail[]): ReasoningDetail[] {
  const details: ReasoningDetail[] = [];
  for (const piece of pieces) {
    const last = details.at(-1);
    const field = piece.type === 'reasoning.summary' ? 'summary' : 'text';
    if (!last || last.type !== piece.type || last.index !== piece.index || 'data' in piece) details.push({ ...piece });
    else Object.assign(last, piece, { [field]: (last[field] ?? '') + (piece[field] ?? '') });
  }
  return details;
}

/** Plain `reasoning` is left out: no server needs it back, and some refuse it. */
function echoOf(deltas: readonly Delta[]): Echo | undefined {
  const reasoning = deltas.flatMap(({ reasoning_content }) => reasoning_content ?? []);
  const details = joinDetails(deltas.flatMap(({ reasoning_details }) => reasoning_details ?? []));
  const extra = deltas.findLast(({ extra_content }) => extra_content)?.extra_content;
  const echo = {
    ...(reasoning.length > 0 && { reasoning_content: reasoning.join('') }),
    ...(details.length > 0 && { reasoning_details: details }),
    ...(extra !== undefined && { extra_content: extra }),
  };
  return Object.keys(echo).length > 0 ? echo : undefined;
}

const textOf = ({ content, refusal }: Delta): string =>
  Array.isArray(content)
    ? content.flatMap(({ type, text }) => (type === 'text' ? text : [])).join('')
    : (content ?? '') + (refusal ?? '');

const isThought = ({ content, reasoning, reasoning_content, reasoning_details }: Delta): boolean =>
  Boolean(reasoning || reasoning_content || reasoning_details?.length) ||
  (Array.isArray(content) && content.some(({ type }) => type === 'thinking'));

async function readChunks(chunks: AsyncIterable<ChatCompletionChunk>, show: Attempt['show']): Promise<RemoteReply> {
  const deltas: Delta[] = [];
  let [text, ending] = ['', ''];
  let usage: ChatCompletionChunk['usage'];
  for await (const chunk of chunks) {
    usage = chunk.usage ?? usage;
    const choice = chunk.choices?.[0];
    if (!choice) continue;
    if ('error' in choice && choice.error) throw new Error(complaintIn(choice.error));
    ending = choice.finish_reason || ending;
    deltas.push(choice.delta ?? {});
    text += textOf(choice.delta ?? {});
    show(text);
  }
  if (BROKEN.test(ending))
    throw new Error(['', 'error'].includes(ending) ? 'its reply broke off' : `its reply broke off: ${ending}`);
  const dropped = MALFORMED.test(ending) ? [{ name: '', arguments: ending }] : [];
  const isRefused = ending === 'refusal' || deltas.some(({ refusal }) => refusal);
  const reasoningTokens = usage?.completion_tokens_details?.reasoning_tokens ?? 0;
  return {
    text: withoutThinking(text).trimEnd(),
    calls: [...joinCalls(deltas.flatMap(({ tool_calls }) => tool_calls ?? [])), ...dropped],
    echo: echoOf(deltas),
    isTruncated: CUT.test(ending),
    withheld: isRefused ? 'refused' : FILTERED.test(ending) ? 'filtered' : undefined,
    hasThought: reasoningTokens > 0 || /<\/?think>/.test(text) || deltas.some(isThought),
    usage: { input: usage?.prompt_tokens ?? 0, output: usage?.completion_tokens ?? 0 },
  };
}

export async function askCompletions(client: OpenAI, attempt: Attempt): Promise<RemoteReply> {
  const { model, messages, tools, schema, maxTokens, quirks, signal, show } = attempt;
  const mustNotReason = quirks.has('must not reason') && !quirks.has('has no setting for reasoning');
  const request = client.chat.completions.create(
    {
      model,
      messages: messages.map((message) => toWire(message, quirks)),
      tools: tools?.length ? tools.map((tool) => ({ type: 'function', function: tool })) : undefined,
      response_format: schema && { type: 'json_schema', json_schema: { name: 'reply', strict: true, schema } },
      [quirks.has('calls the limit max_tokens') ? 'max_tokens' : 'max_completion_tokens']: maxTokens,
      reasoning_effort: mustNotReason ? 'none' : undefined,
      temperature: quirks.has('fixes its temperature') ? undefined : 0,
      seed: quirks.has('has no seed') ? undefined : 0,
      stream: true,
      stream_options: quirks.has('has no stream options') ? undefined : { include_usage: true },
    },
    { signal },
  );
  return readStream(request, (chunks) => readChunks(chunks, show));
}
