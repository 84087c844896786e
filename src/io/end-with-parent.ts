import { Worker } from 'node:worker_threads';

const WATCH_PARENT = `
  const end = () => process.kill(process.pid, 'SIGKILL');
  new (require('node:net').Socket)({ fd: 0, writable: false }).on('close', end).on('error', end).resume();`;

/** A busy main thread hears no events, so another thread waits for the parent's end of stdin to close. */
export function endWithParent(): void {
  new Worker(WATCH_PARENT, { eval: true, execArgv: [] }).unref();
}
