// What glossa 0.1.0 stored still opens whole. The fixtures were written by that release.
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { listChats } from '../../src/agent/saved-chats.ts';
import { Session } from '../../src/agent/session.ts';
import { readConfig } from '../../src/io/config.ts';
import { folderWith, ROOT } from '../support/files.ts';
import { callTool, glossa } from '../support/run.ts';

const FIXTURES = join(ROOT, 'test/fixtures/release-0.1.0');
const home = process.env.GLOSSA_HOME;
const project = folderWith();
const result = join(home, 'results/labelled.rows.b1add240.csv');

beforeAll(() => {
  cpSync(join(FIXTURES, 'home'), home, { recursive: true });
  cpSync(join(FIXTURES, 'project'), project, { recursive: true });
  const chat = join(home, 'chats', readdirSync(join(home, 'chats'))[0]);
  writeFileSync(chat, readFileSync(chat, 'utf8').replaceAll('/tmp/glossa-fixture/home', home));
});

test('the config', () => {
  expect(readConfig().mcpServers.notes.args).toEqual(['notes.js']);
});

test.each([result, join(project, 'billing.xlsx')])('a result: %#', async (path) => {
  const { rows, page, text_columns } = await callTool('read_rows', { path });
  expect([rows, text_columns]).toEqual([4, ['body']]);
  expect(page[1]).toEqual({ source_row: 6, id: '012', team: 'billing', body: '=The invoice shows the wrong amount' });
  expect((await glossa(['results'])).stdout).toContain('labelled.rows.b1add240.csv');
});

test('a chat, which goes on from its result', async () => {
  const settings = { overwrite: false, model: 'builtin' };
  const session = new Session({ settings, folder: project, usesPlugins: false, warn: () => {} });
  await session.restore(listChats()[0].read().messages);
  await session.ask('any duplicates in there?', { emit: () => {} }).finally(() => session.close());
  expect(session.messages.at(-3).calls[0]).toMatchObject({
    name: 'find_duplicates',
    arguments: { where: [expect.any(String)] },
  });
  expect(session.messages.at(-1).text).toContain('in 4 rows');
});

test('a classifier and a suite', async () => {
  const { code, stdout } = await glossa(['eval', 'suite.yaml', '--json'], { cwd: project });
  expect([code, JSON.parse(stdout).results[0].value]).toEqual([0, 1]);
});
