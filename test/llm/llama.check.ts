// Against a real llama.cpp server. SERVE_TEST_LLM names a script that starts one on a given port.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { prompting } from '../../eval/suites/prompting.ts';
import { runSuite } from '../../src/eval/run.ts';
import { csvFile, folderWith, ROOT } from '../support/files.ts';
import { glossa } from '../support/run.ts';
import { FEEDBACK } from '../support/texts.ts';

async function startLlama(...flags) {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  const server = spawn(process.env.SERVE_TEST_LLM, [port, ...flags], { stdio: 'ignore' });
  onTestFinished(() => server.kill('SIGKILL'));
  await vi.waitFor(async () => expect((await fetch(`http://127.0.0.1:${port}/health`)).ok).toBe(true), {
    timeout: 280_000,
    interval: 500,
  });
  return { OPENAI_BASE_URL: `http://127.0.0.1:${port}/v1` };
}

const MODEL = ['--model', 'openai:smollm2'];
// So small a model tends to copy a row as its label, so each row is short enough to be one.
const rows = ['shipping', 'charges'].flatMap((about, topic) =>
  FEEDBACK[about].slice(0, 4).map((text) => ({ text, topic, topic_label: about })),
);

test('a real model names topics', { timeout: 900_000 }, async () => {
  // Batching and cached prefixes change the rounding, and so the replies, from run to run.
  const env = await startLlama('--parallel', '1', '--no-cache-prompt');
  const labelled = JSON.parse((await glossa(['label-topics', csvFile(rows), '--json', ...MODEL], { env })).stdout);
  expect(labelled).toMatchObject({ labelled_by: 'model', label_count: 2 });
  expect(labelled.failed_topics.length).toBeLessThan(2);
  expect(labelled.usage.output_tokens).toBeGreaterThan(0);
});

test('a real model answers a question and runs the prompting suite', { timeout: 900_000 }, async () => {
  const env = await startLlama();
  const asked = await glossa(['ask', 'Say hello.', '--json', ...MODEL], {
    env: { ...env, GLOSSA_HOME: folderWith({ 'config.json': '{"context_tokens":2048}' }) },
  });
  expect(JSON.parse(asked.stdout.trim().split('\n').at(-1))).toMatchObject({
    type: 'answer',
    text: expect.stringMatching(/\w/),
  });

  // The suite's other cases use the same two prompts on other data.
  const cases = prompting.cases.filter(({ name }) => ['banking77 labels', 'hill words'].includes(name));
  vi.stubEnv('OPENAI_BASE_URL', env.OPENAI_BASE_URL);
  onTestFinished(() => vi.unstubAllEnvs());
  const settings = { access: { base: ROOT }, overwrite: false, model: MODEL[1] };
  const results = await runSuite({ ...prompting, cases }, { limit: 2, settings, progress() {} });
  const answered = results.filter(({ metric }) => metric === 'answered');
  expect(answered).toHaveLength(6);
  expect(answered.filter(({ value }) => value > 0).length).toBeGreaterThan(3);
});

test('a real embeddings service encodes a search', { timeout: 900_000 }, async () => {
  const env = await startLlama('--embeddings', '--pooling', 'mean');
  const args = ['search-texts', csvFile(rows), '--query', rows[5].text, '--encoder', 'openai:smollm2', '--json'];
  const { encoder, matches } = JSON.parse((await glossa(args, { env })).stdout);
  expect([encoder, matches[0].source_row]).toEqual(['openai:smollm2', 6]);
});
