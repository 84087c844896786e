import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { read, utils } from '@e965/xlsx';
import { decodeHTML } from 'entities';
import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import mammoth from 'mammoth';
import { marked } from 'marked';
import { describe, expect, test } from 'vitest';
import { renderReport } from '../../src/report/document/index.ts';
import { readCodebook } from '../../src/tools/classify-texts/codebook.ts';
import { folderWith } from '../support/files.ts';
import { factsSaying, HOSTILE, largeFacts, NO_ROWS, someFacts } from './written-facts.ts';

const DOCUMENTS = ['.html', '.md', '.docx'];

/** Any of the three documents, read back as HTML. */
async function htmlOf(facts, extension) {
  const buffer = await renderReport(facts, extension, {});
  if (extension === '.docx') return (await mammoth.convertToHtml({ buffer })).value;
  return extension === '.md' ? marked.parse(buffer.toString()) : buffer.toString().replace(/<style>.*<\/style>/s, '');
}

const squeezed = (text) => text.replace(/\s+/g, ' ').trim();
const textIn = (html) => squeezed(decodeHTML(html.replace(/<\/?(?:strong|b|a)\b[^>]*>/g, '').replace(/<[^>]*>/g, ' ')));
const tagsIn = (html) => [...html.replace(/<svg.*?<\/svg>/gs, '').matchAll(/<(\w+)/g)].map(([, tag]) => tag);
const captured = (html, pattern) => [...html.matchAll(pattern)].map(([, value]) => value);
const workbookOf = async (facts, codedRows?) =>
  read(await renderReport(facts, '.xlsx', { codedRows }), { cellNF: true });
const rowsOf = (book, name) => utils.sheet_to_json(book.Sheets[name], { header: 1 });

function expectLinksToLand(html, least) {
  const [links, ids] = [captured(html, /href="#([^"]*)"/g), captured(html, / id="([^"]*)"/g)];
  expect(links.length).toBeGreaterThanOrEqual(least);
  expect(ids).toEqual(expect.arrayContaining(links));
  expect(new Set(ids).size).toBe(ids.length);
}

describe.each(DOCUMENTS)('%s', (extension) => {
  test('has the figures, findings, quotes and cautions, in order', async () => {
    const html = await htmlOf(someFacts(), extension);
    const expected = [
      '2,000 rows analysed · 1 January 2024 to 31 March 2024 · only rows where country = UK',
      'Parcels are raised most.',
      'marked † were written by the language model tiny-model',
      'more than 100%',
      '55% negative, 17% neutral, 28% positive',
      'Late parcels: 41% of email, 31% of the rest',
      '41% (38–45%)',
      'fax (4 rows)',
      'Sentiment by channel',
      'No change is beyond chance. That does not show that there is none',
      'does not show a cause',
      '2.14',
      '333 (18%)',
      '1,230 mentions, 62% of rows',
      'Dear all, It never came.',
      'march.csv, row 12',
      'الطرد لم يصل بعد (3 أيام)!',
      'Refunds † 50 mentions, 2.5% of rows',
      'People wait for weeks. †',
      '12 blank',
      '1,900 of them (95%)',
      'which glossa chose',
      'Names are not',
      'A mean F1 of 0.41.',
      "--where 'country = UK'",
    ];
    let rest = textIn(html);
    for (const words of expected) {
      expect(rest).toContain(words);
      rest = rest.slice(rest.indexOf(words));
    }
    expect(html).toMatch(extension === '.html' ? /Dear all,\nIt/ : /Dear all,<br ?\/?>It/);
    expectLinksToLand(html, 5);
  });

  test('says what a large report leaves out, and keeps a topic that the summary cites', async () => {
    const html = await htmlOf(largeFacts(300), extension);
    for (const words of [
      '20 most mentioned of 300 topics',
      '10 of the 30 groups',
      '101 of the 300 topics',
      'Excel version',
    ])
      expect(textIn(html)).toContain(words);
    expectLinksToLand(html, 5);
  });

  test("keeps users' text as text", async () => {
    const tags = tagsIn(await htmlOf(factsSaying('A harmless but long text'), extension));
    for (const text of HOSTILE) {
      const html = await htmlOf(factsSaying(text), extension);
      expect(tagsIn(html), text).toEqual(tags);
      expect(textIn(html)).toContain(`${text}: 41% of ${text}, 31% of the rest`);
    }
  });

  test('has no gap or empty section where parts are missing', async () => {
    const full = someFacts();
    const bare = { theme: undefined, feelings: undefined, keywords: [], quotes: [] };
    const cases = [
      NO_ROWS,
      { ...full, topics: [], themes: [] },
      { ...full, span: undefined, sentiment: undefined, since: undefined, comparisons: [] },
      { ...full, themes: [], topics: full.topics.map((topic) => ({ ...topic, ...bare })) },
      { ...full, sentiment: { analysed: 0, feelings: { negative: 0, neutral: 0, positive: 0 }, kinds: {} } },
      {
        ...full,
        since: { earlier: 'a.csv', changes: [] },
        comparisons: full.comparisons.map((each) => ({ ...each, findings: [], cells: [], effects: [] })),
      },
    ];
    for (const facts of cases) {
      const html = await htmlOf(facts, extension);
      expect(html).not.toMatch(/undefined|NaN|Infinity|\bnull\b/);
      expect(html.replace(/<p><a id="\w+"><\/a><\/p>/g, '')).not.toMatch(/<\/h(\d)>\s*<h\1/);
      expectLinksToLand(html, 0);
      expect(JSON.stringify((await workbookOf(facts)).Sheets)).not.toMatch(/undefined|NaN|Infinity/);
    }
  });
});

