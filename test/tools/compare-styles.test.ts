import { expect, test } from 'vitest';
import { range } from '../../src/ml/random.ts';
import { csvFile, folderWith, TICKETS } from '../support/files.ts';
import { callTool } from '../support/run.ts';

const posts = (author, write) => range(60).map((number) => ({ author, text: write(number) }));
const sailor = posts(
  'sailor',
  (number) => `We saw the white whale on day ${number} at ${number % 2 ? 'dawn' : 'dusk'}.`,
);
const baker = posts(
  'baker',
  (number) => `We saw ${number} loaves of ${number % 2 ? 'warm' : 'fresh'} rye bread sold! #bake`,
);
const compare = (args) => callTool('compare_styles', args);

test('sets two sources side by side', async () => {
  const { sources, attribution_accuracy } = await compare({ path: csvFile(sailor), other_path: csvFile(baker) });
  expect(attribution_accuracy).toBe(1);
  for (const source of sources) {
    expect(source.held_out).toBe(6);
    expect(source.perplexity_on_own).toBeLessThan(source.perplexity_on_other);
    expect(source.samples.map(({ order }) => order)).toEqual([2, 2, 3, 3]);
    expect(source.telling_words.map(({ phrase }) => phrase)).not.toContain('saw');
  }
  expect(sources[0].telling_phrases.map(({ phrase }) => phrase).join()).toContain('white whale');
  expect(sources[1].telling_words).toContainEqual({ phrase: '#bake', count: 60, other_count: 0 });
});

test('compares two parts of one file, in any order of rows', async () => {
  const args = { where: ['author=sailor'], other_where: ['author=baker'] };
  const result = await compare({ path: csvFile([...sailor, ...baker]), ...args });
  expect(result.sources.map(({ name, rows }) => [name, rows])).toEqual([
    ['rows, author=sailor', 60],
    ['rows, author=baker', 60],
  ]);
  expect(await compare({ path: csvFile([...sailor, ...baker].reverse()), ...args })).toEqual(result);
});

test('finds no difference between a source and its repeats', async () => {
  const [a, b] = (await compare({ path: csvFile(sailor), other_path: csvFile([...sailor, ...sailor]) })).sources;
  expect([a.perplexity_on_other, b.perplexity_on_own]).toEqual([a.perplexity_on_own, a.perplexity_on_own]);
  expect([...a.telling_words, ...b.telling_phrases]).toEqual([]);
});

test('needs a second source, inside the allowed folders', async () => {
  const texts = sailor.map(({ text }) => text);
  await expect(compare({ texts })).rejects.toThrow(/Give other_path/);
  const base = folderWith();
  await expect(
    callTool('compare_styles', { texts, other_path: TICKETS }, { access: { base, allowed: [base] } }),
  ).rejects.toThrow(/outside the folders/);
});
