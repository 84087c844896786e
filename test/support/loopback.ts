import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';

/** Serves on a free loopback port until the test ends. `requests` collects the URLs asked for. */
export async function serveOnLoopback(answer) {
  const requests: URL[] = [];
  const server = createServer((request, response) => {
    requests.push(new URL(request.url, 'http://127.0.0.1'));
    const { status = 200, headers = {}, body } = answer(requests.at(-1));
    response.writeHead(status, { connection: 'close', ...headers }).end(body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const close = () => new Promise((resolve) => server.close(resolve));
  onTestFinished(close);
  return { url: `http://127.0.0.1:${server.address().port}`, requests, close };
}
