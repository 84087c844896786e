// Nothing is lost, and nothing leaks.
import { spawn, spawnSync } from 'node:child_process';
import { appendFileSync, existsSync, readdirSync, readFileSync, statSync, symlinkSync, utimesSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { csvFile, fileWith, folderWith, TICKETS } from '../support/files.ts';
import { connect } from '../support/mcp.ts';
import { childrenOf, isAlive } from '../support/processes.ts';
import { BIN, callTool, glossa } from '../support/run.ts';

const filesUnder = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true })
      .filter((name) => statSync(join(folder, name)).isFile())
      .map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
  );

describe('when the disk takes only part of a file', () => {
  /** A limit on file size cuts a write short just as a full disk does, and needs no privileges. */
  const withLittleRoom = (folder, command) =>
    spawnSync('sh', ['-c', `ulimit -f 8; exec "$0" ${command}`, process.execPath, BIN, TICKETS], {
      cwd: folder,
      env: { ...process.env, GLOSSA_HOME: folder },
      encoding: 'utf8',
    });
  const padding = 'x'.repeat(20_000);

  test.each([
    [
      'a table and its sidecar',
      'read-rows "$2" --out old.csv --overwrite',
      { 'old.csv': 'precious', 'old.csv.glossa.json': '{}' },
    ],
    ['a result', 'read-rows "$2" --group-by body', {}],
    ['the config', 'plugins add notes -- node', { 'config.json': JSON.stringify({ padding }) }],
    ["a client's config", 'mcp install cursor', { '.cursor/mcp.json': JSON.stringify({ padding }) }],
    [
      'a classifier',
      'train-classifier "$2" --label-column channel --method classic --name a --overwrite',
      { 'classifiers/a.json': 'old' },
    ],
  ])('%s is left as it was, and the call fails', (_, command, files) => {
    const folder = folderWith(files);
    const { status, stderr } = withLittleRoom(folder, `"$1" ${command}`);
    expect([status, stderr]).toEqual([1, expect.stringContaining('was not written')]);
    expect(filesUnder(folder)).toEqual(files);
  });

  test('output that is redirected to it fails too', () => {
    expect(
      withLittleRoom(folderWith({ out: padding.slice(0, 4000) }), '"$1" read-rows "$2" --limit 50 >> out').status,
    ).toBe(1);
  });
});

test('a home that cannot be written to is named as the cause, and looking at a file needs none', async () => {
  const home = join(fileWith('a-file', ''), 'home');
  const env = { GLOSSA_HOME: home };
  expect((await glossa(['read-rows', TICKETS], { env })).code).toBe(0);
  expect((await glossa(['read-rows', TICKETS, '--group-by', 'channel'], { env })).stderr).toMatch(
    /not written.*GLOSSA_HOME/,
  );
});

describe('looking at rows', () => {
  test('copies none, and the next tool still gets just those, in order', async () => {
    const home = folderWith();
    const run = async (...args) =>
      JSON.parse((await glossa([...args, '--json'], { env: { GLOSSA_HOME: home } })).stdout);
    expect((await run('read-rows', TICKETS)).output).toBe(TICKETS);
    expect(filesUnder(home)).toEqual({});
    const chats = await run(
      'read-rows',
      TICKETS,
      '--where',
      'channel=chat',
      '--sort',
      'rating desc',
      '--column',
      'body',
    );
    const low = await run('read-rows', chats.output, '--where', 'rating<=2');
    expect(Object.values(filesUnder(home)).join().length).toBeLessThan(1500);
    const direct = await callTool('read_rows', {
      path: TICKETS,
      where: ['channel=chat', 'rating<=2'],
      sort: '-rating',
      column: 'body',
    });
    expect(await run('read-rows', low.output)).toMatchObject({
      rows: direct.rows,
      page: direct.page,
      text_columns: ['body'],
    });
  });

  test('never gives other rows once the file has changed', async () => {
    const path = csvFile([{ team: 'a' }, { team: 'b' }]);
    const { output } = await callTool('read_rows', { path, where: 'team=a' });
    appendFileSync(path, '\na');
    await expect(callTool('read_rows', { path: output })).rejects.toThrow('has changed');
  });
});

