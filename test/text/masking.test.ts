import fc from 'fast-check';
import { expect, test } from 'vitest';
import { excerptAround } from '../../src/text/excerpts.ts';
import { maskContacts } from '../../src/text/masking.ts';

test.each([
  ['write to jo.o+x@mail.example.co.uk.', 'write to [e-mail address].'],
  ["o'neil @ example.com", '[e-mail address]'],
  ['<zoë@example.org>', '<[e-mail address]>'],
  ['ring 07700 900123, please', 'ring [phone number], please'],
  ['tel07700900123', 'tel[phone number]'],
  ['+44 (0)20 7946 0958', '[phone number]'],
  ['(202) 555-0143 or 202.555.0143', '[phone number] or [phone number]'],
  ['call me (555-0143)', 'call me ([phone number])'],
  ['au 01 99 00 12 34', 'au [phone number]'],
  ['card 4111 1111 1111 1111 was charged', 'card [card number] was charged'],
  ['3782-822463-10005', '[card number]'],
])('%s', (text, masked) => expect(maskContacts(text)).toBe(masked));

test.each([
  'on 2024-03-15 10:30 and 15/03/2024',
  'from 01.02.2024 - 05.02.2024',
  'between 2019-2021, open 09.00 - 17.30',
  'it cost 1,250,000.00 or 3.14159265',
  'order 1234567, version 10.2.1, ask @support',
  'created>=2024-01-01',
  'we met @ home.Then I wrote to @support.Thanks',
])('leaves %s', (text) => expect(maskContacts(text)).toBe(text));

test('no card or phone number survives, however its digits are grouped', () => {
  const grouped = fc
    .array(fc.stringMatching(/^\d{3,4}$/), { minLength: 3, maxLength: 5 })
    .chain((groups) => fc.constantFrom(' ', '-', '', '.', '\u00a0').map((mark) => groups.join(mark)));
  fc.assert(
    fc.property(grouped, fc.constantFrom('on ', 'no.', '#', '('), (number, before) => {
      expect(maskContacts(`Reach me ${before}${number} today`)).not.toMatch(/\d/);
    }),
  );
});

test('an excerpt is a stretch of the text as written, with its cuts marked', () => {
  const sentence = fc.lorem({ mode: 'words', maxCount: 40 }).map((words) => `The ${words}.`);
  fc.assert(
    fc.property(fc.array(sentence, { minLength: 1, maxLength: 8 }), fc.nat(), (sentences, pick) => {
      const text = sentences.join('  ');
      const excerpt = excerptAround([text], { focus: sentences[pick % sentences.length], prose: text }, 120);
      const bare = excerpt.replace(/^… | …$/g, '');
      expect(text).toContain(bare);
      expect(bare.length).toBeLessThanOrEqual(120);
      expect(bare === text).toBe(bare === excerpt);
    }),
  );
});

test('an excerpt takes the cell that raised the topic, and leaves out a signature', () => {
  const cells = ['Hello', 'The parcel NEVER came!!  I want it resent.\nRegards,\nA customer of Hill Road'];
  const wanted = { focus: 'The parcel NEVER came!!', prose: 'Hello\nThe parcel NEVER came!! I want it resent.' };
  expect(excerptAround(cells, wanted, 280)).toBe('The parcel NEVER came!!  I want it resent. …');
});
