import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { fetchPinned } from '../../../src/io/data-sets.ts';
import { sha256 } from '../../../src/io/hash.ts';
import { readLocalOmwFile, readOmwFile } from '../../../src/nlp/senses/omw-files.ts';
import { parseWordnet } from '../../../src/nlp/senses/wordnets.ts';
import { folderWith } from '../../support/files.ts';
import { serveOnLoopback } from '../../support/loopback.ts';
import { BUILDING, INSTITUTION, TABS } from '../../support/wordnets.ts';

const ITALIAN = 'ita/wn-data-ita.tab';
const archiveOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([file, text]) => [`omw-1.4/${file}`, strToU8(text)])));

test("reads NLTK's package while it is zipped, and explains a broken one", async () => {
  process.env.NLTK_DATA = folderWith({ 'corpora/omw-1.4.zip': archiveOf(TABS) });
  expect(await readLocalOmwFile(ITALIAN)).toBe(TABS[ITALIAN]);
  process.env.NLTK_DATA = folderWith({ 'corpora/omw-1.4.zip': 'cut short' });
  await expect(readLocalOmwFile(ITALIAN)).rejects.toThrow(/cannot be read as a zip file/);
});

test('downloads what is not on the machine, with one request for the whole archive', async () => {
  delete process.env.NLTK_DATA;
  // Names that no real NLTK folder has.
  const files = { 'a/first.tab': 'one', 'b/second.tab': 'two' };
  const server = await serveOnLoopback(() => ({ body: archiveOf(files) }));
  for (const [file, text] of Object.entries(files)) {
    const download = (name) =>
      fetchPinned(name, { url: `${server.url}/omw.zip`, member: `omw-1.4/${file}`, sha256: sha256(text) });
    expect(await readOmwFile(file, undefined, download)).toBe(text);
  }
  expect(server.requests).toHaveLength(1);
});

test('reads a file saved on Windows, and refuses one with no lemmas', () => {
  const saved = `\uFEFF${TABS[ITALIAN].replace(/^#.*\n/, '').replaceAll('\n', '\r\n')}`;
  expect(parseWordnet(saved, 'it').synsets('banca')).toEqual([INSTITUTION, BUILDING]);
  expect(() => parseWordnet('<html>', 'it')).toThrow(/holds no lemmas/);
});
