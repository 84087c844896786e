import { parse } from 'lossless-json';
import { describeError, listNames, UserError } from '../../errors.ts';
import { checkShape } from '../limits.ts';
import type { Table } from '../table.ts';
import { type Fields, isRecord, recordsToTable } from './records.ts';

/** Python writes a missing number as NaN, which JSON does not have. */
const withoutNan = (text: string): string =>
  /NaN|Infinity/.test(text)
    ? text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|NaN|-?Infinity/g, (token) => (token[0] === '"' ? token : 'null'))
    : text;

/** Numbers keep their digits: JSON.parse would round a 19-digit id. */
const parseExactly = (text: string): unknown =>
  parse(withoutNan(text), null, { onDuplicateKey: ({ newValue }) => newValue });

function isJson(text: string): boolean {
  try {
    JSON.parse(withoutNan(text));
    return true;
  } catch {
    return false;
  }
}

function readLines(lines: readonly string[], name: string): Table {
  checkShape(name, lines.length - 1, 1);
  const records = lines.flatMap((line, index) => {
    try {
      return line.trim() ? [parseExactly(line.trim())] : [];
    } catch (error) {
      throw new UserError(
        `Line ${index + 1} of ${name} is not valid JSON (${describeError(error)}). Mend or remove it.`,
      );
    }
  });
  return records.length === 1 ? readDocument(records[0], name, true) : recordsToTable(records, name);
}

function listsIn(record: Fields, prefix = ''): [name: string, items: unknown[]][] {
  return Object.entries(record).flatMap(([key, value]): [string, unknown[]][] => {
    if (Array.isArray(value)) return [[prefix + key, value]];
    return isRecord(value) ? listsIn(value, `${prefix}${key}.`) : [];
  });
}

function readDocument(document: unknown, name: string, isLine: boolean, wanted?: string): Table {
  if (Array.isArray(document)) return recordsToTable(document, name);
  if (isLine || !isRecord(document)) return recordsToTable([document], name);

  const lists = listsIn(document);
  const ofRecords = lists.filter(([, items]) => items.some(isRecord));
  const choices = ofRecords.length > 0 ? ofRecords : lists;
  const chosen = wanted ? choices.filter(([key]) => key.toLowerCase() === wanted.toLowerCase()) : choices;
  if (chosen.length === 1) return recordsToTable(chosen[0][1], name);
  if (choices.length > 0) {
    throw new UserError(`${name} holds the lists ${listNames(choices.map(([key]) => key))}. Set sheet to one of them.`);
  }
  const values = Object.values(document);
  if (values.length > 1 && values.every(isRecord)) {
    throw new UserError(`${name} holds no list of rows. Export it as a list of objects (in pandas, orient="records").`);
  }
  return recordsToTable([document], name);
}

/** JSON and JSON Lines, told apart by content, since exports name either as the other. */
export function readJson(text: string, name: string, isNamedLines: boolean, list?: string): Table {
  const lines = text.trimEnd().split(/\r\n|\r|\n/);
  const filled = lines.filter((line) => line.trim());
  if (filled.length === 0) return recordsToTable([], name);
  if (filled.length > 1 ? isJson(filled[0]) || (isNamedLines && !isJson(text)) : isNamedLines)
    return readLines(lines, name);
  let document: unknown;
  try {
    document = parseExactly(text);
  } catch (error) {
    const position = Number(describeError(error).match(/position (\d+)/)?.[1] ?? 0);
    const line = text.slice(0, position).split('\n').length;
    throw new UserError(
      `${name} is not valid JSON at line ${line} (${describeError(error)}). Mend it, or export it again.`,
    );
  }
  return readDocument(document, name, false, list);
}
