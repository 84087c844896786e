import { spawn } from '@lydell/node-pty';
import xterm from '@xterm/headless';
import { expect, onTestFinished, vi } from 'vitest';
import { ROOT } from './files.ts';
import { BIN } from './run.ts';

/** Runs glossa on a real pseudo-terminal, and reads its screen through a terminal emulator. */
export function openTerminal({ args = [], cwd = ROOT, env = {}, columns = 80, rows = 24 } = {}) {
  const screen = new xterm.Terminal({ cols: columns, rows, scrollback: 5000, allowProposedApi: true });
  const { NO_COLOR: _, FORCE_COLOR: __, ...inherited } = process.env;
  const child = spawn(process.execPath, [BIN, ...args], {
    name: 'xterm-256color',
    cols: columns,
    rows,
    cwd,
    env: { ...inherited, ...env },
  });
  const terminal = {
    pid: child.pid,
    raw: '',
    exited: new Promise((resolve) => child.onExit(({ exitCode }) => resolve(exitCode))),
    type: (keys) => child.write(keys),
    kill: () => child.kill('SIGKILL'),
    /** The screen and its scrollback. */
    text() {
      const lines = Array.from({ length: screen.buffer.active.length }, (_, row) => screen.buffer.active.getLine(row));
      return lines
        .map((line) => (line.isWrapped ? '' : '\n') + line.translateToString(true))
        .join('')
        .trim();
    },
    sees: (pattern) =>
      vi.waitFor(() => expect(terminal.text()).toMatch(pattern), {
        timeout: 120_000,
        interval: 50,
      }),
    ready: () => terminal.sees(/(?<!stop\))\n>[ ▏]*$/),
    async send(line, pattern) {
      await terminal.ready();
      child.write(`${line}\r`);
      await terminal.sees(pattern);
    },
  };
  child.onData((data) => {
    terminal.raw += data;
    screen.write(data);
  });
  onTestFinished(terminal.kill);
  return terminal;
}
