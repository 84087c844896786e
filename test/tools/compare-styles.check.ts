import { expect, test } from 'vitest';
import { dataFile } from '../../src/io/data-sets.ts';
import { callTool } from '../support/run.ts';

test('on Moby Dick, trigrams beat bigrams, which beat unigrams', async () => {
  const [path, other_path] = await Promise.all(
    ['moby-dick/melville-moby_dick.txt', 'tweets/BarackObama.csv'].map((name) => dataFile(name)),
  );
  const perplexities = [];
  for (const order of [1, 2, 3]) {
    const [book, tweets] = (await callTool('compare_styles', { path, other_path, order })).sources;
    expect([book.unit, tweets.unit]).toEqual(['sentence', 'row']);
    expect(JSON.stringify(tweets)).not.toMatch(/äó|&amp;|http/);
    perplexities.push(book.perplexity_on_own);
  }
  expect(perplexities[2]).toBeLessThan(perplexities[1]);
  expect(perplexities[1]).toBeLessThan(perplexities[0]);
});
