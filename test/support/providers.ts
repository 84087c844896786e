// Loopback servers that refuse what each service refuses, in its own words and shapes. Each calls read_rows and then answers.
import { json } from 'node:stream/consumers';
import { serve } from './servers.ts';

const ARGUMENTS = JSON.stringify({ texts: ['red', 'green'] });
export const ANSWER = 'There are 2 rows.';

const refusal = (status, body) => ({ status, body });
const openAiError = (status, message) => refusal(status, { error: { message, type: 'invalid_request_error' } });
const chunk = (delta, finish_reason = null) => ({ choices: [{ index: 0, delta, finish_reason }] });
const call = (id, more = {}) => ({
  id,
  type: 'function',
  function: { name: 'read_rows', arguments: ARGUMENTS },
  ...more,
});
const isAnswered = ({ messages }) => messages.at(-1).role === 'tool';
const ownCalls = ({ messages }) => messages.filter(({ tool_calls }) => tool_calls);
const plainTurn = (body, id = 'call_1') =>
  isAnswered(body)
    ? [chunk({ content: ANSWER }, 'stop')]
    : [chunk({ tool_calls: [{ index: 0, ...call(id) }] }, 'tool_calls')];

/** `act` gives a list of events to stream, or a status and a body. */
export async function actingAs(act) {
  const requests = [];
  const url = await serve(async (request, response) => {
    const body = request.method === 'POST' ? await json(request) : {};
    requests.push({ ...body, url: request.url, headers: request.headers });
    const reply = act(body, request);
    if (!Array.isArray(reply)) {
      response.writeHead(reply.status, { 'content-type': 'application/json', 'retry-after-ms': '1' });
      return response.end(typeof reply.body === 'string' ? reply.body : JSON.stringify(reply.body));
    }
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.end(
      reply.map((event) => `${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`).join(''),
    );
  });
  return { url, requests };
}

export function gemini(body, { url, headers }) {
  const error = (message) => refusal(400, [{ error: { code: 400, message, status: 'INVALID_ARGUMENT' } }]);
  if (url !== '/v1beta/openai/chat/completions') return refusal(404, '');
  if (headers.authorization !== 'Bearer google-key') return error('API key not valid. Please pass a valid API key.');
  if ('seed' in body) return error('Invalid JSON payload received. Unknown name "seed": Cannot find field.');
  if (ownCalls(body).some(({ tool_calls }) => tool_calls[0].extra_content?.google.thought_signature !== 'c2lnbmVk'))
    return error('Function call is missing a thought_signature in functionCall parts.');
  if (body.messages.some(({ role, name }) => role === 'tool' && !name))
    return error('GenerateContentRequest.contents[2].parts[0].function_response.name: Name cannot be empty.');
  const signed = call('', { extra_content: { google: { thought_signature: 'c2lnbmVk' } } });
  return [chunk(isAnswered(body) ? { content: ANSWER } : { tool_calls: [signed] }, 'stop')];
}

export function anthropic(body, { url, headers }) {
  if (url !== '/v1/chat/completions') return openAiError(404, 'Not found');
  if (headers.authorization !== 'Bearer anthropic-key') return openAiError(401, 'Invalid Anthropic API Key');
  if (body.messages.some(({ content }) => content === ''))
    return openAiError(400, 'messages: text content blocks must be non-empty');
  return plainTurn(body, 'toolu_01');
}

export function deepSeek(body) {
  if (ownCalls(body).some((message) => !('reasoning_content' in message)))
    return openAiError(400, 'The `reasoning_content` in the thinking mode must be passed back to the API.');
  return [chunk({ reasoning_content: 'I should ' }), chunk({ reasoning_content: 'count.' }), ...plainTurn(body)];
}

export function mistral(body) {
  const detail = ['seed', 'stream_options', 'max_completion_tokens']
    .filter((name) => name in body)
    .map((name) => ({ type: 'extra_forbidden', loc: ['body', name], msg: 'Extra inputs are not permitted' }));
  if (detail.length > 0) return refusal(422, { object: 'error', message: { detail }, type: 'invalid_request_error' });
  if (body.messages.some(({ role }, place) => role === 'user' && body.messages[place - 1].role === 'tool'))
    return refusal(400, { object: 'error', message: "Unexpected role 'user' after role 'tool'" });
  if (!isAnswered(body)) return plainTurn(body, 'D681PevKs');
  const thinking = { type: 'thinking', thinking: [{ type: 'text', text: 'Hm.' }] };
  return [chunk({ content: [thinking] }), chunk({ content: [{ type: 'text', text: ANSWER }] }, 'stop')];
}

export function azure(body, { url, headers }) {
  if (url !== '/openai/deployments/d/chat/completions?api-version=2024-10-21')
    return openAiError(404, 'Resource not found');
  return headers['api-key'] === 'openai-key' ? plainTurn(body) : openAiError(401, 'Access denied');
}

export const responseOf = (output, more = {}) => {
  const response = { status: 'completed', output, usage: { input_tokens: 9, output_tokens: 3 }, ...more };
  return [{ type: `response.${response.status}`, response }];
};
export const functionCall = {
  type: 'function_call',
  id: 'fc_1',
  call_id: 'call_1',
  name: 'read_rows',
  arguments: ARGUMENTS,
};

export function openAi(body, { url }) {
  if (url !== '/v1/responses')
    return openAiError(
      400,
      'Function tools with reasoning_effort are not supported in /v1/chat/completions. Please use /v1/responses instead.',
    );
  if ('temperature' in body)
    return openAiError(400, "Unsupported parameter: 'temperature' is not supported with this model.");
  if (body.tools?.length > 128) return openAiError(400, "Invalid 'tools': array too long.");
  const at = body.input.findIndex(({ id }) => id === 'fc_1');
  if (at >= 0 && body.input[at - 1].encrypted_content !== 'sealed')
    return openAiError(
      400,
      "Item 'fc_1' of type 'function_call' was provided without its required 'reasoning' item: 'rs_1'.",
    );
  const last = body.input.at(-1);
  if (last.type !== 'function_call_output') {
    const encrypted_content = body.include?.includes('reasoning.encrypted_content') ? 'sealed' : null;
    return responseOf([{ type: 'reasoning', id: 'rs_1', summary: [], encrypted_content }, functionCall]);
  }
  if (last.call_id !== body.input.at(-2).call_id)
    return openAiError(400, 'No tool call found for function call output.');
  const message = { type: 'message', id: 'msg_1', role: 'assistant', content: [{ type: 'output_text', text: ANSWER }] };
  return [{ type: 'response.output_text.delta', delta: ANSWER }, ...responseOf([message])];
}

/** It has a context only once a model is loaded, and thinks to the end of its limit unless told not to. */
export function ollama(context) {
  let isLoaded = false;
  return (body, { url }) => {
    if (url.endsWith('/api/ps'))
      return refusal(200, { models: isLoaded ? [{ name: 'thinker:latest', context_length: context }] : [] });
    isLoaded = true;
    if (url.endsWith('/api/generate')) return refusal(200, { done: true, done_reason: 'load' });
    return body.reasoning_effort === 'none' ? plainTurn(body) : [chunk({ reasoning: 'Hm, ' }, 'length')];
  };
}
