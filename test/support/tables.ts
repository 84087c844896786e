import { csvFile } from './files.ts';
import { callTool } from './run.ts';
import { ticketsAbout } from './texts.ts';

export const read = (path, args = {}) => callTool('read_rows', { path, ...args });
export const cells = async (path, args?) =>
  (await read(path, args)).page.map(({ source_row, ...row }) => Object.values(row));
export const names = async (path) => Object.keys((await read(path)).page[0]).slice(1);
export const counts = async (path, args) => (await read(path, args)).groups.map(({ value, count }) => [value, count]);
export const textColumns = async (rows) => (await callTool('inspect_file', { path: csvFile(rows) })).text_columns;
export const lines = (...rows) => `${rows.join('\n')}\n`;
export const ANSWERS = ticketsAbout('delivery', 12).map((text) => text.replace(/[^\w.'?]+/g, ' '));
