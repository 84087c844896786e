import { expect, test } from 'vitest';
import { bugReports, inTemplate } from '../../eval/data/planted.ts';
import { Random } from '../../src/ml/random.ts';
import { csvFile, readCsv } from '../support/files.ts';
import { callTool } from '../support/run.ts';

const TICKETS = [
  'How do I reset my password?',
  'Order 48213 never showed up.',
  'How can I reset my password?',
  'Order 48214 never showed up.',
  'how do i reset my password',
  'The app crashes when I upload a photo.',
  'The app does not crash when I upload a photo.',
  'Priya cannot log in to the portal.',
  'Tomasz cannot log in to the portal.',
  'The link https://example.com/a is dead.',
  'The link https://example.com/b is dead.',
].map((text, index) => ({ id: `T${index + 1}`, votes: index, text }));

const trace = (error, frame) => `\n\`\`\`\n${error}\n    at ${frame}\n    at dispatch (router.js:40)\n\`\`\``;
const REPORTS = [
  `Saving a draft with an attachment fails\nI attach a file to a message and press save. A red banner appears and the draft is gone when I come back. Messages with no attachment are saved properly.${trace('QuotaGuardError: E7731', 'storeBlob (drafts.js:12)')}`,
  'Calendar shows the wrong week\nOn Sundays the calendar opens on the following week instead of the current one. My region starts the week on Monday. On other days it opens where I expect.',
  `Printing a message gives blank pages\nThe preview is empty and the printer puts out white sheets. It happens in every browser that I have tried, with short messages as well as long ones.${trace('LayoutError: P2210', 'paginate (print.js:80)')}`,
  `Lost my unfinished email\nI was writing to a client, added a PDF, and the draft could not be saved. After reloading, everything I wrote had disappeared. This has happened twice now.${trace('QuotaGuardError: E7731', 'storeBlob (drafts.js:12)')}`,
  'Contacts are sorted by first name\nThe address book ignores the setting for sorting by family name. Whichever option I pick, the list stays in the same order, even after signing out and in.',
].map((report) => ({ text: inTemplate(report) }));

const rowsOf = async (rows, args = {}) =>
  readCsv((await callTool('find_duplicates', { path: csvFile(rows), ...args })).output);
const links = (rows, column) =>
  rows.filter((row) => row[column]).map((row) => `${row.id ?? row.source_row}>${row[column]}`);

test('merges copies and rewordings, and reports near misses with the reason', async () => {
  const rows = await rowsOf(TICKETS);
  expect(links(rows, 'duplicate_of')).toEqual(['T3>1', 'T5>1']);
  expect(links(rows, 'near_miss_of')).toEqual(['T4>2', 'T7>6', 'T9>8', 'T11>10']);
  expect(rows.map((row) => row.near_miss_reason).filter(Boolean)).toEqual([
    'number: 48214 / 48213',
    'negation: not / –',
    'name: Tomasz / Priya',
    'web site: example.com/b / example.com/a',
  ]);
});

test('keeps the first row by sort, whatever the order of the file', async () => {
  for (const seed of [1, 2]) {
    const rows = await rowsOf(new Random(seed).shuffle([...TICKETS]), { sort: ['-votes'], id_column: 'id' });
    expect(links(rows, 'duplicate_of').sort()).toEqual(['T1>T5', 'T3>T5']);
  }
});

test('shows as borderline what a higher threshold leaves out', async () => {
  const result = await callTool('find_duplicates', { path: csvFile(TICKETS), threshold: 1 });
  expect(result).toMatchObject({
    duplicates: 1,
    exact_duplicates: 1,
    borderline: [{ row: { source_row: 3 }, other: { source_row: 1 } }],
  });
  expect(links(readCsv(result.output), 'borderline_with')).toEqual(['T3>1']);
  expect(result.markdown).toContain('T3 “How can I reset my password?” (row 3)');
});

test('in long reports, a shared template is no evidence and a shared stack trace is', async () => {
  expect(links(await rowsOf(REPORTS), 'duplicate_of')).toEqual(['4>1']);
});

test('says whether a text was reported before', async () => {
  const texts = [inTemplate('Calendar opens on the wrong week on Sundays'), 'Please add a dark theme.'];
  const result = await callTool('find_duplicates', { texts, against: csvFile(REPORTS) });
  expect(result.matches.map(({ is_duplicate, closest }) => [is_duplicate, closest.length])).toEqual([
    [true, 3],
    [false, 3],
  ]);
  expect(readCsv(result.output).map((row) => row.duplicate_of)).toEqual(['2', '']);
  expect(result.markdown).toContain('no likely duplicate');
});

test('a row is not its own duplicate, and the archive is never overwritten', async () => {
  const [path, against] = [csvFile(TICKETS), csvFile(TICKETS)];
  const result = await callTool('find_duplicates', { path, where: ['id=T6'], against: path, id_column: 'id' });
  expect(result).toMatchObject({ duplicates: 0, near_miss_count: 1 });
  expect(result.matches[0].closest[0].id).toBe('T7');
  await expect(callTool('find_duplicates', { path, against, out: against }, { overwrite: true })).rejects.toThrow(
    'rows.csv',
  );
});

