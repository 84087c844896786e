import { spawnSync } from 'node:child_process';

export const childrenOf = (pid) =>
  spawnSync('pgrep', ['-P', String(pid)], { encoding: 'utf8' })
    .stdout.split('\n')
    .filter(Boolean)
    .map(Number);

export const isAlive = (pid) =>
  /^[^Z]/.test(spawnSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' }).stdout.trim());

/** Far more to encode than any test waits for. */
export const SLOW_TEXTS = Array.from(
  { length: 4000 },
  (_, index) => `Order ${index} was late, and ${'nobody answered my letters about it, '.repeat(8)}so refund ${index}.`,
);
