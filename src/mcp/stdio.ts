import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { createServer, type ServerOptions } from './server.ts';

/** Serves both protocol eras until stdin closes. */
export async function serveOverStdio(options: ServerOptions): Promise<void> {
  const handle = serveStdio(() => createServer(options));
  await new Promise((resolve) => process.stdin.once('end', resolve).once('close', resolve));
  await handle.close();
}
