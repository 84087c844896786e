import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { read, utils } from '@e965/xlsx';
import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { afterEach, beforeAll, expect, test, vi } from 'vitest';
import { CODE_RECOVERY } from '../../src/tools/write-report/method.ts';
import { csvFile, folderWith, ROOT, readCsv, TICKETS } from '../support/files.ts';
import { BIN, callTool } from '../support/run.ts';
import { say, scriptedModel } from '../support/servers.ts';
import { ticketsAbout } from '../support/texts.ts';

const tickets = readCsv(TICKETS);
const CONTACTS = ['pat@example.org', '07700 900123', '4111 1111 1111 1111'];
const contacts = ['login', 'grinder', 'delivery'].flatMap((about, subject) =>
  ticketsAbout(about, 14).map((text, row) => ({
    name: `Customer ${subject}x${row}`,
    patient_id: `943476${subject}${100 + row}`,
    plan: subject ? 'free' : 'paid',
    text: `${text.slice(0, 120)} ${CONTACTS[row % 3]}`,
  })),
);
const folder = folderWith({
  'tickets.csv': readFileSync(TICKETS),
  "pat's notes.csv": Papa.unparse(contacts),
  'before.csv': Papa.unparse(contacts.slice(0, 28)),
});
const inFolder = { access: { base: folder } };
const call = (name, args, settings = {}) => callTool(name, args, { ...inFolder, ...settings });
/** Markdown with its escapes taken out. */
const textOf = ({ output }) => readFileSync(output, 'utf8').replace(/\\(?=\W|_)/g, '');
const sheetOf = ({ output }, name) => utils.sheet_to_json(read(readFileSync(output)).Sheets[name]);

let report: Awaited<ReturnType<typeof callTool>>;
beforeAll(async () => {
  report = await call('write_report', { path: 'tickets.csv', out: 'whole.md' });
});
afterEach(() => vi.unstubAllEnvs());

test("every topic's figures are those that the other tools give", async () => {
  const found = await call('find_topics', { path: 'tickets.csv' });
  const felt = await call('detect_sentiment', { path: found.output });
  const workbook = await call('write_report', { path: felt.output, out: 'figures.xlsx' });
  const codebook = sheetOf(workbook, 'Codebook');
  expect(
    codebook.map(({ topic_label, mentions, negative, positive }) => [topic_label, mentions, negative, positive]),
  ).toEqual(felt.topics.map(({ label, mentions, negative, positive }) => [label, mentions, negative, positive]));
  const lines = textOf(report).split('\n');
  for (const { label, mentions, mention_share } of found.topics) {
    const figures = new RegExp(`\\b${mentions}\\b.*\\b${(100 * mention_share).toFixed(mention_share < 0.03 ? 1 : 0)}%`);
    expect(
      lines.some((line) => line.includes(label) && figures.test(line)),
      label,
    ).toBe(true);
  }
  expect(report).toMatchObject({ topic_count: found.topic_count, coverage: found.coverage, skipped: found.skipped });
  expect(workbook.summary).toEqual(report.summary);
  const applied = await call('classify_texts', {
    texts: [codebook[0].examples.split('\n')[0]],
    codebook: workbook.output,
  });
  expect(readCsv(applied.output)[0].predicted_label).toBe(codebook[0].topic_label);
  expect(report.summary[1]).toContain(`${Math.round((100 * felt.counts.negative) / felt.analysed)}% are negative`);
});

test("it picks the columns, and its findings are compare_groups'", async () => {
  expect(report.by).toEqual(['channel', 'created', 'rating']);
  const results = await Promise.all(report.by.map((by) => call('compare_groups', { path: report.topics_output, by })));
  const statements = results.flatMap(({ findings }) => findings.slice(0, 5).map(({ statement }) => statement));
  expect(statements.length).toBeGreaterThan(2);
  for (const statement of statements) expect(textOf(report)).toContain(statement);
  expect(report.summary.length).toBeGreaterThanOrEqual(5);
});

