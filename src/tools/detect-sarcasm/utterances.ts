// Reads each row's text and what it replies to.

import { listNames, UserError } from '../../io/errors.ts';
import type { Utterance } from '../../nlp/sarcasm/detect.ts';
import { findColumn } from '../../tables/columns.ts';
import { cellsOf, type Table } from '../../tables/table.ts';
import { evidentTextColumns } from '../../tables/text-columns.ts';
import { cleanTexts } from '../../text/clean.ts';
import { filledRows, type Rows } from '../shared/rows.ts';
import { selectRows } from '../shared/selection.ts';
import type { ToolContext } from '../shared/tool.ts';
import type { Input } from './definition.ts';

/** Only mail, HTML and Markdown are cleaned: in a short post, asterisks and hashtags carry tone. */
const LOOKS_FORMATTED = /\n|<\/\w+>|<br\b|&#?\w+;/;

/** The evident text column, the context aside: a thread is usually longer than its reply, and would be taken. */
function evidentReplyColumns(table: Table, contextColumn: number): string[] {
  const others = <T>(items: readonly T[]): T[] => items.filter((_, column) => column !== contextColumn);
  const textColumns = table.textColumns?.includes(table.columns[contextColumn].name) ? undefined : table.textColumns;
  const rest = { ...table, columns: others(table.columns), rows: table.rows.map(others), textColumns };
  const { chosen, candidates } = evidentTextColumns(rest);
  if (chosen.length > 0 || table.rows.length === 0) return chosen.map((column) => rest.columns[column].name);
  const names = rest.columns
    .filter((_, column) => candidates.length === 0 || candidates.includes(column))
    .map(({ name }) => name);
  throw new UserError(
    'ambiguous',
    `It is not clear which column holds the replies. Set column to one of ${listNames(names)}.`,
    { argument: 'column', choices: names },
  );
}

/** A thread in a JSON file is often a list of messages. */
function asLines(cell: string): string {
  try {
    const messages: unknown = cell.startsWith('["') ? JSON.parse(cell) : undefined;
    return Array.isArray(messages) ? messages.join('\n') : cell;
  } catch {
    return cell;
  }
}

function cleanFormatted(cells: string[]): string[] {
  const cleaned = cleanTexts(cells, { keepCode: false });
  return cells.map((cell, row) => (LOOKS_FORMATTED.test(cell) ? cleaned[row] : cell));
}

export async function readUtterances(input: Input, context: ToolContext): Promise<Rows<Utterance>> {
  const { context_column: name } = input;
  const preferredColumns = (table: Table): string[] | undefined =>
    name ? evidentReplyColumns(table, findColumn(table, name)) : undefined;
  const selection = await selectRows(input, context, { preferredColumns });
  const threads = name ? cellsOf(selection.table, findColumn(selection.table, name)).map(asLines) : [];
  const texts = selection.texts(input.method === 'classic' ? undefined : cleanFormatted);
  return filledRows(selection).keep((_, row) => ({ text: texts[row], context: threads[row] ?? input.context }));
}
