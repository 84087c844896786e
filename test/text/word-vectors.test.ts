import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { DEFAULT_ENCODER } from '../../src/encoder/catalog.ts';
import { loadEncoder } from '../../src/encoder/encoder.ts';
import { dot } from '../../src/ml/matrix.ts';
import { fileWordVectors, openWordVectors } from '../../src/text/word-vectors/word-vectors.ts';
import { fileWith } from '../support/files.ts';

const binary = (ending: string, filler = 0) =>
  Buffer.concat([
    Buffer.from(`${2 + filler} 3\n`),
    ...[
      ...Array.from({ length: filler }, (_, index) => [`w${index}`, 0, 0, 0]),
      ['cat', 1, 2, 3],
      ['café', 4, 5, -6],
    ].flatMap(([word, ...values]) => [
      Buffer.from(`${word} `),
      Buffer.from(Float32Array.from(values).buffer),
      Buffer.from(ending),
    ]),
  ]);

const FILES = {
  GloVe: 'dog 0 0 0\ncat .com 7 7 7\ncat 1 2 3\ncafé 4 5 -6',
  'GloVe from Windows': '\ufeffcat 1 2 3\r\ncafé 4 5 -6\r\n',
  'word2vec text': '2 3\nCat 1 2 3 \ncafé 4 5 -6 \n',
  'word2vec binary': binary('\n'),
  'word2vec binary, long and with no newlines': binary('', 120_000),
  Numberbatch: '3 3\n/c/de/cat 9 9 9\n/c/en/cat 1 2 3\n/c/en/café 4 5 -6\n',
};

test.each(Object.entries(FILES))('reads %s, gzipped or not', async (_, content) => {
  for (const bytes of [content, gzipSync(content)]) {
    const vectors = await fileWordVectors(fileWith('vectors', bytes)).lookup(['cat', 'Café', 'absent']);
    expect([...vectors].map(([word, vector]) => [word, ...vector])).toEqual([
      ['cat', 1, 2, 3],
      ['Café', 4, 5, -6],
    ]);
  }
});

test.each([
  ['', 'does not start with'],
  ['id,text\n1,cat', 'does not start with'],
  ['dog 1 2 3\ncat 1 2\n', 'does not have 3 numbers'],
  [binary('').subarray(0, -2), 'cut short'],
  [gzipSync(FILES.GloVe).subarray(0, 20), 'unexpected end'],
])('names what is wrong with a broken file (%#)', async (content, cause) => {
  await expect(fileWordVectors(fileWith('vectors', content)).lookup(['cat'])).rejects.toThrow(cause);
});

test("falls back on the encoder's vector of each word", async () => {
  const vectors = await openWordVectors(undefined, () => loadEncoder(DEFAULT_ENCODER));
  const [cat, kitten, invoice] = (await vectors.lookup(['cat', 'kitten', 'invoice'])).values();
  expect(dot(cat, kitten)).toBeGreaterThan(dot(cat, invoice) + 0.2);
});

test.each([
  ['an apple', 'apple'],
  ['to be or not to be', 'be_or_not_to_be'],
  ['The', 'the'],
  ['24 hours', '##_hours'],
  ['mp3', 'mp3'],
  ['St. Mary’s well-being', "st_mary's_well_being"],
])('Numberbatch has "%s" as %s', async (word, term) => {
  const vectors = await fileWordVectors(fileWith('vectors', `1 2\n/c/en/${term} 1 2\n`)).lookup([word]);
  expect([...vectors.get(word)]).toEqual([1, 2]);
});
