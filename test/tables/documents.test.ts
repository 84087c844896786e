import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { exportFixture, fileWith, folderWith } from '../support/files.ts';
import { callTool } from '../support/run.ts';
import { cells, counts, lines, read } from '../support/tables.ts';

describe('documents', () => {
  const mail = (subject, body) =>
    lines(
      'From: Buyer <buyer@example.com>',
      'To: help@example.com',
      'Date: Sun, 31 Mar 2024 23:30:00 -0500 (CDT)',
      `Subject: ${subject}`,
      'Content-Type: text/plain; charset=iso-8859-1',
      'Content-Transfer-Encoding: quoted-printable',
      '',
      body,
    );
  const captions = lines(
    'WEBVTT',
    '',
    'NOTE made by hand',
    '',
    '1',
    '00:00:01.000 --> 00:00:03.000',
    '<v Guest>The <b>gym</b> &amp; pool',
    'are cold</v>',
  );

  test('a folder has a row for each', async () => {
    const folder = folderWith({
      'a.docx': readFileSync(exportFixture('interview.docx')),
      'b.eml': mail('=?utf-8?q?Caf=C3=A9?=', 'The caf=E9 is shut'),
      'c.vtt': captions,
    });
    expect((await read(folder)).page.map(({ subject, text }) => [subject, text])).toEqual([
      ['', 'Interview 1\n\nThe café closes too early.'],
      ['Café', 'The café is shut'],
      ['', 'The gym & pool are cold'],
    ]);
  });

  test('alone, captions have a row for each cue', async () => {
    expect(await cells(fileWith('a.vtt', captions))).toEqual([['00:00:01', 'Guest', 'The gym & pool are cold']]);
  });

  test("a mailbox has a row for each message, on its sender's day", async () => {
    const opening = 'From buyer@example.com Sun Mar 31 23:30:00 2024\n';
    const path = fileWith(
      'a.mbox',
      `${opening}${mail('Late', 'From Monday on, nothing\n>From here too')}\n${opening}${mail('Lost', 'Gone')}`,
    );
    const { page, text_columns } = await read(path);
    expect(page.map(({ text }) => text)).toEqual(['From Monday on, nothing\nFrom here too', 'Gone']);
    expect(text_columns).toEqual(['subject', 'text']);
    expect(await counts(path, { period: 'day' })).toEqual([['2024-03-31', 2]]);
  });

  test('a message that was forwarded, inline or attached, is what a search finds', async () => {
    const inline = mail(
      'FW: Help',
      lines('One for you', '', 'From: A <a@example.com>', 'Sent: Monday', 'Subject: Help', '', 'The blade snapped'),
    );
    const attached = lines(
      'Subject: Look',
      'Content-Type: multipart/mixed; boundary=b',
      '',
      '--b',
      '',
      'See attached',
      '--b',
      'Content-Type: message/rfc822',
      'Content-Disposition: attachment',
      '',
      mail('Help', 'The blade snapped'),
      '--b--',
    );
    const { matches } = await callTool('search_texts', {
      path: folderWith({ 'a.eml': inline, 'b.eml': attached }),
      query: 'blade',
    });
    expect(matches.map(({ text }) => text.endsWith('The blade snapped'))).toEqual([true, true]);
  });

  test('a damaged one is named', async () => {
    await expect(read(folderWith({ 'a.txt': 'fine', 'b.docx': 'not a zip' }))).rejects.toThrow('b.docx is damaged');
  });
});
