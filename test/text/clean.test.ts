import { expect, test } from 'vitest';
import { cleanTexts } from '../../src/text/clean.ts';
import { profileLanguages } from '../../src/text/language.ts';
import { isNonAnswer } from '../../src/text/non-answers.ts';
import { FRENCH, ticketsAbout } from '../support/texts.ts';

const clean = (text, keepCode = false) => cleanTexts([text], { keepCode })[0].replaceAll('\n', ' ');

test.each([
  ['<html><style>p{}</style><p>It <b>broke</b> &amp; burnt</p><!-- x --></html>', 'It broke & burnt'],
  ['## Bug\n**It** broke, see [the log](https://a.example/b) ![shot](a.png)', 'Bug It broke, see the log'],
  ['h2. Bug\n{color:red}It{color} *broke* [~someone] [here|https://a.example] !shot.png!', 'Bug It broke here'],
  ['It broke https://a.example/b?c=1 mail help@a.example', 'It broke mail'],
  ['It broke\n\nOn Mon, 4 Mar 2024 at 10:00, Support <s@a.example> wrote:\nAll fine here', 'It broke'],
  ['Support wrote:\n> Is it fine?\nIt broke', 'It broke'],
  ['It broke\n-----Original Message-----\nFrom: Support', 'It broke'],
  ['It broke\n\nThanks,\nThe Buyer\nHead of Coffee | +44 20 0000', 'It broke'],
  ['It broke. Best regards, The Buyer', 'It broke.'],
  ['It broke\n-- \nThe Buyer\nTel: 020 0000 0000\nSent from my phone', 'It broke'],
  ['It broke\nRegards,\nThe Buyer\nP.S. refund it too', 'It broke P.S. refund it too'],
  ['It broke\n\nFrom: Support <s@a.example>\nSent: Monday\nTo: Buyer\nSubject: Hello\n\nAll fine here', 'It broke'],
  ['> Is it fine?\n\nIt broke', 'It broke'],
  ['It broke\nThis message is intended solely for its addressee.\nDelete it otherwise.', 'It broke'],
  [
    '<@U0AB2CDE2F> It broke, see <https://a.example/b|the guide> in <#C0AB1|help> <!here>',
    'It broke, see the guide in help',
  ],
  ['02/Mar/24 9:15 AM;557058:5ab01c2d-3e4f;It broke', 'It broke'],
  [`It broke ${'QUJD+/9z'.repeat(5000)} again`, 'It broke again'],
  [`It broke\n${`${'QUJD+/9z'.repeat(9)}\n`.repeat(500)}again`, 'It broke again'],
  [`It broke${'.'.repeat(4000)}again`, 'It broke... again'],
  ['It broke\n```js\nthrow x\n```\n{noformat}log{noformat}', 'It broke'],
  ['It broke\njava.lang.NullPointerException: x\n\tat a.B.c(B.java:1)\n\t... 3 more', 'It broke'],
  ['It broke\nTypeError: x is undefined\n    at f (/a/b.js:1:2)\n    at /a/c.js:3:4', 'It broke'],
  ['Traceback (most recent call last):\n  File "a.py", line 1\n    f()\nKeyError: 1\nIt broke', 'It broke'],
])('cleans %j', (text, expected) => {
  expect(clean(text)).toBe(expected);
});

test.each([
  'If a < b and c > d, then 2*3*4 is R&D &c',
  'Set max_retries to <number> in snake_case_names',
  'Thanks\nbut the parcel is still missing and I want it',
  'Meet me at noon (or at 12:30)',
  '> 5 days late',
  'How long did it take?\n> 5 days, and nobody called',
  'I get this:\n> Payment declined\nevery time',
  'Change my flight.\nFrom: London\nTo: Paris\nDate: 3 May\nI was charged twice.',
  'Ticket 4412\nCustomer wrote:\nI was charged twice.',
  'Call notes\nOn 3 March 2024 the customer wrote:\nI was charged twice.',
  'Hello\nThanks\nCHARGED TWICE',
  'Hello\nThanks,\nRefund please',
  'Hello\nThanks\n返金をお願いします',
  'Two things\n--\nI was charged twice.',
  'Two things\n-- \nOrder 4412 missing',
  'A payment was\nSent from my account without permission',
  'Nice app\nDisclaimer: I have used it for a day',
  'It failed at home (around 10:30)\nat 11:15',
  'If a <b and c> d, pick [yes|no] or [sic](they said)',
])('leaves %j alone', (text) => {
  expect(clean(text)).toBe(text.replace(/ ?\n|\|/g, ' '));
});

