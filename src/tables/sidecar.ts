// The small file beside each table that glossa writes, which lets the next tool carry on from it.
import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import { errorCode, UserError } from '../io/errors.ts';
import { SIDECAR_SUFFIX } from './formats.ts';
import { unescapeFormula } from './formulas.ts';
import { type Cell, type Column, SOURCE_FILE, SOURCE_ROW, type Table, TOPICS_OWNER } from './table.ts';

const VERSION = 1;
const TOPIC_COLUMN = /^(?:(?:topic|theme)(?:_label)?|topic_score|all_topics|all_topic_labels|all_themes)$/;

const conventionsSchema = z
  .object({
    order: z.enum(['dmy', 'mdy']),
    isOrderStated: z.boolean(),
    isMixed: z.boolean(),
    mark: z.enum(['.', ',']),
    isMarkStated: z.boolean(),
    isMarkGuessed: z.boolean(),
    usualMark: z.enum(['.', ',']),
    isFraction: z.boolean(),
  })
  .partial();

const descriptions = z.record(z.string(), z.string());
const labelRecordSchema = z.object({
  made: z.array(z.string()),
  topic_descriptions: descriptions,
  theme_descriptions: descriptions,
});

const sidecarSchema = z.object({
  version: z.literal(VERSION),
  columns: z.array(
    z.object({
      name: z.string(),
      literal: z.boolean().optional(),
      role: z.string().optional(),
      tool: z.string().optional(),
      list: z.string().optional(),
      option: z.string().optional(),
      wording: z.string().optional(),
      conventions: z.record(z.string(), conventionsSchema).optional(),
      labels: labelRecordSchema.optional(),
    }),
  ),
  text_columns: z.array(z.string()).optional(),
  picked: z.object({ filters: z.array(z.string()), from: z.int(), searched: z.string().optional() }).optional(),
  formulas_escaped: z.boolean(),
});

export type Sidecar = z.infer<typeof sidecarSchema>;

export function serializeSidecar({ columns, textColumns, picked }: Table, formulasEscaped: boolean): string {
  const sidecar: Sidecar = {
    version: VERSION,
    columns: columns.map(({ shown: _, ...column }) => column),
    text_columns: textColumns,
    picked,
    formulas_escaped: formulasEscaped,
  };
  return `${JSON.stringify(sidecar, null, 2)}\n`;
}

export async function readSidecar(tablePath: string): Promise<Sidecar | undefined> {
  const path = tablePath + SIDECAR_SUFFIX;
  let content: unknown;
  try {
    content = JSON.parse(await readFile(path, 'utf8'));
  } catch (error) {
    if (errorCode(error) === 'ENOENT' || errorCode(error) === 'ENAMETOOLONG') return undefined;
  }
  const parsed = sidecarSchema.safeParse(content);
  if (parsed.success) return parsed.data;
  const isNewer = z.object({ version: z.number().gt(VERSION) }).safeParse(content).success;
  throw new UserError(
    'unreadable',
    isNewer
      ? `${path} was written by a newer glossa. Upgrade glossa to read it.`
      : `${path} is damaged. Delete it to read the table as an ordinary file.`,
  );
}

/** False once the table has been replaced by another of the same name. People may add, edit and drop columns. */
export function describesHeader(sidecar: Sidecar | undefined, header: readonly Cell[]): sidecar is Sidecar {
  if (!sidecar) return false;
  const names = header.map((name) => unescapeFormula(name ?? ''));
  const own = sidecar.columns.filter(({ role }) => role);
  const isThere = ({ name }: { name: string }): boolean => names.includes(name);
  return own.length > 0 ? own.some(isThere) : sidecar.columns.every(isThere);
}

/** A table of topics that was edited in a spreadsheet and saved under a new name has no sidecar, but is unmistakable. */
function recogniseTopics(table: Table): Table {
  const names = table.columns.map(({ name }) => name);
  if (!['topic', 'topic_label', 'topic_score'].every((name) => names.includes(name))) return table;
  const withRole = (column: Column): Column => {
    if (column.name === SOURCE_ROW || column.name === SOURCE_FILE) return { ...column, role: column.name };
    return TOPIC_COLUMN.test(column.name) ? { ...column, role: column.name, tool: TOPICS_OWNER } : column;
  };
  const rows = table.rows.map((row) => row.map((cell) => cell && unescapeFormula(cell)));
  return { ...table, columns: table.columns.map(withRole), rows };
}

export function applySidecar(table: Table, sidecar: Sidecar | undefined): Table {
  if (!sidecar) return recogniseTopics(table);
  // JSON Lines with no rows has no header either.
  if (table.columns.length === 0) return { ...table, columns: sidecar.columns, textColumns: sidecar.text_columns };
  const header = table.columns.map(({ name }) => name);
  if (!describesHeader(sidecar, header)) return table;
  const restore = (cell: string): string => (sidecar.formulas_escaped ? unescapeFormula(cell) : cell);
  const names = header.map(restore);
  return {
    columns: names.map((name, index) => ({
      ...table.columns[index],
      ...sidecar.columns.find((column) => column.name === name),
      name,
    })),
    rows: table.rows.map((row) => row.map((cell) => cell && restore(cell))),
    textColumns: sidecar.text_columns?.every((name) => names.includes(name)) ? sidecar.text_columns : undefined,
    picked: sidecar.picked,
    notes: table.notes,
  };
}