test('each quote is in the row that it cites, as written, and that row raises the topic', async () => {
  const coded = readCsv(report.topics_output);
  const workbook = await call('write_report', { path: report.topics_output, out: 'quotes.xlsx' });
  const quotes = [...textOf(report).matchAll(/^> “?(.+?)”?\\?\n?(?:>\n)?.*\brow (\d+)/gm)];
  expect(quotes.length).toBe(3 * report.topic_count);
  const oneLine = (text) => text.replace(/\s+/g, ' ');
  for (const [, quote, row] of quotes)
    expect(oneLine(`${tickets[row - 1].subject} ${tickets[row - 1].body}`)).toContain(
      quote.trim().replace(/^… | …$/g, ''),
    );
  for (const { topic, examples } of sheetOf(workbook, 'Codebook')) {
    const first = examples.split('\n')[0].replace(/^… | …$/g, '');
    const rows = coded.filter(({ subject, body }) => oneLine(`${subject} ${body}`).includes(oneLine(first)));
    expect(rows.flatMap(({ all_topics }) => all_topics.split(';'))).toContain(String(topic));
  }
});

test('a worked-on table keeps its topics, its names and its filters', async () => {
  const found = await call('find_topics', { path: 'tickets.csv', where: ['channel=email'] });
  const edited = await call('label_topics', { path: found.output, labels: ['0=My own name'], merge: ['1+2'] });
  const result = await call('write_report', { path: edited.output, by: ['rating'], out: 'edited.md' });
  expect(result).toMatchObject({ rows: found.rows, topic_count: found.topic_count - 1, by: ['rating'] });
  expect(textOf(result)).toContain('My own name');
  expect(textOf(result)).toMatch(new RegExp(`channel=email.*${tickets.length}|${tickets.length}.*channel=email`, 's'));
  // find_topics would split the topic that this filter picks.
  const one = await call('write_report', { path: edited.output, where: ['topic=0'], out: 'one.md' });
  expect(one.summary[0]).toContain(`“My own name” (${one.rows} rows, 100%)`);
});

test.each(['html', 'md', 'docx', 'xlsx'])(
  '.%s holds no contact details, and no names from other columns',
  async (format) => {
    const { output } = await call('write_report', {
      path: "pat's notes.csv",
      out: `masked.${format}`,
      explorer: format === 'html',
    });
    const bytes = readFileSync(output);
    const text = format.endsWith('x')
      ? Object.values(unzipSync(bytes))
          .map((part) => strFromU8(part))
          .join()
      : String(bytes);
    expect(text).toMatch(/e-mail address\\?\]/);
    expect(text).not.toMatch(/pat@example|900123|4111 1111|943476|Customer \dx/);
  },
);

test('with no explorer, a page holds only the rows that it quotes', async () => {
  const { output, topic_count } = await call('write_report', { path: report.topics_output });
  const page = readFileSync(output, 'utf8');
  const bodies = new Set(tickets.map(({ body }) => body.slice(0, 60)).filter((start) => /^[\w ,.]{60}$/.test(start)));
  const shown = [...bodies].filter((start) => page.includes(start));
  expect(shown.length).toBeGreaterThan(0);
  expect(shown.length).toBeLessThanOrEqual(3 * topic_count);
  expect(page).not.toContain('<script');
});

test('the command that it gives makes the same document', async () => {
  const result = await call('write_report', {
    path: join(folder, "pat's notes.csv"),
    where: ['text!=$(exit 1)'],
    out: 'again.md',
  });
  const document = readFileSync(result.output, 'utf8');
  const [command] = document.match(/^glossa write-report .*/m);
  expect(command).not.toContain(folder);
  rmSync(result.output);
  execFileSync('sh', ['-c', `glossa() { "${process.execPath}" "${BIN}" "$@"; }; ${command}`], {
    cwd: folder,
    stdio: 'pipe',
  });
  expect(readFileSync(result.output, 'utf8')).toBe(document);
});

test('with like, it says what changed since an earlier file', async () => {
  const args = { path: "pat's notes.csv", like: 'before.csv', out: 'since.md' };
  const earlier = await call('find_topics', { path: 'before.csv' });
  const { changes } = await call('find_topics', { path: args.path, like: earlier.output });
  const result = await call('write_report', args);
  expect(changes[0].change).toBe('new');
  expect(result.summary).toContainEqual(expect.stringContaining(`Since before.csv, “${changes[0].label}” is new`));
});

test("a language model's names and summaries are marked, and its numbers are dropped", async () => {
  const model = await scriptedModel(({ messages }, count) => {
    const isOfGrinders = messages[0].content.includes('grinder');
    const summary = isOfGrinders ? 'Some 93% of grinders jam.' : 'People are kept waiting.';
    return say(JSON.stringify({ label: `Subject ${'abcdefgh'[count]}`, description: 'Things that go wrong', summary }));
  });
  vi.stubEnv('OPENAI_BASE_URL', model.env.OPENAI_BASE_URL);
  const result = await call('write_report', { path: "pat's notes.csv", out: 'named.md' }, { model: 'openai:test' });
  expect(textOf(result)).toMatch(/Subject [a-h][\s\S]*People are kept waiting/);
  expect(textOf(result)).toMatch(/language model/);
  expect(textOf(result)).not.toContain('93%');
  expect(result.usage.requests).toBe(model.requests.length);
  expect(textOf(report)).not.toMatch(/written by (?:a|the) language model/i);
});

