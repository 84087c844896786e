import { expect, test } from 'vitest';
import { converse } from '../../src/agent/models/local/converse.ts';
import { grammarOf, parseCall } from '../../src/agent/models/local/grammar.ts';

test('a sentence with a number that no tool gave is never shown', async () => {
  const written =
    'There are 38 rows about refunds. That is 52% of them. About a third are angry. One says it was late (row 7). See row 99. They want';
  const client = {
    async complete({ onText }) {
      for (const letter of written) onText(letter);
      return { isTruncated: true, usage: { input: 1, output: 1 } };
    },
  };
  const messages = [
    { role: 'assistant', text: '', calls: [{ id: 'a', name: 'search_texts', arguments: {} }] },
    {
      role: 'tool',
      id: 'a',
      name: 'search_texts',
      text: '38 rows are about refunds. “It was late” (row 7)',
      isError: false,
    },
    { role: 'user', text: 'What does that mean?' },
  ];
  let shown = '';
  const emit = ({ delta = '' }) => {
    shown += delta;
  };
  const answer = await converse(messages, 'Read.', client, { emit, signal: new AbortController().signal });
  expect(answer).toBe('Read.\n\nThere are 38 rows about refunds. One says it was late (row 7).');
  expect(shown.trim()).toBe(answer);
});

test('the grammar holds only what was offered, and a call that was cut off is no call', () => {
  const slot = { value: 'plan', pieces: [] };
  const offers = [
    { job: 'count', args: new Map() },
    { job: 'compare_groups', args: new Map([['by', new Map([['"plan"', slot]])]]) },
  ];
  expect(grammarOf(offers)).toContain('argument1 ::= "by=" ("\\x22plan\\x22")');
  expect(parseCall('count(', offers)).toEqual({ job: 'count' });
  expect(parseCall('compare_groups(by="plan")', offers)).toEqual({
    job: 'compare_groups',
    slots: [{ name: 'by', ...slot }],
  });
  expect(parseCall('compare_groups(by="plan", ', offers)).toBeUndefined();
});
