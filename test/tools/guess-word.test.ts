import { expect, test } from 'vitest';
import { readDescription } from '../../src/nlp/definitions/description.ts';
import { FEATURES } from '../../src/nlp/definitions/features.ts';
import { loadTerms } from '../../src/nlp/definitions/terms.ts';
import { readWeights } from '../../src/nlp/weights.ts';
import { loadTagger } from '../../src/text/tagger.ts';
import { csvFile, readCsv } from '../support/files.ts';
import { callTool } from '../support/run.ts';

const guess = (args) => callTool('guess_word', args);
const LADYBUG = 'small red flying insect with black spots';

test('the shipped weights are those of the features', async () => {
  expect(Object.keys((await readWeights('definitions')).model)).toEqual(Object.keys(FEATURES));
});

test('names the thing described, never with its own words', async () => {
  const result = await guess({ definitions: [LADYBUG] });
  expect(result).toMatchObject({ word: 'ladybug', gloss: expect.stringContaining('beetle') });
  expect(result.runners_up).toHaveLength(9);
  expect(result.runners_up.filter(({ word, score }) => /^(?:insect|spot)$/.test(word) || score > result.score)).toEqual(
    [],
  );
});

test('takes several definitions together, in any order', async () => {
  const definitions = ['it has black and white keys', 'a large musical instrument', 'you sit on a stool to play it'];
  const result = await guess({ definitions });
  expect(result.word).toBe('piano');
  expect((await guess({ definitions: definitions.toReversed() })).runners_up).toEqual(result.runners_up);
});

test('gives each row of a file a word, and counts those that it cannot read', async () => {
  const clues = [
    'an instrument that measures air pressure',
    ' ',
    '12345',
    'un petit insecte rouge avec des points noirs sur le dos',
    LADYBUG,
  ];
  const result = await guess({ path: csvFile(clues.map((text, id) => ({ id, text }))) });
  expect(readCsv(result.output).map(({ word }) => word)).toEqual(['barometer', '', '', '', 'ladybug']);
  expect(result.skipped).toEqual({ blank: 1, not_english: 1, without_words: 1 });
});

test('classic looks among the kinds of the genus', async () => {
  const result = await guess({ definitions: ['an instrument that measures atmospheric pressure'], method: 'classic' });
  expect(result).toMatchObject({ word: 'barometer', score: 1 });
});

test.each([
  [LADYBUG, 'insect'],
  ['It is a kind of garden tool, used for digging', 'tool'],
  ['someone who sells meat', 'person'],
  ['to walk slowly', 'walk'],
  ['very cold', undefined],
])('the genus of "%s"', async (text, genus) => {
  expect(readDescription([text], await loadTagger(), await loadTerms()).genera.ranked()[0]).toBe(genus);
});

test.each([
  [{}, /nothing to guess/],
  [{ definitions: ['?'] }, /no words/],
  [{ definitions: [LADYBUG], texts: [LADYBUG] }, /Give one of them/],
  [{ definitions: ['un piccolo insetto rosso con dei puntini neri sulla schiena'] }, /only English/],
])('refuses %j', (args, message) => expect(guess(args)).rejects.toThrow(message));
