import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, TICKETS } from '../support/files.ts';
import { glossa } from '../support/run.ts';

test.each([
  [['find-topics', 'none.csv'], 1, 'There is no file none.csv'],
  [['find-topics', TICKETS, '--column', 'nope'], 1, 'There is no column "nope"'],
  [['find-topics', TICKETS, '--topics', 'x'], 2, 'topics is not valid'],
  [['find-topics', TICKETS, '--nope'], 2, 'unknown option'],
  [['find-topics'], 2, 'Give a path'],
  [['frobnicate'], 2, 'There is no command'],
  [['ask', 'hi', '--model', 'gpt'], 2, 'There is no model'],
  [['eval', 'nope'], 2, 'There is no suite'],
])('%j exits with %i and one line', async (args, status, message) => {
  const { code, stdout, stderr } = await glossa(args);
  expect([code, stdout, stderr.trim().split('\n')]).toEqual([status, '', [expect.stringContaining(message)]]);
});

test('a list repeats its flag, and --json prints the result alone', async () => {
  const { stdout } = await glossa([
    'read-rows',
    TICKETS,
    '--where',
    'channel=chat',
    '--where',
    'rating=5',
    '--sort',
    '-created',
    '--limit',
    '1',
    '--json',
  ]);
  expect(JSON.parse(stdout).page).toMatchObject([{ channel: 'chat', rating: '5' }]);
});

test("a file's escape codes reach neither output", async () => {
  const cwd = folderWith({ 'a.csv': 'text\n"hi \x1b]0;title\x07 \u009b2J there"\n' });
  for (const flags of [[], ['--json']])
    expect((await glossa(['read-rows', 'a.csv', ...flags], { cwd })).stdout).not.toMatch(/[^\P{Cc}\n]/u);
});

test('with no terminal, the question comes from stdin', async () => {
  expect((await glossa([], { input: `how many rows are in ${TICKETS}?\n` })).stdout).toContain('360 rows');
});

test('doctor and models say what is there, and doctor fails on a broken config', async () => {
  const env = {
    GLOSSA_HOME: folderWith({ 'config.json': '{"version":1,"model":"builtin","mine":true}' }),
    HF_HOME: folderWith(),
    HF_HUB_CACHE: '',
  };
  expect(await glossa(['doctor'], { env })).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('glossa models pull'),
  });
  expect((await glossa(['models'], { env })).stdout).toMatch(/all-MiniLM-L6-v2.*not downloaded/);
  const broken = await glossa(['doctor'], {
    env: { ...env, GLOSSA_HOME: folderWith({ 'config.json': '{"model":7}' }) },
  });
  expect(broken).toMatchObject({ code: 1, stdout: expect.stringMatching(/Config \| broken .*model/) });
});

test("a user's suite passes or fails by its threshold, in JSON and JUnit", async () => {
  const rows = [
    'My password is refused,login',
    'I cannot reset my password,login',
    'The parcel is late,post',
    'My parcel never came,post',
    'Unlabelled,',
  ];
  const suite = (threshold) =>
    `tool: find_topics\nfile: data/a.csv\nlabel: truth\nmetric: ami\nthreshold: ${threshold}\narguments: { topics: 2 }\n`;
  const folder = folderWith({
    'data/a.csv': `text,truth\n${rows.join('\n')}\n`,
    'easy.yaml': suite(0.9),
    'hard.yaml': suite(1.1),
    'bad.yaml': 'tool: find_topics',
  });
  const easy = await glossa(['eval', join(folder, 'easy.yaml'), '--json']);
  expect(easy.code).toBe(0);
  expect(JSON.parse(easy.stdout).results).toMatchObject([
    { method: 'best', value: 1, size: 4, status: 'passed' },
    { method: 'classic' },
    { method: 'baseline: one answer' },
  ]);
  const report = join(folder, 'report.xml');
  expect((await glossa(['eval', join(folder, 'hard.yaml'), '--junit', report])).code).toBe(1);
  expect(readFileSync(report, 'utf8')).toContain('tests="3" failures="1"');
  expect((await glossa(['eval', join(folder, 'bad.yaml')])).stderr).toContain('at file');
});

test('a data set that cannot be had is not run, and not passed', async () => {
  const { code, stdout } = await glossa(['eval', 'search', '--json'], {
    env: { GLOSSA_DATA: folderWith({ 'banking77/train.csv': 'other' }) },
  });
  expect([code, JSON.parse(stdout).results]).toMatchObject([
    1,
    [
      { status: 'not run', reason: expect.stringContaining('SHA-256') },
      { status: 'not run', reason: expect.stringContaining('no public download') },
    ],
  ]);
});
