// From bytes to text: jschardet names the encoding, and iconv-lite decodes it.
import { isUtf8 } from 'node:buffer';
import { listNames, UserError } from '../../io/errors.ts';

export interface Decoded {
  text: string;
  notes: string[];
}

const WESTERN = 'Windows-1252';
/** What people's programs save. Each rarer one that the detector is offered costs it mistakes on these. */
const LEGACY = [
  ...[1250, 1251, 1252, 1253, 1254, 1255, 1256, 1257].map((page) => `Windows-${page}`),
  ...['cp874', 'cp932', 'cp949', 'GB18030', 'Big5', 'EUC-JP', 'KOI8-R', 'ISO-8859-2', 'MacRoman'],
];
const WIDE = ['UTF-16', 'UTF-16-LE', 'UTF-16-BE', 'UTF-32'];
const USUAL_NAMES: Record<string, string> = {
  CP932: 'Shift_JIS',
  CP949: 'EUC-KR',
  'utf-16-le': 'UTF-16LE',
  'utf-16-be': 'UTF-16BE',
};
/** Windows-1252 is by far the commonest, so another must beat its score by a margin: a wide one below `sure`. */
const SCORE = { sure: 0.15, marginIfSure: 0.003, margin: 0.02 };
/** The detector goes by accented letters, which English lacks. In any other encoding this is a capital inside a word. */
const MAC_APOSTROPHE = /[A-Za-z]\xd5(?:[stdm]|ll|ve|re)\b/;
const AMPLE_BYTES = 2000;
const SAMPLE_LINES = 2000;

/** The numbers of the lines that are not ASCII, apart by whether they are UTF-8. */
function sortLines(lines: readonly string[]): { sound: number[]; broken: number[] } {
  const sorted = { sound: [] as number[], broken: [] as number[] };
  for (const [index, line] of lines.entries()) {
    for (const [run] of line.matchAll(/[\x80-\xff]+/g)) {
      sorted[isUtf8(Buffer.from(run, 'latin1')) ? 'sound' : 'broken'].push(index);
      if (sorted.sound.length + sorted.broken.length > 50 * SAMPLE_LINES) return sorted;
    }
  }
  return sorted;
}

async function nameEncoding(bytes: Buffer, name: string): Promise<string> {
  // The detector calls both byte orders UTF-16, which the decoder takes for little-endian.
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'UTF-16BE';
  const isWide = /^\xff\xfe|\0.?\0.?\0.?\0/s.test(bytes.toString('latin1', 0, 64));
  if (!isWide && isUtf8(bytes)) return 'UTF-8';
  const { detectAll } = await import('jschardet');
  let sample = bytes;
  if (!isWide) {
    const lines = bytes.toString('latin1').split(/\r\n|\r|\n/);
    const { sound, broken } = sortLines(lines);
    const [fewer, more] = [sound.length, broken.length].sort((a, b) => a - b);
    if (fewer >= 3 && fewer * 5 >= more) {
      throw new UserError(
        'ambiguous',
        `${name} mixes UTF-8 (line ${sound[0] + 1}) with another encoding (line ${broken[0] + 1}). Export its parts again, or set encoding to one of them.`,
        { argument: 'encoding' },
      );
    }
    // The detector rules out UTF-8 at its first bad byte, and is swayed by the many lines that are plain English.
    if (sound.length >= broken.length) return 'UTF-8';
    if (lines.filter((line) => MAC_APOSTROPHE.test(line)).length * 5 >= new Set(broken).size) return 'MacRoman';
    const telling = [...new Set(broken)].slice(0, SAMPLE_LINES).map((index) => lines[index]);
    const start = Math.max(0, telling[0].search(/[\x80-\xff]/) - 1000);
    sample = Buffer.from(` ${telling.join('\n').slice(start)} `, 'latin1');
  }
  const ranked = detectAll(sample, { minimumThreshold: 0, detectEncodings: isWide ? WIDE : LEGACY });
  const [best] = ranked;
  if (!best?.encoding) throw new UserError('unreadable', `${name} is not a text file. Save it again as UTF-8 text.`);
  const isSure = best.confidence >= SCORE.sure || sample.length >= AMPLE_BYTES;
  const western = ranked.find(({ encoding }) => encoding === WESTERN)?.confidence ?? -1;
  if (best.confidence - western <= (isSure ? SCORE.marginIfSure : SCORE.margin)) return WESTERN;
  if (isSure) return USUAL_NAMES[best.encoding] ?? best.encoding;
  throw new UserError(
    'ambiguous',
    `${name} is not UTF-8, and has too little text to tell its encoding. Set encoding, perhaps to ` +
      `${listNames([WESTERN, best.encoding])}, or save it again as UTF-8.`,
    { argument: 'encoding', choices: [WESTERN, best.encoding] },
  );
}

function noteDamage(text: string, encoding: string): string[] {
  const lines = text.includes('\ufffd') ? text.split(/\r\n|\r|\n/) : [];
  const damaged = [...lines.keys()].filter((index) => lines[index].includes('\ufffd')).map((index) => index + 1);
  if (damaged.length === 0) return [];
  const more = damaged.length > 5 ? ` and ${damaged.length - 5} more` : '';
  const places = `${damaged.length > 1 ? 'lines' : 'line'} ${damaged.slice(0, 5).join(', ')}${more}`;
  return [`Bytes that are not valid ${encoding} show as \ufffd, in ${places}.`];
}

export async function decodeText(bytes: Buffer, name: string, stated?: string): Promise<Decoded> {
  const encoding = stated ?? (await nameEncoding(bytes, name));
  const isUnicode = /^utf-?8$/i.test(encoding);
  if (isUnicode && isUtf8(bytes)) return { text: new TextDecoder().decode(bytes), notes: [] };
  const iconv = (await import('iconv-lite')).default;
  if (!iconv.encodingExists(encoding) || /^(?:base64|hex)$/i.test(encoding))
    throw new UserError(
      'invalid_argument',
      `There is no encoding "${encoding}". Set encoding to a name such as utf-8, windows-1252 or shift_jis.`,
      { argument: 'encoding', value: encoding },
    );
  const text = iconv.decode(bytes, encoding);
  const named = stated
    ? `Read as ${encoding}.`
    : `Read as ${encoding}, not UTF-8. If letters look wrong, set encoding.`;
  return { text, notes: [...(isUnicode ? [] : [named]), ...noteDamage(text, encoding)] };
}