test('texts that the English encoder cannot read are not merged for looking alike to it', async () => {
  const thai = ['สินค้าของฉันยังมาไม่ถึง', 'ฉันลืมรหัสผ่านของบัญชี'].map((text) => ({ id: 'thai', votes: 0, text }));
  expect(links(await rowsOf([...TICKETS, ...thai]), 'duplicate_of')).toEqual(['T3>1', 'T5>1']);
});

test('uses the multilingual encoder for a Spanish file, and says so', async () => {
  const texts = [
    '¿Cómo puedo cambiar la contraseña de mi cuenta?',
    '¿Cómo cambio la contraseña de mi cuenta?',
    'El pedido 120 llegó con la caja rota.',
    'El pedido 450 llegó con la caja rota.',
  ];
  const result = await callTool('find_duplicates', { texts });
  expect(result).toMatchObject({ duplicates: 1, near_miss_count: 1 });
  expect(result.markdown).toMatch(/multilingual encoder[\s\S]*cosine/);
});

const FAULT = [
  'Alarm is silent after an update\nMy morning alarm showed on the screen but made no sound, and I overslept. This began with the latest update. The alarm volume is at its highest and other sounds play normally.',
  'No sound from the alarm\nSince updating, the alarm goes off without any noise. The screen lights up as usual, the volume is turned all the way up, and music plays fine. I was late for work twice.',
  'Muted alarm in the new release\nThe update has made every alarm silent. I can see the alarm on the lock screen but hear nothing, even at full volume. All the other audio on the phone still works.',
];
const OTHER_FAULT =
  'Snooze length cannot be changed\nI pick five minutes for the snooze in the alarm settings, but it always waits for ten. The choice is shown as saved when I go back to that page, and restarting makes no difference.';
const asRows = (texts) => texts.map((text) => ({ text }));

test('groups three reports of one fault in other words, and leaves out another fault in that part', async () => {
  expect(links(await rowsOf(asRows([...FAULT, OTHER_FAULT])), 'duplicate_of')).toEqual(['2>1', '3>1']);
});

test('two texts are enough to tell a template from a re-post', async () => {
  expect(links(await rowsOf(asRows([FAULT[0], OTHER_FAULT].map(inTemplate))), 'duplicate_of')).toEqual([]);
  const repost = `${FAULT[0]} Posting again, as nobody has answered.`;
  expect(links(await rowsOf(asRows([FAULT[0], repost])), 'duplicate_of')).toEqual(['2>1']);
  const denial = FAULT[0].replace('sounds play', 'sounds do not play');
  expect(links(await rowsOf(asRows([FAULT[0], denial])), 'near_miss_of')).toEqual(['2>1']);
});

test('a re-post is merged though its system report has other numbers', async () => {
  const texts = ['5.79', '5.05'].map((free) => `${FAULT[0]}\nSystem Info\nMemory 16GB (${free}GB free)`);
  expect(links(await rowsOf(asRows(texts)), 'duplicate_of')).toEqual(['2>1']);
});

test('looks up a single long report', async () => {
  const against = csvFile(asRows([OTHER_FAULT, FAULT[0]]));
  const result = await callTool('find_duplicates', { texts: [FAULT[1]], against });
  expect(readCsv(result.output).map((row) => row.duplicate_of)).toEqual(['2']);
});

test.each([
  ['Bump @acme/core from 3.2.9 to 4.0.5', 'Bump @acme/compiler from 3.2.9 to 4.0.5', 'identifier'],
  ['Bump react from 3.2.9 to 4.0.5', 'Bump express from 3.2.9 to 4.0.5', 'identifier'],
  ['Bump react from 3.2.9 to 4.0.5', 'Bump react from 3.2.9 to 4.0.6', 'number'],
  ['test_user_login fails on the build server', 'test_user_logout fails on the build server', 'identifier'],
  ['Typo in docs/guide/install.md', 'Typo in docs/guide/upgrade.md', 'identifier'],
  ['The delivery was 👍', 'The delivery was 👎', 'emoji'],
])('"%s" and "%s" are a near miss, as titles and alone', async (first, second, kind) => {
  const body = `\n${FAULT[0].split('\n')[1]}`;
  for (const texts of [
    [first, second],
    [first + body, second + body],
  ]) {
    const [, row] = await rowsOf(asRows(texts));
    expect([row.duplicate_of, row.near_miss_reason.split(':')[0]]).toEqual(['', kind]);
  }
});

