import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { fileWith } from '../support/files.ts';
import { ANSWERS, cells, lines, read } from '../support/tables.ts';
import { FRENCH } from '../support/texts.ts';

describe('encodings', () => {
  const table = (texts) => lines('id,comment', ...texts.map((text, id) => `${id},"${text}"`));

  test.each([
    ['Windows-1252', FRENCH],
    ['Windows-1252', ['Très bien']],
    ['Windows-1250', ['Przesyłka się spóźnia, są złe wieści', 'Proszę o zwrot pieniędzy, zamówienie było uszkodzone']],
    ['Windows-1251', [...ANSWERS, 'Посылка так и не пришла, верните деньги']],
    ['Shift_JIS', ['注文した商品がまだ届きません', '請求書の金額が違います']],
    ['GB18030', ['快递太慢了，包裹还没有到', '我想申请退款，东西是坏的']],
    ['EUC-KR', ['배송이 너무 늦습니다', '환불을 받고 싶습니다']],
    ['MacRoman', ['I didn’t wait long', 'They’re “lovely” – thanks']],
    ['UTF-16LE', ANSWERS],
  ])('%s is read and named', async (encoding, texts) => {
    const { page, notes } = await read(fileWith('a.csv', iconv.encode(table(texts), encoding)), { limit: 20 });
    expect(page.map(({ comment }) => comment)).toEqual(texts);
    expect(notes.join().toLowerCase()).toContain(encoding.toLowerCase());
  });

  test('one bad byte spoils only itself, wherever it is, and its line is named', async () => {
    for (const line of [2, 3, 4]) {
      const rows = ['id,comment', '1,Café – don’t', '2,Посылка', '3,fine', '4,ok then'].map((row) =>
        Buffer.from(`${row}\n`),
      );
      rows.splice(line - 1, 0, Buffer.from('9,caf\xe9 au lait\n', 'latin1'));
      const { page, notes } = await read(fileWith('a.csv', Buffer.concat(rows)));
      expect(page.map(({ comment }) => comment)).toEqual(expect.arrayContaining(['Café – don’t', 'Посылка']));
      expect(notes).toEqual([expect.stringContaining(`in line ${line}.`)]);
    }
  });

  test('a stated encoding is obeyed, by the next tool too', async () => {
    const path = fileWith('a.csv', iconv.encode(table(['Größe']), 'cp850'));
    const { output } = await read(path, { encoding: 'cp850' });
    expect(await cells(output)).toEqual([['0', 'Größe']]);
    await expect(read(path, { encoding: 'klingon' })).rejects.toThrow('no encoding "klingon"');
  });

  test('two encodings in one file are refused', async () => {
    const mixed = Buffer.concat([Buffer.from(table(FRENCH)), iconv.encode(table(FRENCH), 'cp1252')]);
    await expect(read(fileWith('a.csv', mixed))).rejects.toThrow(/mixes UTF-8 \(line 2\)/);
  });
});
