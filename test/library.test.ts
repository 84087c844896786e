// The built package, imported by its name.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as library from 'glossa';
import { expect, test } from 'vitest';
import { TOOLS } from '../src/tools/index.ts';
import { fileWith, folderWith, TICKETS } from './support/files.ts';
import { connect } from './support/mcp.ts';
import { SLOW_TEXTS } from './support/processes.ts';
import { glossa } from './support/run.ts';

const { findTopics, readRows, searchTexts, UserError } = library;

test('exports a function for each tool', () => {
  const names = TOOLS.map(({ name }) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase()));
  expect(Object.keys(library).sort()).toEqual([...names, 'callTool', 'UserError'].sort());
});

test('gives what the command prints, with progress, also beside another call', async () => {
  const stages = new Set();
  const [topics, found] = await Promise.all([
    findTopics({ path: TICKETS }, { onProgress: ({ stage }) => stages.add(stage) }),
    searchTexts({ path: 'tickets.csv', query: 'late parcel' }, { cwd: join(TICKETS, '..') }),
  ]);
  expect(topics).toEqual(JSON.parse((await glossa(['find-topics', TICKETS, '--json'])).stdout));
  expect(found).toEqual(
    JSON.parse((await glossa(['search-texts', TICKETS, '--query', 'late parcel', '--json'])).stdout),
  );
  expect([...stages]).toEqual(['Encoding texts', 'Finding topics']);
});

test.each([
  ['Encoding texts', { texts: SLOW_TEXTS }],
  ['Finding topics', { path: TICKETS }],
])('a call that is stopped while %s rejects, writes nothing, and leaves the next one whole', async (during, args) => {
  const stopping = new AbortController();
  const out = join(folderWith(), 'topics.csv');
  const onProgress = ({ stage }) => stage === during && stopping.abort(new Error('enough'));
  await expect(findTopics({ ...args, out }, { signal: stopping.signal, onProgress })).rejects.toThrow('enough');
  expect((await findTopics({ path: TICKETS })).rows).toBe(360);
  expect(existsSync(out)).toBe(false);
  await expect(readRows({ path: TICKETS }, { signal: stopping.signal })).rejects.toThrow('enough');
});

const COLUMNS = ['id', 'created', 'channel', 'rating', 'subject', 'body', 'source_row'];

test.each([
  [
    { path: TICKETS, mean: 'stars' },
    { code: 'not_found', argument: 'mean', value: 'stars', choices: COLUMNS },
  ],
  [
    { path: TICKETS, where: 'stars>3' },
    { code: 'not_found', argument: 'where', value: 'stars' },
  ],
  [{ path: 'nowhere.csv' }, { code: 'not_found', argument: 'path' }],
  [
    { path: TICKETS, period: 'decade' },
    { code: 'invalid_argument', argument: 'period', choices: ['day', 'week', 'month', 'quarter', 'year'] },
  ],
  [
    { path: fileWith('a.csv', 'id,when\n1,01/02/2024\n'), period: 'day' },
    { code: 'ambiguous', argument: 'date_order', choices: ['dmy', 'mdy'] },
  ],
  [
    { path: TICKETS, out: fileWith('a.csv', '') },
    { code: 'already_exists', argument: 'out' },
  ],
])('an error says what to change, here and through MCP: %#', async (args, expected) => {
  const error = await readRows(args).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UserError);
  expect(error).toMatchObject(expected);
  const { call } = await connect({ flags: ['--allow', '.', '--allow', process.env.GLOSSA_TEST_SCRATCH] });
  expect((await call('read_rows', args))._meta['glossa/error']).toMatchObject(expected);
});
