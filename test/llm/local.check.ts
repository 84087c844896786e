// The default local model, fetched as a user would fetch it.
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { LocalClient } from '../../src/llm/local/client.ts';
import { parseModel } from '../../src/llm/model-choice.ts';
import { csvFile, readCsv } from '../support/files.ts';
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
