import { expect, test } from 'vitest';
import { findTypedPaths } from '../../src/agent/typed-paths.ts';
import { folderWith } from '../support/files.ts';

const base = folderWith({ 'a.csv': '', 'Q3 survey (final).xlsx': '', 'my data/b.csv': '', 'notes/x.txt': '' });

test.each([
  ['what is in a.csv?', ['a.csv']],
  ['topics of Q3 survey (final).xlsx, please', ['Q3 survey (final).xlsx']],
  ['compare "my data/b.csv" and @a.csv.', ['my data/b.csv', 'a.csv']],
  ['read my\\ data/b.csv', ['my data/b.csv']],
  ['save it as "new file.xlsx"', ['new file.xlsx']],
  ['topics in notes and in logs/*.csv', ['notes', 'logs/*.csv']],
  ['show notes and/or rows at https://a.example/b.csv', []],
])('%s', (text, expected) => {
  expect(findTypedPaths(text, base).map(({ path }) => path)).toEqual(expected);
});
