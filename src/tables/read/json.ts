// Which part of a JSON file is its rows.
import { listNames, UserError } from '../../io/errors.ts';
import { countWords } from '../profile.ts';
import { SOURCE_ROW, type Table, withColumns, withRows } from '../table.ts';
import { parseJsonValues } from './json-values.ts';
import { type Fields, isRecord, recordsToTable } from './records.ts';

const PAGING_KEY =
  /next|page|paging|cursor|more$|^(?:total|count|offset|limit|start|max|after|end_of)|^(?:ok|meta|_?links)$/i;
const ID_KEY = /^(?:_?id|key|number|uuid)$|_id$/i;
const TEXT_KEY = /^(?:title|subject|summary|text|body|content|description|message|comment|review|question)$/i;
/** A record's own text is outweighed by a list that holds this many times its words. */
const BULK = 10;

/** What Slack itself posts in a channel. Messages that people and their apps wrote have other subtypes, or none. */
const SLACK_NOTICE =
  /^(?:(?:channel|group)_\w+|(?:un)?pinned_item|bot_(?:add|remove|enable|disable)|reminder_add|tombstone|huddle_thread)$/;

type List = [name: string, items: unknown[]];

function listsIn(record: Fields, prefix = ''): List[] {
  return Object.entries(record).flatMap(([key, value]): List[] => {
    if (Array.isArray(value)) return [[prefix + key, value]];
    return isRecord(value) ? listsIn(value, `${prefix}${key}.`) : [];
  });
}

/** The lists that could be rows: those of objects, else those with anything in them. */
function rowLists(record: Fields): List[] {
  const lists = listsIn(record);
  const pools = [lists.filter(([, items]) => items.some(isRecord)), lists.filter(([, items]) => items.length > 0)];
  return pools.find((pool) => pool.length > 0) ?? lists;
}

function wordsIn(value: unknown): number {
  if (typeof value === 'string') return countWords(value);
  const inner = typeof value === 'object' && value ? Object.values(value).slice(0, 1000) : [];
  return inner.reduce((sum: number, each) => sum + wordsIn(each), 0);
}

const ownText = (record: Fields): unknown[] =>
  Object.entries(record).flatMap(([key, value]) => (TEXT_KEY.test(key) && typeof value === 'string' ? value : []));

const hasId = (record: Fields): boolean => Object.keys(record).some((key) => ID_KEY.test(key));

/** One of many replies from an API: it has a list, and nothing of its own but where the next page is. */
function isPage(value: unknown): value is Fields {
  if (!isRecord(value) || ownText(value).length > 0) return false;
  const keys = Object.keys(value);
  const records = listsIn(value).flatMap(([, items]) => items.slice(0, 1).filter(isRecord));
  const [only] = keys.length === 1 ? Object.values(value) : [];
  if (only) return isRecord(only) ? isPage(only) : records.some(hasId);
  return (
    records.length > 0 &&
    keys.some((key) => PAGING_KEY.test(key)) &&
    !keys.some((key) => /^(?:_?id|key|number)$/i.test(key))
  );
}

/** A lone object is a wrapper around its rows, unless it is itself a record that happens to hold a list. */
function isWrapper(document: Fields): boolean {
  const listed = wordsIn(rowLists(document).map(([, items]) => items));
  const text = ownText(document);
  if (text.length > 0) return listed > BULK * wordsIn(text);
  const lists = listsIn(document);
  const holdsRecords = lists.some(([, items]) => items.length === 0 || items.some(isRecord));
  return lists.length > 0 && (holdsRecords || listed * 2 >= wordsIn(document));
}

function rowsOfPages(pages: readonly unknown[], name: string, wanted?: string): { records: unknown[]; list: string } {
  const first = pages[0] as Fields;
  const chosen = wanted
    ? listsIn(first).filter(([key]) => key.toLowerCase() === wanted.toLowerCase())
    : rowLists(first);
  if (chosen.length !== 1) {
    const choices = rowLists(first).map(([key]) => key);
    throw new UserError('ambiguous', `${name} holds the lists ${listNames(choices)}. Set sheet to one of them.`, {
      argument: 'sheet',
      choices,
    });
  }
  const [[list]] = chosen;
  const records = pages.flatMap((page, index) => {
    const items = isRecord(page) ? listsIn(page).find(([key]) => key === list)?.[1] : undefined;
    if (items) return items;
    throw new UserError(
      'unreadable',
      `Page ${index + 1} of ${name} has no "${list}", as the first has. Fetch that page again, or remove it.`,
    );
  });
  return { records, list };
}

function withoutSlackNotices(table: Table): Table {
  const [subtype, timestamp] = ['subtype', 'ts'].map((name) =>
    table.columns.findIndex((column) => column.name === name),
  );
  if (subtype < 0 || timestamp < 0) return table;
  const kept = [...table.rows.keys()].filter((row) => !SLACK_NOTICE.test(table.rows[row][subtype] ?? ''));
  if (kept.length === table.rows.length) return table;
  table.notes.push("Left out Slack's own notices, such as who joined a channel.");
  return withColumns(withRows(table, kept), [{ role: SOURCE_ROW, values: kept.map((row) => row + 1) }]);
}

/** JSON and JSON Lines, told apart by content, since exports name either as the other. */
export async function readJson(text: string, name: string, isNamedLines: boolean, list?: string): Promise<Table> {
  const values = await parseJsonValues(text, name);
  const [first] = values;
  const isLone = values.length === 1 && isRecord(first) && !isNamedLines;
  const listed = values.every(Array.isArray) && (values.length === 1 || values.some((items) => items.some(isRecord)));
  const inner = listed ? values.flat() : values;
  // Pages that are bare lists may have been gathered in one more.
  const items = inner.every((item) => Array.isArray(item) && item.every(isRecord)) ? inner.flat() : inner;

  const hasList = list !== undefined && isRecord(items[0]) && listsIn(items[0]).length > 0;
  if (hasList || (isLone ? isWrapper(first) : isPage(items[0]))) {
    const pages = rowsOfPages(items, name, list);
    const table = recordsToTable(pages.records, name);
    if (items.length > 1) table.notes.push(`Read "${pages.list}" from ${items.length} pages.`);
    else if (ownText(items[0] as Fields).length > 0) table.notes.push(`Read the list "${pages.list}" as the rows.`);
    return withoutSlackNotices(table);
  }
  if (isLone && Object.keys(first).length > 1 && Object.values(first).every(isRecord)) {
    throw new UserError(
      'unreadable',
      `${name} holds no list of rows. Export it as a list of objects (in pandas, orient="records").`,
    );
  }
  return withoutSlackNotices(recordsToTable(items, name));
}
