import { execFileSync } from 'node:child_process';
import { appendFileSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { folderWith, ROOT, readCsv, TICKETS } from '../support/files.ts';
import { childrenOf, isAlive, SLOW_TEXTS } from '../support/processes.ts';
import { BIN } from '../support/run.ts';
import { callOf, say, scriptedModel } from '../support/servers.ts';
import { openTerminal } from '../support/terminal.ts';

const CLEAR_SCREEN = /[^\P{Cc}\s]\[[23]J/u;

test.each([80, 200])(
  'answers the main question and a follow-up at %i columns, and keeps the scrollback',
  async (columns) => {
    const chat = openTerminal({ columns, env: { CI: 'true', DEV: 'true' } });
    await chat.sees(/not a language model[\s\S]*stays on this\s+machine[\s\S]*Try:/);
    await chat.send('What do customers write about in examples/tickets.csv?', /Annotated table/);
    expect(chat.text()).toMatch(/● find_topics\(path: "examples\/tickets.csv"\)\n.*█+ \d+\n/);
    await chat.send('show me five from topic 3', /these are 1 to 5[\s\S]*All the selected rows/);
    expect(chat.text().match(/Found \d+ topics/g)).toHaveLength(1);
    expect(chat.raw).not.toMatch(CLEAR_SCREEN);
    await chat.ready();
    chat.type('\x03');
    expect(await chat.exited).toBe(0);
  },
);

test('edits, completes, pastes and recalls, with no colour under NO_COLOR', async () => {
  const chat = openTerminal({ env: { NO_COLOR: '1' } });
  await chat.ready();
  chat.type('ello wrld\x1b[D\x1b[D\x1b[Do\x01h\x1b[3~e\x05 x😀\x7f\x17@exa\tti\t');
  await chat.sees('> hello world @examples/tickets.csv ▏');
  chat.type('\x03\x1b[200~one\rtwo\x1b[201~\\\rthree');
  await chat.sees('> one\n  two\n  three▏');
  chat.type('\x03/he\t\r');
  await chat.sees(/\/export[\s\S]*Ctrl-C/);
  chat.type('\x1b[A');
  await chat.sees('> /help▏');
  expect(chat.raw).not.toMatch(/\[\d[\d;]*m/);
});

test('Esc stops the turn and its worker, and the chat goes on', async () => {
  const chat = openTerminal({ cwd: folderWith({ 'slow.txt': SLOW_TEXTS.join('\n') }) });
  await chat.send('find the topics in slow.txt', /\d+% Encoding texts/);
  const [worker] = childrenOf(chat.pid);
  chat.type('\x1b');
  await chat.sees('Stopped.');
  await vi.waitFor(() => expect(isAlive(worker)).toBe(false), 10_000);
  await chat.send('how many rows are in slow.txt?', /4,000 rows/);
});

test('a long answer streams without redrawing the screen, and no escape code in it or a file is obeyed', async () => {
  const cwd = folderWith({ 'a.csv': 'text\n"hi \x1b]0;owned\x07\x1b[2J there"\n' });
  const answer = `\x1b]0;owned\x07${Array.from({ length: 80 }, (_, line) => `- line ${line}`).join('\n')}`;
  const { env } = await scriptedModel([callOf('read_rows', { path: 'a.csv' }), { ...say(answer), hang: true }]);
  const chat = openTerminal({ cwd, env, rows: 16 });
  await chat.send('/model openai:test', /go to\s+127\.0\.0\.1/);
  await chat.send('go', /line 79\n.*Esc to stop/);
  chat.type('\x03');
  await chat.sees(/line 0\n[\s\S]*line 79\n+Stopped/);
  expect(chat.raw).not.toMatch(CLEAR_SCREEN);
  expect(chat.raw).not.toContain('\x1b]0;');
});

test("a model's path outside the folder waits for a key", async () => {
  const { env } = await scriptedModel([callOf('inspect_file', { path: TICKETS }), say('Done.')]);
  const chat = openTerminal({ cwd: folderWith(), env, args: ['--model', 'openai:test'] });
  await chat.send('go', /Allow inspect_file to use[\s\S]*\[y\] once/);
  chat.type('y');
  await chat.sees(/360 rows[\s\S]*Done\./);
});

test('a chat is private, resumes after a crash, and exports a script that runs on another file', async () => {
  const cwd = folderWith({ "it's $(here).csv": readFileSync(TICKETS) });
  const env = { GLOSSA_HOME: folderWith() };
  const first = openTerminal({ cwd, env });
  await first.send("find 2 topics in the chat tickets of it's $(here).csv", /Annotated table/);
  await first.ready();
  first.kill();
  await first.exited;
  const saved = join(env.GLOSSA_HOME, 'chats', readdirSync(join(env.GLOSSA_HOME, 'chats'))[0]);
  expect(statSync(saved).mode & 0o077).toBe(0);
  appendFileSync(saved, '{"role":"user","te');

  const second = openTerminal({ cwd, env, args: ['--resume'] });
  await second.sees(/Found 2 topics[\s\S]*Resumed/);
  await second.send('count the rows by topic', /2 groups|3 groups/);
  await second.send('/export chat.md', /Saved chat.md/);
  await second.send('/export chat.md', /already exists/);
  await second.send('/export chat.sh', /Saved chat.sh/);
  await second.send('/clear', /new chat/);
  await second.send('/resume', /find 2 topics/);
  expect(readFileSync(join(cwd, 'chat.md'), 'utf8')).toMatch(/## find 2 topics[\s\S]*## count the rows/);

  writeFileSync(join(cwd, 'other.csv'), readFileSync(TICKETS, 'utf8').replaceAll(',web form,', ',chat,'));
  writeFileSync(join(cwd, 'glossa'), `#!/bin/sh\nexec "${process.execPath}" "${BIN}" "$@"\n`, { mode: 0o755 });
  execFileSync('sh', ['chat.sh', 'other.csv', 'again'], {
    cwd,
    env: { ...process.env, PATH: `${cwd}:${process.env.PATH}` },
    stdio: 'ignore',
  });
  const counted = readCsv(join(cwd, 'again/2-read_rows.csv')).filter(({ topic }) =>
    /^(?:Total|\(blank\))$/.test(topic),
  );
  expect(counted.reduce((sum, { count }) => sum + Number(count), 0)).toBe(
    readCsv(TICKETS).filter(({ channel }) => channel !== 'email').length,
  );
});

test('a chat saved in format 1 opens', async () => {
  const lines = [
    { version: 1, folder: ROOT },
    { role: 'user', text: 'An old question' },
    { role: 'assistant', text: 'An old answer', calls: [{ id: 'a', name: 'read_rows', arguments: {} }] },
  ];
  const env = {
    GLOSSA_HOME: folderWith({ 'chats/old.jsonl': lines.map((line) => `${JSON.stringify(line)}\n`).join('') }),
  };
  const chat = openTerminal({ env, args: ['--resume', 'old'] });
  await chat.sees(/An old question[\s\S]*An old answer[\s\S]*read_rows/);
  chat.type('\x1b[A');
  await chat.sees('> An old question');
});
