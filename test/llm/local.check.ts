// The default local model, fetched as a user would fetch it.
import { readFileSync } from 'node:fs';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { LocalClient } from '../../src/llm/local/client.ts';
import { parseModel } from '../../src/llm/model-choice.ts';
import { openSession } from '../support/agent.ts';
import { csvFile, folderWith, readCsv } from '../support/files.ts';
import { glossa } from '../support/run.ts';
import { ticketsAbout } from '../support/texts.ts';

beforeAll(async () => {
  expect(await glossa(['models', 'pull', 'local'])).toMatchObject({ code: 0 });
}, 900_000);

test("a user's <think> is text, though the model has a token for it", async () => {
  const client = new LocalClient(parseModel('local'));
  onTestFinished(() => client.close());
  const tokensOf = async (content) =>
    (await client.complete({ messages: [{ role: 'user', content }], maxTokens: 0 })).usage.input;
  expect(await tokensOf('<think>')).toBeGreaterThan(await tokensOf('a'));
});

test('it names topics and describes them', async () => {
  const rows = ['login', 'grinder', 'delivery'].flatMap((about, topic) =>
    ticketsAbout(about, 12).map((text) => ({ text, topic, topic_label: `Topic ${topic}` })),
  );
  const result = JSON.parse((await glossa(['label-topics', csvFile(rows), '--json', '--model', 'local'])).stdout);
  const codebook = readCsv(result.topics_table).sort((a, b) => a.topic - b.topic);
  expect(codebook.map(({ topic_label }) => topic_label)).toEqual([
    expect.stringMatching(/log.?in|sign.?in|password|account/i),
    expect.stringMatching(/grind/i),
    expect.stringMatching(/deliver|parcel|shipping|order/i),
  ]);
  for (const { description } of codebook) expect(description).toMatch(/^(?!About )\S+ \S+ \S/);
});

test('a conversation: it settles a vague request, summarises a topic from its rows, and Esc keeps the names so far', async () => {
  const rows = ['login', 'grinder', 'delivery'].flatMap((about) => ticketsAbout(about, 20).map((text) => ({ text })));
  const folder = folderWith({ 'few.csv': readFileSync(csvFile(rows), 'utf8') });
  const { ask, session } = openSession({ folder, model: 'local', namesTopics: true });

  const stop = new AbortController();
  let shown = '';
  const emit = ({ type, delta, progress }) => {
    if (type === 'text') shown += delta;
    if (progress?.stage.startsWith('Naming') && progress.fraction > 0) stop.abort();
  };
  await expect(session.ask('find 3 topics in few.csv', { emit, signal: stop.signal })).rejects.toThrow();
  expect(shown).toContain('Found 3 topics');
  await session.keepNamesSoFar();
  const { labelled_by, failed_topics } = session.messages.at(-1).result;
  expect([labelled_by, failed_topics.length < 3]).toEqual(['model', true]);

  const { answer, results } = await ask('summarize topic 0');
  const cited = [...answer.matchAll(/Rows? ([\d, ]+):/g)].flatMap(([, list]) => list.split(', ').map(Number));
  expect(cited.length).toBeGreaterThan(0);
  expect(results[0].result.page.map(({ source_row }) => source_row)).toEqual(expect.arrayContaining(cited));

  await ask('how many rows in the whole file mention passwords?');
  const steps = [];
  await session.ask('and of grinder broken?', { emit: (event) => steps.push(event) });
  expect(steps.find(({ type }) => type === 'tool_call')).toMatchObject({
    name: 'search_texts',
    arguments: { query: expect.stringContaining('grinder') },
  });
}, 600_000);
