import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** A loopback server that lasts as long as the test. Gives its address. */
export async function serve(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

export const say = (content, finish = 'stop') => ({
  deltas: content.match(/.{1,7}/gs).map((part) => ({ content: part })),
  finish,
});

export const callOf = (name, args, finish = 'tool_calls') => ({
  deltas: [
    {
      tool_calls: [
        { index: 0, id: 'a', function: { name, arguments: typeof args === 'string' ? args : JSON.stringify(args) } },
      ],
    },
  ],
  finish,
});

export const refuse = (status, message, code = null) => ({ status, error: { message, code } });

/**
 * An OpenAI-compatible server that follows a script: a list of replies, or a function of the request.
 * A reply with no `finish` breaks off, and one with `hang` stays open.
 */
export async function scriptedModel(script) {
  const requests = [];
  const url = await serve(async (request, response) => {
    if (!request.url.endsWith('/chat/completions')) return response.writeHead(404).end();
    const body = JSON.parse(await text(request));
    requests.push({ ...body, headers: request.headers });
    const reply = await (typeof script === 'function'
      ? script(body, requests.length)
      : script[Math.min(requests.length, script.length) - 1]);
    if (reply.status) {
      response.writeHead(reply.status, { 'content-type': 'application/json', 'retry-after-ms': '5' });
      return response.end(JSON.stringify({ error: reply.error }));
    }
    response.writeHead(200, { 'content-type': 'text/event-stream' }).write(': keep-alive\n\n');
    const send = (chunk) => response.write(`data: ${JSON.stringify(chunk)}\n\n`);
    for (const delta of reply.deltas) send({ choices: [{ index: 0, delta }] });
    if (reply.hang) return;
    if (!reply.finish) return response.end();
    send({ choices: [{ index: 0, delta: {}, finish_reason: reply.finish }] });
    send({ choices: [], usage: { prompt_tokens: 100, completion_tokens: 10 } });
    response.end('data: [DONE]\n\n');
  });
  return { url, requests, env: { OPENAI_BASE_URL: `${url}/v1` } };
}
