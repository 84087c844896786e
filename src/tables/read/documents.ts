// Word files, mail and captions. Each is a table of its parts, and in a folder, one row.
import type { TreeNode, TreeNodeObjectTagNameWithRt } from 'webvtt-parser';
import { describeError, UserError } from '../../io/errors.ts';
import { checkShape } from '../limits.ts';
import { isBlank, type Table } from '../table.ts';
import { checkArchive } from './bytes.ts';

export const MAIL_COLUMNS = ['date', 'from', 'to', 'subject'];
/** The line that opens each message in a mailbox. A sentence that starts with "From" has no time of day and year. */
const MAILBOX_SEPARATOR = /^From \S* +\w{3},? [\w ]+ \d\d?:\d\d.*\r?\n/m;

const MOST_FORWARDS = 5;

function tableOf(names: readonly string[], rows: string[][], textColumns = ['text']): Table {
  return { columns: names.map((name) => ({ name })), rows, textColumns, notes: [] };
}

/** A paragraph a row. */
export async function readWord(bytes: Buffer, name: string, mostBytes: number): Promise<Table> {
  try {
    await checkArchive(bytes, name, mostBytes);
    const { value } = await (await import('mammoth')).default.extractRawText({ buffer: bytes });
    const paragraphs = value.split('\n\n').filter((paragraph) => !isBlank(paragraph));
    return tableOf(
      ['text'],
      paragraphs.map((paragraph) => [paragraph]),
    );
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(
      'unreadable',
      `${name} is damaged, locked with a password or not a Word file. Save it again as DOCX or text.`,
    );
  }
}

async function mailRow(message: Buffer, name: string, depth = 0): Promise<string[]> {
  const { default: parser } = await import('postal-mime');
  const mail = await parser.parse(message).catch((error: unknown) => {
    throw new UserError('unreadable', `${name} cannot be read as mail (${describeError(error)}). Export it again.`);
  });
  // The parser's own date is in UTC, which may be another day than the sender's.
  const date = mail.headers.find(({ key }) => key === 'date')?.value.replace(/\s*\(.*\)$/, '');
  if (depth === 0 && !date && !mail.from && !mail.subject)
    throw new UserError('unreadable', `${name} has no mail headers. If it is plain text, end its name in .txt.`);
  const to = mail.to?.map(({ address, name: group }) => address ?? group).join(', ');
  const parts = [mail.text?.trim() || mail.html?.trim()];
  for (const { mimeType, content } of depth < MOST_FORWARDS ? mail.attachments : []) {
    if (mimeType !== 'message/rfc822' || typeof content === 'string') continue;
    const attached = await mailRow(Buffer.from(new Uint8Array(content)), name, depth + 1);
    parts.push('---------- Forwarded message ----------', attached.at(-1));
  }
  return [date, mail.from?.address, to, mail.subject, parts.filter(Boolean).join('\n\n')].map((cell) => cell ?? '');
}

/** A message a row, from one message or a mailbox. Of attachments, only forwarded messages are read. */
export async function readMail(bytes: Buffer, name: string): Promise<Table> {
  const messages = bytes
    .toString('latin1')
    .split(MAILBOX_SEPARATOR)
    .filter((message) => !isBlank(message));
  checkShape(name, messages.length, MAIL_COLUMNS.length + 1);
  const rows: string[][] = [];
  for (const message of messages) {
    const unescaped = Buffer.from(message.replace(/^>(>*From )/gm, '$1'), 'latin1');
    rows.push(await mailRow(unescaped, messages.length > 1 ? `Message ${rows.length + 1} of ${name}` : name));
  }
  return tableOf([...MAIL_COLUMNS, 'text'], rows, ['subject', 'text']);
}

function spoken(nodes: readonly TreeNode<TreeNodeObjectTagNameWithRt>[]): string {
  return nodes
    .map((node) => (node.type === 'object' ? spoken(node.children) : node.type === 'text' ? node.value : ''))
    .join('');
}

/** A cue a row, with who speaks where the file says. */
export async function readCaptions(text: string, name: string): Promise<Table> {
  if (!text.trimStart().startsWith('WEBVTT'))
    throw new UserError(
      'unreadable',
      `${name} does not start with WEBVTT, as captions do. If it is plain text, end its name in .txt.`,
    );
  const { WebVTTParser } = (await import('webvtt-parser')).default;
  const { decodeHTML } = await import('entities');
  // The parser knows few entities, so they pass through it escaped.
  const { cues } = new WebVTTParser({ '&amp;': '&' }).parse(text.trimStart().replaceAll('&', '&amp;'));
  const rows = cues.map(({ startTime, tree: { children } }) => {
    const [speaker = ''] = children.flatMap((node) => (node.type === 'object' && node.name === 'v' ? node.value : []));
    const start = new Date(1000 * startTime).toISOString().slice(11, 19);
    return [start, speaker, spoken(children)].map((cell) => decodeHTML(cell).replace(/\s+/g, ' ').trim());
  });
  const table = tableOf(['start', 'speaker', 'text'], rows);
  const unread = (text.match(/^.*-->/gm)?.length ?? 0) - cues.length;
  if (unread > 0) table.notes.push(`${unread} of its cues have times that cannot be read, and were left out.`);
  return table;
}
