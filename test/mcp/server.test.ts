import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { TOOLS } from '../../src/tools/index.ts';
import { csvFile, folderWith, TICKETS } from '../support/files.ts';
import { connect } from '../support/mcp.ts';
import { childrenOf, isAlive, SLOW_TEXTS } from '../support/processes.ts';
import { BIN, glossa } from '../support/run.ts';
import { sampleFor } from '../tools/samples/index.ts';

const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 50 });

describe.each(['legacy', 'modern'])('a %s client', (era) => {
  test('calls every tool, and gets both halves of each result', async () => {
    const samples = await Promise.all(TOOLS.map(({ name }) => sampleFor(name)));
    const { client, call } = await connect({
      era,
      flags: ['--allow', dirname(TICKETS), '--allow', process.env.GLOSSA_TEST_SCRATCH, '--job-after', '290'],
    });
    if (era === 'modern') expect(client.getProtocolEra()).toBe('modern');
    expect(client.getInstructions()).toContain('instead of reading');
    expect((await client.listTools()).tools.map(({ name }) => name)).toEqual([
      ...TOOLS.map(({ name }) => name),
      'get_job',
    ]);
    for (const [index, { name }] of TOOLS.entries()) {
      const { rows, args } = samples[index];
      const { isError, content, structuredContent } = await call(name, { path: csvFile(rows), ...args });
      expect([name, isError && content, structuredContent?.status]).toEqual([name, undefined, 'done']);
      expect(content[0].text).toContain(structuredContent.output ?? '');
    }
    expect((await call('get_job', { id: 'none' })).isError).toBe(true);
    await expect(call('no_such_tool', {})).rejects.toMatchObject({ code: -32602 });
  });

  test('hears rising progress, and cancelling stops the worker', async () => {
    const { call, pid } = await connect({ era });
    const reports = [];
    const cancelling = new AbortController();
    const slow = call(
      'find_topics',
      { texts: SLOW_TEXTS },
      { signal: cancelling.signal, onprogress: ({ progress }) => reports.push(progress) },
    );
    await eventually(() => expect(reports.length).toBeGreaterThan(1));
    expect(reports[1]).toBeGreaterThan(reports[0]);
    const [worker] = childrenOf(pid);
    cancelling.abort();
    await expect(slow).rejects.toThrow();
    await eventually(() => expect(isAlive(worker)).toBe(false));
    expect((await call('read_rows', { texts: ['still here'] })).structuredContent.rows).toBe(1);
  });
});

test('find_topics gives the same over MCP, from the command line and through ask', async () => {
  const { structuredContent } = await (await connect()).call('find_topics', { path: TICKETS });
  expect(structuredContent.topics.length).toBeGreaterThan(5);
  expect(JSON.parse((await glossa(['find-topics', TICKETS, '--json'])).stdout)).toEqual(structuredContent);
  const events = (await glossa(['ask', `What do customers write about in ${TICKETS}?`, '--json'])).stdout
    .trim()
    .split('\n');
  expect(JSON.parse(events[1]).result).toEqual(structuredContent);
});

test('the schemas are ones that every client accepts', async () => {
  const { tools } = await (await connect()).client.listTools();
  for (const { name, description, inputSchema, outputSchema, annotations } of tools) {
    expect(name).toMatch(/^[a-z_]{1,40}$/);
    expect(description.length).toBeLessThan(2000);
    expect([inputSchema.type, outputSchema.type, outputSchema.required]).toEqual(['object', 'object', ['status']]);
    expect(JSON.stringify(inputSchema)).not.toMatch(/"(?:\$ref|\$schema|anyOf|oneOf|allOf|const|exclusiveM\w+)"/);
    expect(JSON.stringify(outputSchema)).not.toMatch(/"(?:\$ref|\$schema)"/);
    for (const [argument, { type, items, description: meaning }] of Object.entries(inputSchema.properties)) {
      expect(`${name}.${argument}: ${items?.type ?? type}`).toMatch(/: (?:string|integer|number|boolean)$/);
      expect(meaning).toBeTruthy();
    }
    expect(annotations).toMatchObject({
      readOnlyHint: !['out', 'cancel', 'name'].some((writes) => writes in inputSchema.properties),
      destructiveHint: false,
    });
  }
  expect(
    JSON.stringify(tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }))).length,
  ).toBeLessThan(28_000);
});

test('takes numbers and lists as strings and null for nothing, and explains a bad argument', async () => {
  const { call } = await connect({ era: 'legacy' });
  const { structuredContent } = await call('read_rows', {
    path: TICKETS,
    limit: '2',
    where: '["channel=chat"]',
    sort: 'id',
    out: null,
  });
  expect(structuredContent.page.map(({ channel }) => channel)).toEqual(['chat', 'chat']);
  expect(await call('read_rows', { path: TICKETS, limit: 'many' })).toMatchObject({
    isError: true,
    content: [{ text: expect.stringMatching(/^limit is not valid/) }],
  });
});

test('the strategies are prompts', async () => {
  const { client } = await connect();
  expect((await client.listPrompts()).prompts).toHaveLength(6);
  const { messages } = await client.getPrompt({ name: 'guess-word-few-shot', arguments: { definition: 'a baby cat' } });
  expect(messages[0].content.text).toContain('["a baby cat"]');
});