test('any text survives every format', async () => {
  const pieces = fc.constantFrom(
    ...HOSTILE,
    ...'\0\x07\x1b\r\n\t\ud800\uffff\u202e\\`>-=|! a',
    '\n\n',
    '```',
    '    ',
    '😀',
  );
  const unreadable = /[^\P{Cc}\s]|[\p{Cs}\uffff\u202e]/gu;
  const property = fc.asyncProperty(fc.array(pieces, { minLength: 1, maxLength: 6 }), async (parts) => {
    const text = `${parts.join('')}.`;
    const facts = factsSaying(text);
    for (const extension of DOCUMENTS) {
      const html = await htmlOf(facts, extension);
      expect(textIn(html).split('The topics in detail').at(-1)).toContain(squeezed(text.replace(unreadable, '�')));
      expect(html).not.toMatch(/<(?:img|script)|href="[^#]/);
      expect(html.match(unreadable)).toBeNull();
    }
    const book = await workbookOf(facts, { header: ['text'], rows: [[text]] });
    expect(squeezed(rowsOf(book, 'Coded rows')[1][0])).toBe(squeezed(text.replace(/\p{Cs}/gu, '�')));
  });
  await fc.assert(property, { seed: 20, numRuns: 12 });
});

test('the same facts give the same bytes, and Word holds no time', async () => {
  for (const extension of ['.html', '.md', '.xlsx']) {
    const first = await renderReport(someFacts(), extension, {});
    expect(first.equals(await renderReport(someFacts(), extension, {})), extension).toBe(true);
  }
  const parts = unzipSync(await renderReport(someFacts(), '.docx', {}));
  expect(strFromU8(parts['docProps/core.xml'])).not.toMatch(/\d\d:\d\d/);
});

describe('the web page', () => {
  test('has a script only in the explorer, and forbids the network', async () => {
    const explorer = '<script>"$&"</script>';
    const [without, withIt] = await Promise.all(
      [{}, { explorer }].map(async (extras) => String(await renderReport(someFacts(), '.HTM', extras))),
    );
    expect(without).not.toMatch(/<script|script-src/);
    expect(withIt).toContain(explorer);
    for (const page of [without, withIt]) expect(page).toContain(`content="default-src 'none';`);
  });

  test("does not read a chart's label as a template", async () => {
    const labels = captured(await htmlOf(factsSaying('{a|b} {c} <i>'), '.html'), /<text[^>]*>([^<]*)/g);
    expect(labels.map((label) => decodeHTML(label))).toContain('{a|b} {c} <i>');
  });
});

describe('the workbook', () => {
  test('has numbers as numbers, text as text, and every topic and group', async () => {
    const book = await workbookOf(largeFacts(25), {
      header: ['text', 'score'],
      rows: [
        ['=SUM(A1)', 4.5],
        ['007', null],
      ],
    });
    expect(book.SheetNames).toEqual([
      'Summary',
      'Codebook',
      'Findings',
      'Cross-tables',
      'Counts and intervals',
      'Coded rows',
      'Method',
    ]);
    expect(rowsOf(book, 'Summary')).toContainEqual(['Topic 0', 1230, 0.615, 0.6, 0.1, 0.3]);
    expect(rowsOf(book, 'Codebook')).toHaveLength(26);
    expect(rowsOf(book, 'Cross-tables')[28]).toHaveLength(31);
    expect(book.Sheets['Cross-tables'].B5).toMatchObject({ t: 'n', v: 0.41, z: '0.0%' });
    expect(rowsOf(book, 'Coded rows')).toEqual([['text', 'score'], ['=SUM(A1)', 4.5], ['007']]);
    expect(book.Sheets['Coded rows'].A2.f).toBeUndefined();
  });

  test('has a codebook that classify_texts can apply', async () => {
    const path = join(folderWith(), 'codebook.csv');
    writeFileSync(path, utils.sheet_to_csv((await workbookOf(someFacts())).Sheets.Codebook));
    const { codes } = await readCodebook(path, { access: {} });
    expect(codes).toMatchObject([
      { label: 'Late parcels', examples: ['A word on topic 0', 'Dear all, It never came.', expect.any(String)] },
      { label: 'Refunds', description: 'Money that is owed.' },
    ]);
  });

  test.each([
    [[['x'.repeat(32_768)]], 'row 1 has a cell over 32,767 characters'],
    [Array(1_048_576).fill([1]), 'over 1,048,575 rows'],
  ])('refuses what Excel cannot hold (%#)', async (rows, words) => {
    await expect(workbookOf(someFacts(), { header: ['text'], rows })).rejects.toMatchObject({
      code: 'over_limit',
      message: expect.stringContaining(words),
    });
  });
});
