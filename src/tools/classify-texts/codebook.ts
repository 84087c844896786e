// The labels that a call offers: a plain list, or a table with descriptions and examples.
import { listNames, UserError } from '../../io/errors.ts';
import type { Code } from '../../nlp/classify/names.ts';
import { columnNamed, listColumns } from '../../tables/columns.ts';
import { listItems } from '../../tables/lists.ts';
import { readSource } from '../../tables/read/source.ts';
import { cellsOf, type Table } from '../../tables/table.ts';
import type { ToolContext } from '../shared/tool.ts';
import { MOST_LABELS } from './definition.ts';

/** The first of each that a table has is used. */
const COLUMN_NAMES = {
  label: ['label', 'topic_label', 'labels', 'name', 'category', 'class', 'tag', 'topic', 'theme', 'code'],
  description: ['description', 'descriptions', 'definition', 'meaning'],
  examples: ['examples', 'example', 'typical_text'],
};
const CATCH_ALL =
  /^(?:others?|none|none of (?:these|the above)|misc(?:ellaneous)?|something else|anything else|no topic|unknown|uncategori[sz]ed)$/i;
const MOST_EXAMPLES = 50;

export interface Codebook {
  /** Sorted, so that their order cannot settle a tie. */
  codes: Code[];
  /** The label for a text that fits none of them, if one was offered. */
  catchAll?: string;
  /** The file that it was read from. */
  files: string[];
}

/** Entries with one label, in any case, are one code with all their examples. */
function toCodebook(entries: readonly Code[], files: string[] = []): Codebook {
  const byLabel = new Map<string, Code>();
  for (const { label, description = '', examples = [] } of entries.filter((entry) => entry.label)) {
    const known = byLabel.get(label.toLowerCase()) ?? { label };
    byLabel.set(label.toLowerCase(), {
      label: known.label,
      description: [...new Set([known.description, description])].filter(Boolean).join(' '),
      examples: [...(known.examples ?? []), ...examples].slice(0, MOST_EXAMPLES),
    });
  }
  const all = [...byLabel.values()].sort((a, b) => (a.label < b.label ? -1 : 1));
  const catchAll = all.find(({ label }) => CATCH_ALL.test(label))?.label;
  return { codes: all.filter(({ label }) => label !== catchAll), catchAll, files };
}

/** A lone "a, b, c" is taken as a list. */
export function codebookOfNames(given: readonly string[]): Codebook {
  const codebook = toCodebook(
    (given.length === 1 ? given[0].split(',') : given).map((label) => ({ label: label.trim() })),
  );
  if (codebook.codes.length < (codebook.catchAll ? 1 : 2))
    throw new UserError('invalid_argument', 'There is nothing to choose between. Give two or more different labels.', {
      argument: 'labels',
    });
  return codebook;
}

/** One example a line, or else parted by | or ;. */
function examplesIn(cell: string): string[] {
  const separator = ['\n', '|', ';'].find((mark) => cell.includes(mark)) ?? '\n';
  return (listItems(cell) ?? cell.split(separator)).map((example) => example.trim()).filter(Boolean);
}

function labelColumnOf(table: Table, path: string): number {
  const named = COLUMN_NAMES.label.map((name) => columnNamed(table, name)).find((column) => column >= 0);
  const own = [...table.columns.keys()].filter((column) => !table.columns[column].role);
  if (named !== undefined || own.length === 1) return named ?? own[0];
  throw new UserError(
    'unsuitable',
    `The codebook ${path} has no column named label, only ${listColumns(table, own, 6)}. Name its columns label, description and examples.`,
    { argument: 'codebook', value: path },
  );
}

export async function readCodebook(path: string, { access }: ToolContext): Promise<Codebook> {
  const { table, files } = await readSource(access, path, { likelySheet: 'codebook' });
  const labelColumn = labelColumnOf(table, path);
  const cellsIn = (names: readonly string[]): string[] => {
    const column = names.map((name) => columnNamed(table, name)).find((each) => each >= 0 && each !== labelColumn);
    return column === undefined ? [] : cellsOf(table, column);
  };
  const [descriptions, examples] = [cellsIn(COLUMN_NAMES.description), cellsIn(COLUMN_NAMES.examples)];
  const codebook = toCodebook(
    cellsOf(table, labelColumn).map((label, row) => ({
      label: label.replace(/\s+/g, ' ').trim(),
      description: descriptions[row]?.trim(),
      examples: examplesIn(examples[row] ?? ''),
    })),
    files,
  );
  const { length } = codebook.codes;
  if (length > 0 && length <= MOST_LABELS) return codebook;
  throw new UserError(
    length > 0 ? 'over_limit' : 'unsuitable',
    `The codebook ${path} has ${length} labels in ${listNames([table.columns[labelColumn].name])}. It needs from 1 to ${MOST_LABELS}.`,
    { argument: 'codebook', value: path },
  );
}
