import { csvFile } from './files.ts';
import { callTool } from './run.ts';
import { ticketsAbout } from './texts.ts';

export const read = (path, args = {}) => callTool('read_rows', { path, ...args });
/** A page leads with the text, so these put its columns back in the file's order. */
async function pageInFileOrder(path, args = {}) {
  const { sheet, encoding } = args;
  const order = (await callTool('inspect_file', { path, sheet, encoding })).columns.map(({ name }) => name);
  const placeOf = ([name]) => (order.includes(name) ? order.indexOf(name) : order.length);
  return (await read(path, args)).page.map(({ source_row, ...row }) =>
    Object.entries(row).sort((a, b) => placeOf(a) - placeOf(b)),
  );
}
export const cells = async (path, args?) =>
  (await pageInFileOrder(path, args)).map((row) => row.map(([, cell]) => cell));
export const names = async (path) => (await pageInFileOrder(path))[0].map(([name]) => name);
export const counts = async (path, args) => (await read(path, args)).groups.map(({ value, count }) => [value, count]);
export const textColumns = async (rows) => (await callTool('inspect_file', { path: csvFile(rows) })).text_columns;
export const lines = (...rows) => `${rows.join('\n')}\n`;
export const ANSWERS = ticketsAbout('delivery', 12).map((text) => text.replace(/[^\w.'?]+/g, ' '));
