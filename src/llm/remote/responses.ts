// OpenAI's Responses API, the only one in which its newest models take tools. Nothing is stored on the server, so the
// model's reasoning comes back encrypted, and is sent again with the conversation.
import type { OpenAI } from 'openai';
import type {
  Response,
  ResponseInputItem,
  ResponseOutputItem,
  ResponseStreamEvent,
} from 'openai/resources/responses/responses';
import { complaintIn, readStream } from '../../io/openai-client.ts';
import { withoutThinking } from '../reply-stream.ts';
import type { Attempt, RemoteMessage, RemoteReply } from './request.ts';

/** The API refuses a smaller limit. */
const FEWEST_TOKENS = 16;

function toItems(message: RemoteMessage): ResponseInputItem[] {
  if (message.role === 'tool') return [{ type: 'function_call_output', call_id: message.id, output: message.content }];
  if (message.role !== 'assistant') return [message];
  const calls = (message.calls ?? []).map(({ id, name, arguments: args }) => ({
    type: 'function_call' as const,
    call_id: id,
    name,
    arguments: JSON.stringify(args),
  }));
  const items = message.echo?.items as ResponseInputItem[] | undefined;
  if (!items) return [...(message.content ? [{ role: message.role, content: message.content }] : []), ...calls];
  // Reasoning must stay just before the item that it led to. A call goes back as it was checked, not as it was written.
  const inPlace = items.map((item) => (item.type === 'function_call' ? { ...item, ...calls.shift() } : item));
  return [...inPlace, ...calls];
}

/** Reasoning with no content to send back, or that led to nothing, would be refused. */
function itemsToEcho(items: readonly ResponseOutputItem[]): ResponseOutputItem[] {
  const whole = items.slice(0, items.findLastIndex(({ type }) => type !== 'reasoning') + 1);
  const reasoning = whole.filter((item) => item.type === 'reasoning');
  return reasoning.every(({ encrypted_content }) => encrypted_content) ? whole : [];
}

function replyOf({ status, incomplete_details, usage }: Response, items: readonly ResponseOutputItem[]): RemoteReply {
  const messages = items.filter((item) => item.type === 'message');
  const isFiltered = incomplete_details?.reason === 'content_filter';
  const isRefused = messages.some(({ content }) => content.some(({ type }) => type === 'refusal'));
  const text = messages
    .flatMap(({ content }) => content.map((part) => (part.type === 'refusal' ? part.refusal : part.text)))
    .join('');
  const echoed = itemsToEcho(items);
  return {
    text: withoutThinking(text).trimEnd(),
    calls: items
      .filter((item) => item.type === 'function_call')
      .map(({ call_id, name, arguments: args }) => ({ id: call_id, name, arguments: args })),
    echo: echoed.length > 0 ? { items: echoed } : undefined,
    isTruncated: status === 'incomplete' && !isFiltered,
    withheld: isRefused ? 'refused' : isFiltered ? 'filtered' : undefined,
    hasThought: items.some(({ type }) => type === 'reasoning'),
    usage: { input: usage?.input_tokens ?? 0, output: usage?.output_tokens ?? 0 },
  };
}

async function readEvents(events: AsyncIterable<ResponseStreamEvent>, show: Attempt['show']): Promise<RemoteReply> {
  const finished: ResponseOutputItem[] = [];
  let text = '';
  for await (const event of events) {
    if (event.type === 'response.output_text.delta' || event.type === 'response.refusal.delta') {
      text += event.delta;
      show(text);
    }
    if (event.type === 'response.output_item.done') finished.push(event.item);
    if (event.type === 'error') throw new Error(complaintIn(event));
    if (event.type === 'response.failed') throw new Error(complaintIn(event.response.error));
    if (event.type === 'response.completed' || event.type === 'response.incomplete')
      return replyOf(event.response, event.response.output?.length ? event.response.output : finished);
  }
  throw new Error('its reply broke off');
}

export async function askResponses(client: OpenAI, attempt: Attempt): Promise<RemoteReply> {
  const { model, messages, tools, schema, maxTokens, quirks, signal, show } = attempt;
  const request = client.responses.create(
    {
      model,
      input: messages.flatMap(toItems),
      // Strict tools would need every argument to be required.
      tools: tools?.length ? tools.map((tool) => ({ type: 'function', ...tool, strict: false })) : undefined,
      text: schema && { format: { type: 'json_schema', name: 'reply', strict: true, schema } },
      max_output_tokens: maxTokens && Math.max(FEWEST_TOKENS, maxTokens),
      temperature: quirks.has('fixes its temperature') ? undefined : 0,
      include: quirks.has('has no reasoning to send back') ? undefined : ['reasoning.encrypted_content'],
      store: false,
      stream: true,
    },
    { signal },
  );
  return readStream(request, (events) => readEvents(events, show));
}