test("a server reaches its own folders' results, and learns nothing of any other's", async () => {
  const [own, other] = [1, 2].map(() =>
    folderWith({ 'a.csv': 'team,text\na,One line here\na,Two lines here\nb,A third line\nb,Fourth one\n' }),
  );
  const made = async (folder, args) => JSON.parse((await glossa([...args, '--json'], { cwd: folder })).stdout);
  const resultsOf = async (folder) => [
    (await made(folder, ['read-rows', 'a.csv', '--group-by', 'text'])).output,
    (await made(folder, ['read-rows', 'a.csv', '--where', 'team=a'])).output,
    (await made(folder, ['read-rows', '--texts', 'typed in'])).output,
  ];
  const [mine, theirs] = [await resultsOf(own), await resultsOf(other)];
  const mixed = (await made(own, ['find-duplicates', 'a.csv', '--against', join(other, 'a.csv')])).output;
  await made(other, [
    'train-classifier',
    'a.csv',
    '--label-column',
    'team',
    '--method',
    'classic',
    '--name',
    'layoffs',
  ]);
  symlinkSync(other, join(own, 'link'));

  const { call } = await connect({ cwd: own });
  const reply = async (path, tool = 'read_rows') => (await call(tool, { path })).content[0].text.replace(path, 'PATH');
  for (const path of mine) expect(await reply(path)).toMatch(/rows? selected/);
  const refusal = await reply(join(dirname(theirs[0]), 'no-such-result.csv'));
  expect(refusal).toContain('outside the folders');
  const results = join(process.env.GLOSSA_HOME, 'results');
  const probes = [mixed, results, join(results, '*/*.csv'), join(other, 'a.csv/x'), 'l*/a.csv', 'l*/none.csv'];
  for (const path of [...theirs, ...probes]) expect([path, await reply(path)]).toEqual([path, refusal]);
  expect(await reply(results, 'inspect_file')).toBe(refusal);
  expect(await reply('.', 'inspect_file')).toMatch(/1 data file[\s\S]*not followed/);
  expect(await reply('a.csv', 'classify_texts')).not.toContain('layoffs');
});

test('glossa results lists them, and prunes the old ones that nobody has edited', async () => {
  const env = { GLOSSA_HOME: folderWith() };
  const count = async (column) =>
    JSON.parse((await glossa(['read-rows', TICKETS, '--group-by', column, '--json'], { env })).stdout).output;
  const paths = [await count('channel'), await count('rating'), await count('created')];
  appendFileSync(paths[1], 'my own line\n');
  for (const path of paths.slice(0, 2)) utimesSync(path, new Date(2020, 0), new Date(2020, 0));
  const { results } = JSON.parse((await glossa(['results', '--json'], { env })).stdout);
  expect(results.map(({ path }) => path).sort()).toEqual(paths.toSorted());
  expect(results[0]).toMatchObject({ path: paths[2], origins: [TICKETS] });
  const after = async (...flags) =>
    (await glossa(['results', 'prune', ...flags], { env })) && paths.map((path) => existsSync(path));
  expect(await after('--all', '--dry-run')).toEqual([true, true, true]);
  expect(await after()).toEqual([false, true, true]);
  expect(await after('--all')).toEqual([false, true, false]);
});

test('a worker that never yields ends with its parent', async () => {
  const busy = 'data:text/javascript,if (process.send) process.send = () => { for (;;); }';
  const env = { ...process.env, NODE_OPTIONS: `--import=${encodeURI(busy)}` };
  const parent = spawn(process.execPath, [BIN, 'read-rows', TICKETS], { env });
  const secondsUsed = (pid) => spawnSync('ps', ['-o', 'time=', '-p', String(pid)], { encoding: 'utf8' }).stdout;
  await vi.waitFor(() => expect(secondsUsed(childrenOf(parent.pid)[0])).toMatch(/:0[2-9]/), { timeout: 60_000 });
  const [worker] = childrenOf(parent.pid);
  parent.kill('SIGKILL');
  await vi.waitFor(() => expect(isAlive(worker)).toBe(false), { timeout: 10_000 });
});
