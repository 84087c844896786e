// Reads each row's text and what it replies to.
import { listNames, UserError } from '../../io/errors.ts';
import { findColumn } from '../../io/tables/columns.ts';
import { cellsOf, type Table } from '../../io/tables/table.ts';
import { evidentTextColumns } from '../../io/tables/text-columns.ts';
import type { Utterance } from '../../nlp/sarcasm/detect.ts';
import { cleanTexts } from '../../text/clean.ts';
import type { RowsInput } from '../shared/schemas.ts';
import { Selection, selectRows } from '../shared/selection.ts';
import type { Settings } from '../shared/tool.ts';

type Input = RowsInput & { context?: string; context_column?: string };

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
  throw new UserError(`It is not clear which column holds the replies. Set column to one of ${listNames(names)}.`);
}

async function select(input: Input, settings: Settings): Promise<Selection> {
  if (!input.context_column || input.column?.length) return selectRows(input, settings);
  const { source } = await selectRows({ ...input, where: undefined }, settings, { needsText: false });
  const column = evidentReplyColumns(source.table, findColumn(source.table, input.context_column));
  return new Selection(source, { ...input, column }, settings, {});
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

export async function readUtterances(
  input: Input,
  settings: Settings,
  isClassic: boolean,
): Promise<{ selection: Selection; utterances: Utterance[] }> {
  const selection = await select(input, settings);
  const { table } = selection;
  const contexts = input.context_column ? cellsOf(table, findColumn(table, input.context_column)).map(asLines) : [];
  const texts = selection.texts(isClassic ? undefined : cleanFormatted);
  return { selection, utterances: texts.map((text, row) => ({ text, context: contexts[row] ?? input.context })) };
}
