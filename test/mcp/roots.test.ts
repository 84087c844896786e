import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, onTestFinished, test } from 'vitest';
import { folderWith } from '../support/files.ts';
import { BIN } from '../support/run.ts';

const FILES = { 'one/a.csv': 'text\nhello there\n', 'two/b.csv': 'text\nhello again\n', 'c.csv': 'text\nprivate\n' };

/** An editor that starts the server in the home folder. `open` lists its folders, and may be changed. */
async function editor({ mode = 'legacy', flags = [], variables = () => ({}) } = {}) {
  const home = folderWith(FILES);
  const open = ['one'];
  const client = new Client(
    { name: 'editor', version: '1' },
    { capabilities: { roots: {} }, versionNegotiation: { mode } },
  );
  client.setRequestHandler('roots/list', () => ({
    roots: open.map((folder) => ({ uri: pathToFileURL(join(home, folder)).href })),
  }));
  const env = { ...process.env, HOME: home, ...variables(home) };
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [BIN, 'mcp', ...flags], cwd: home, env }),
  );
  onTestFinished(() => client.close());
  const reads = async (path) => !(await client.callTool({ name: 'read_rows', arguments: { path } })).isError;
  return { home, open, reads };
}

test.each(['legacy', 'auto'])('a %s client reaches its open project, and only while it is open', async (mode) => {
  const { home, open, reads } = await editor({ mode });
  expect([await reads('a.csv'), await reads('../two/b.csv')]).toEqual([true, false]);
  open[0] = 'two';
  expect([await reads('b.csv'), await reads(join(home, 'one/a.csv'))]).toEqual([true, false]);
  open[0] = '.';
  expect(await reads('c.csv')).toBe(false);
});

test('roots do not widen --allow', async () => {
  const { home, reads } = await editor({ flags: ['--allow', 'two'] });
  expect([await reads('b.csv'), await reads(join(home, 'one/a.csv'))]).toEqual([true, false]);
});

test("Cursor's variable names the project too", async () => {
  const { open, reads } = await editor({ variables: (home) => ({ WORKSPACE_FOLDER_PATHS: join(home, 'two') }) });
  open.length = 0;
  expect(await reads('b.csv')).toBe(true);
});