test.each([
  [{ out: 'a.pdf' }, '.docx'],
  [{ out: 'whole.md' }, 'already exists'],
  [{ out: 'a.docx', explorer: true }, 'Only an .html'],
  [{ by: ['nonesuch'] }, 'There is no column "nonesuch"'],
  [{ where: ['rating>5'] }, 'nothing to report'],
  [{ like: 'whole.md' }, 'earlier rows'],
])('refuses %j', async (args, reason) => {
  await expect(call('write_report', { path: 'tickets.csv', ...args })).rejects.toThrow(reason);
  expect(['a.pdf', 'a.docx'].some((name) => existsSync(join(folder, name)))).toBe(false);
});

test('dates that could be read either way are left out, and it says so', async () => {
  const dated = contacts.map((row, place) => ({ ...row, day: `0${1 + (place % 9)}/0${1 + (place % 4)}/2026` }));
  writeFileSync(join(folder, 'dated.csv'), Papa.unparse(dated));
  const result = await call('write_report', { path: 'dated.csv' });
  expect([result.by, result.markdown]).toEqual([['plan'], expect.stringContaining('"day" was not compared')]);
  expect((await call('write_report', { path: 'dated.csv', date_order: 'dmy' })).by).toEqual(['plan', 'day']);
});

test("the accuracy that it states is the manual's", () => {
  const [, measured] = readFileSync(join(ROOT, 'docs/models/topics.md'), 'utf8').match(
    /\(NHS\) \| [\d,]+ \| \d+ \| ([\d.]+)/,
  );
  expect(CODE_RECOVERY).toBeCloseTo(Number(measured), 2);
});

test('the ids of a small file are no rating', async () => {
  writeFileSync(
    join(folder, 'few.csv'),
    Papa.unparse(contacts.slice(0, 6).map(({ text }, row) => ({ RespondentID: row + 1, text }))),
  );
  const { by, summary } = await call('write_report', { path: 'few.csv' });
  expect([by, summary.at(-1)]).toEqual([[], expect.stringContaining('With only 6 rows')]);
});

test("with label_column, the topics are that column's labels", async () => {
  const { output: path } = await callTool('classify_texts', {
    path: TICKETS,
    labels: ['delivery', 'payment', 'coffee'],
  });
  const mentions = (label) => readCsv(path).filter(({ all_labels }) => all_labels.split(';').includes(label)).length;
  const { topics_table } = await callTool('write_report', { path, label_column: 'predicted_label' });
  expect(Object.fromEntries(readCsv(topics_table).map((row) => [row.topic_label, Number(row.mentions)]))).toEqual({
    delivery: mentions('delivery'),
    payment: mentions('payment'),
    coffee: mentions('coffee'),
  });
});

test('without_quotes leaves every row out, and is refused for a format that holds them all', async () => {
  const out = join(folderWith(), 'report.md');
  await callTool('write_report', { path: TICKETS, out, without_quotes: true });
  const document = readFileSync(out, 'utf8');
  expect(readCsv(TICKETS).filter(({ body }) => body.length > 30 && document.includes(body.slice(0, 30)))).toEqual([]);
  expect(document).toContain('--without-quotes');
  await expect(callTool('write_report', { path: TICKETS, out: `${out}.xlsx`, without_quotes: true })).rejects.toThrow(
    'hold every row',
  );
});

test('the summary names the unhappiest group, and says where nothing differs', async () => {
  const rows = readCsv(TICKETS).map(({ body }, row) => ({
    text: row % 2 ? `Wonderful coffee, thank you for bag ${row}!` : body,
    site: row % 2 ? 'Leeds' : 'York',
    shift: row % 4 < 2 ? 'early' : 'late',
  }));
  const { summary } = await callTool('write_report', { path: csvFile(rows), by: ['site', 'shift'] });
  expect(summary.join(' ')).toMatch(/Negative sentiment differs by site: \d+% of York/);
  expect(summary).toContain('No difference in topics or sentiment by shift is beyond chance.');
});