test('long work answers with a job, which can be awaited or cancelled, and calls queue behind it', async () => {
  const { call } = await connect({ flags: ['--job-after', '1'] });
  const slow = (await call('find_topics', { texts: SLOW_TEXTS })).structuredContent;
  const queued = (await call('read_rows', { texts: ['next'] })).structuredContent;
  expect([slow.status, queued.status]).toEqual(['running', 'running']);
  expect((await call('get_job', { id: slow.job_id })).structuredContent).toMatchObject({
    status: 'running',
    progress: expect.stringContaining('%'),
  });
  await call('get_job', { id: slow.job_id, cancel: 'true' });
  await eventually(async () =>
    expect((await call('get_job', { id: queued.job_id })).structuredContent).toMatchObject({
      status: 'done',
      page: [{ text: 'next' }],
    }),
  );
});

test('a crashed worker fails only its own call', async () => {
  const { call, pid } = await connect();
  const [doomed, next] = [call('find_topics', { texts: SLOW_TEXTS }), call('read_rows', { texts: ['fine'] })];
  await eventually(() => expect(childrenOf(pid)).toHaveLength(1));
  process.kill(childrenOf(pid)[0], 'SIGKILL');
  expect(await doomed).toMatchObject({
    isError: true,
    content: [{ text: expect.stringContaining('stopped unexpectedly') }],
  });
  expect((await next).structuredContent.rows).toBe(1);
});

test('stdout holds only JSON-RPC, and closing stdin ends the server and its worker', async () => {
  const server = spawn(process.execPath, [BIN, 'mcp']);
  let stdout = '';
  server.stdout.on('data', (chunk) => {
    stdout += chunk;
  });
  const send = (message) => server.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  send({
    id: 1,
    method: 'initialize',
    params: { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 't', version: '1' } },
  });
  send({
    id: 2,
    method: 'tools/call',
    params: { name: 'find_topics', arguments: { texts: SLOW_TEXTS }, _meta: { progressToken: 1 } },
  });
  await eventually(() => expect(stdout).toContain('Encoding'));
  const [worker] = childrenOf(server.pid);
  server.stdin.end();
  expect(await once(server, 'exit')).toEqual([0, null]);
  await eventually(() => expect(isAlive(worker)).toBe(false));
  expect(
    new Set(
      stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line).jsonrpc),
    ),
  ).toEqual(new Set(['2.0']));
});

test('no argument reaches outside the allowed folders, or a hidden file', async () => {
  const root = folderWith({
    'project/a.csv': 'text\nhello there\n',
    'project/.env': 'KEY=1',
    'project/.git/b.csv': 'text\nx\n',
    'secret/s.csv': 'text\nprivate\n',
    'secret/config.json': '{}',
  });
  const project = join(root, 'project');
  symlinkSync(join(root, 'secret'), join(project, 'link'));
  symlinkSync(join(root, 'secret/s.csv'), join(project, 'file-link.csv'));
  symlinkSync(join(root, 'secret/new.csv'), join(project, 'dangling.csv'));
  const { call } = await connect({ cwd: project });
  const refusal = async (name, args) => (await call(name, { path: 'a.csv', ...args })).content[0].text;
  for (const path of [
    '../secret/s.csv',
    '../secret/none.csv',
    'link/s.csv',
    'file-link.csv',
    '../*/s.csv',
    '*/s.csv',
    '{link,x}/s.csv',
    '*/../../secret/*.csv',
    '../secret',
  ]) {
    expect(await refusal('read_rows', { path })).toMatch(/outside the folders.*--allow/);
  }
  for (const args of [
    { out: '../o.csv' },
    { out: 'link/o.csv' },
    { map: '../m.html' },
    { like: '../secret/s.csv' },
    { encoder: '../secret' },
    { encoder: 'link' },
  ]) {
    expect(await refusal('find_topics', args)).toContain('outside the folders');
  }
  for (const args of [{ path: '.env' }, { path: '.git/*.csv' }, { out: '.git/o.csv' }])
    expect(await refusal('read_rows', args)).toContain('hidden');
  const secret = '../secret/s.csv';
  const pair = { path: undefined, a: 'one text', b: 'another text' };
  for (const [name, args] of [
    ['find_duplicates', { against: secret }],
    ['compare_styles', { other_path: secret }],
    ['compare_questions', { ...pair, vectors: secret }],
    ['resolve_pronoun', { vectors: secret }],
  ]) {
    expect(await refusal(name, args)).toContain('outside the folders');
  }
  expect(await refusal('train_classifier', { label_column: 'text', name: '../x' })).toMatch(/name/);
  expect(await refusal('classify_texts', { classifier: '../config' })).toMatch(/name/);
  expect(await refusal('read_rows', { out: 'dangling.csv' })).toContain('not a file');
  const { output } = (await call('read_rows', { path: 'a.csv' })).structuredContent;
  expect((await call('read_rows', { path: output })).isError).toBeUndefined();
});

test('the home folder is not allowed by default', async () => {
  const home = folderWith({ 'a.csv': 'text\nhello\n' });
  const { call } = await connect({ cwd: home, env: { HOME: home, USERPROFILE: home } });
  expect((await call('read_rows', { path: 'a.csv' })).content[0].text).toMatch(/None is allowed yet.*--allow FOLDER/);
});