test.each([
  'FYI\n\n---------- Forwarded message ---------\nFrom: A <a@a.example>\nDate: Mon, 4 Mar 2024\nSubject: Bill\nTo: B\n\nI was charged twice.',
  'Can you take this?\n\nBegin forwarded message:\n\n> From: a@a.example\n> Subject: Bill\n> Date: 4 March 2024\n>\n> I was charged twice.',
  'See below\n\nFrom: A <a@a.example>\nSent: 4 March 2024\nTo: B\nSubject: Bill\n\nI was charged twice.',
])('keeps the body of a forwarded message, without its headers: %j', (text) => {
  expect(clean(text)).toMatch(/^[\w ?]+ Bill I was charged twice\.$/);
});

test('a line that many rows share stays when it is what they say', () => {
  const answers = ['Hello', 'Hi there', 'Order 12', 'Order 13', 'Urgent', 'Again'].map(
    (opening) => `${opening}\nI was charged twice and want a refund.`,
  );
  expect(cleanTexts(answers, { keepCode: false })).toEqual(answers);
  const reports = ticketsAbout('app', 30).map(
    (text, row) => `${text.replace(/\s+/g, ' ')}${row < 6 ? '\nToo slow' : ''}`,
  );
  expect(cleanTexts(reports, { keepCode: false }).filter((text) => text.endsWith('Too slow'))).toHaveLength(6);
});

test('keeps code when asked, and drops the lines of a shared template', () => {
  expect(clean('It broke\n```\nERR_4012\n```', true)).toBe('It broke ERR_4012');
  const reports = ticketsAbout('app', 8).map((text) => text.replace(/\s+/g, ' '));
  expect(
    cleanTexts(
      reports.map((text) => `### Steps to reproduce\n${text}\nI have read the guide.`),
      { keepCode: false },
    ),
  ).toEqual(cleanTexts(reports, { keepCode: false }));
});

test.each([
  '<',
  '[',
  '*a ',
  '<!--',
  '{code}',
  '\n',
  'a.',
  'a@',
  'On x\n',
  ' at a(',
  '-',
  'Thanks\n',
  '_',
  '> a\n',
  'From: a\nTo: b\n',
  '<b ',
  'a wrote:\n',
  '\nThis message',
])('ends on a megabyte of %j', (piece) => {
  expect(clean(`x ${piece.repeat(1e6 / piece.length)}`)).toMatch(/^x/);
});

test('knows a non-answer from a short answer', () => {
  expect(
    ['n/a', 'N.A.', ' - ', 'No comment!', 'none', 'nothing to add', '???', 'RAS', '无'].filter(
      (text) => !isNonAnswer(text),
    ),
  ).toEqual([]);
  expect(['Price', 'Nothing works', 'no refund', 'none of it arrived', '慢'].filter(isNonAnswer)).toEqual([]);
});

test('short English is English, and the language of a mixed file is its majority', async () => {
  expect((await profileLanguages(['refund', 'pizza', 'Lost password', 'atm ate my card'])).main).toBe('en');
  expect(await profileLanguages([...FRENCH, ...ticketsAbout('login', 3)])).toEqual({
    main: 'fr',
    all: ['fr', 'en'],
    foreignShare: expect.closeTo(2 / 3),
  });
  expect((await profileLanguages([...FRENCH, ...ticketsAbout('login', 9)])).main).toBe('en');
});

test("knows a form's placeholder from a complaint in the same words", () => {
  const placeholders = [
    'Did not answer',
    '[Not answered]',
    'Respondent skipped this question',
    'Can’t think of anything.',
  ];
  expect(placeholders.filter(isNonAnswer)).toEqual(placeholders);
  const complaints = ['They did not answer', 'Did not answer the phone', 'Calls not answered', 'Skipped my street'];
  expect(complaints.filter(isNonAnswer)).toEqual([]);
});