test('a short query in other words finds a long report, and an unrelated one does not', async () => {
  const texts = ['my wake-up call does not ring any more', 'the invoice total is wrong'];
  const result = await callTool('find_duplicates', {
    texts,
    against: csvFile([...REPORTS, ...asRows([FAULT[0], OTHER_FAULT].map(inTemplate))]),
  });
  expect(result.matches.map(({ row, closest }) => [row.source_row, closest[0].probability > 0.2])).toEqual([
    [1, true],
    [2, false],
  ]);
  expect(result.matches[0].closest[0].source_row).toBe(6);
});

const ERROR = 'Cannot open the mailbox because its index is locked by another process';
const STORIES = [
  'I came back from lunch and clicked on my inbox, and this banner appeared. Restarting the laptop made no difference.',
  'Seen on two office machines after a power cut. Our administrator cleared the cache folder without any success.',
  'Happens whenever my backup program is running in the evening. Yesterday nothing would load for a whole hour.',
  'Fresh installation, first account. The wizard finished normally and then the folder list stayed empty.',
  'My phone and desktop were syncing together when everything froze. Since then only the drafts folder works.',
  'We moved profiles to a network drive last week, and now most colleagues get this several times daily.',
  'After an update the window flashes, shows a warning, and closes. Safe mode behaves exactly alike.',
  'Searching old newsletters triggered it. Compacting folders helped briefly, until the following morning.',
];

test('a fault that is reported many times under one title is one group', async () => {
  const many = STORIES.map((story) => `${ERROR}\n${story}${trace(`LockError: ${ERROR}`, 'openIndex (store.js:77)')}`);
  const others = (await bugReports('train')).map(([report]) => report);
  const rows = await rowsOf(asRows([...many, ...others].map(inTemplate)));
  expect(links(rows, 'duplicate_of')).toEqual(['2>1', '3>1', '4>1', '5>1', '6>1', '7>1', '8>1']);
});

test('two faults that share a long system report are no near miss', async () => {
  const system = (memory) =>
    Array.from({ length: 40 }, (_, line) => `extension${line} enabled, renderer ready, memory ${memory + line}`).join(
      ' ',
    );
  const texts = [`Terminal ignores the arrow keys\n${system(100)}`, `Cannot rename a folder\n${system(300)}`];
  const [, row] = await rowsOf(asRows(texts));
  expect([row.duplicate_of, row.near_miss_of]).toEqual(['', '']);
});

test('different faults under the subject that a form gave them are not merged', async () => {
  const faults = (await bugReports('test')).map(([report]) => report);
  const texts = faults.map((text, place) =>
    place % 11 === 0 ? text.replace(/^.*/, 'Feedback submitted through the help centre page') : text,
  );
  expect(links(await rowsOf(asRows(texts)), 'duplicate_of')).toEqual([]);
});

test('an error that many reports have is found, whatever its number and their tag', async () => {
  const many = STORIES.map(
    (story, place) =>
      `[Mail bug] Mailbox ${100 + place} cannot be opened as its index is locked\n${story}${trace('LockError', 'openIndex (store.js:77)')}`,
  );
  const others = (await bugReports('train')).map(([report]) => report);
  const { matches } = await callTool('find_duplicates', {
    texts: ['Mailbox 103 cannot be opened as its index is locked'],
    against: csvFile(asRows([...many, ...others])),
  });
  expect([matches[0].is_duplicate, matches[0].closest[0].source_row]).toEqual([true, 4]);
});

test('among brief tickets, a subject that many raise in other words was reported before', async () => {
  const texts = ['I was billed two times this month', 'the moon is made of cheese'];
  const { matches } = await callTool('find_duplicates', { texts, against: 'examples/tickets.csv' });
  expect(matches.map(({ is_duplicate }) => is_duplicate)).toEqual([true, false]);
  for (const { text } of matches[0].closest) expect(text).toMatch(/twice|double|once|both/i);
});

test('with texts to look up, where narrows the archive', async () => {
  const against = csvFile(['mail', 'clock'].map((app) => ({ app, text: 'The app closes when I open it.' })));
  const { matches } = await callTool('find_duplicates', {
    texts: ['The app closes when I open it'],
    against,
    where: ['app=clock'],
  });
  expect(matches[0].closest.map(({ source_row }) => source_row)).toEqual([2]);
});

test('a look-up whose closest row is a near miss says so', async () => {
  const { markdown } = await callTool('find_duplicates', {
    texts: ['Order 50001 never showed up.'],
    against: csvFile(TICKETS),
  });
  expect(markdown).toContain('no likely duplicate, but a near miss');
});

test('two documents that open with one long notice are a near miss', async () => {
  const reports = (await bugReports('train')).map(([report]) => report);
  const notice = STORIES.join(' ');
  const texts = [
    `${notice} ${reports[0]} ${reports[20]}`,
    `${notice} ${reports[40]} ${reports[60]}`,
    ...reports.slice(5, 15),
  ];
  const [, row] = await rowsOf(asRows(texts));
  expect([row.duplicate_of, row.near_miss_reason]).toEqual(['', expect.stringMatching(/^ending: /)]);
});
