import { readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { fileWith, folderWith } from '../support/files.ts';
import { connect } from '../support/mcp.ts';

test.each(['legacy', 'modern'])('a %s client gets links to result files, and can read those alone', async (era) => {
  const folder = folderWith({ 'a.csv': 'text\nhello\n', 'private.csv': 'text\nunlinked\n' });
  const { client, call } = await connect({ era, cwd: folder });
  const linkTo = async (out) => (await call('read_rows', { path: 'a.csv', out })).content[1];
  const [table, workbook] = [await linkTo('my copy #1.csv'), await linkTo('copy.xlsx')];
  expect(table).toMatchObject({ type: 'resource_link', name: 'my copy #1.csv', mimeType: 'text/csv' });
  expect((await client.readResource({ uri: table.uri })).contents[0].text).toContain('hello');
  expect((await client.readResource({ uri: workbook.uri })).contents[0].blob).toBe(
    readFileSync(join(folder, 'copy.xlsx'), 'base64'),
  );

  const unlinked = pathToFileURL(join(folder, 'private.csv')).href;
  await expect(client.readResource({ uri: unlinked })).rejects.toThrow(/not found/i);
  rmSync(join(folder, 'my copy #1.csv'));
  symlinkSync(fileWith('elsewhere.csv', 'text\nsecret\n'), join(folder, 'my copy #1.csv'));
  await expect(client.readResource({ uri: table.uri })).rejects.toThrow('outside the folders');
});
