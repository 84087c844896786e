// Reads what a call asks: one text, or a file with a question in each row.
import { UsageError } from '../../io/errors.ts';
import { foldName } from '../../io/tables/columns.ts';
import { cellsOf, type Table } from '../../io/tables/table.ts';
import type { Question } from '../../nlp/pronouns/pose.ts';
import type { RowsInput } from '../shared/schemas.ts';
import { Selection, selectRows } from '../shared/selection.ts';
import type { Settings } from '../shared/tool.ts';

/** A phrase longer than this is no candidate, and would only slow the search for it. */
const LONGEST_PHRASE = 200;

type Input = RowsInput & { text?: string; pronoun?: string; candidates?: string[] };

const columnNamed = (table: Table, name: string): number =>
  table.columns.findIndex((column) => foldName(column.name) === foldName(name));

const tidy = (phrase: string | undefined): string =>
  (phrase ?? '').replace(/\s+/g, ' ').trim().slice(0, LONGEST_PHRASE);

async function select(input: Input, settings: Settings, otherInputs: string[]): Promise<Selection> {
  if (input.text && (input.path || input.texts?.length)) {
    throw new UsageError('text was given along with path or texts. Give one of them, and name a column with column.');
  }
  if (!input.text && !input.path && !input.texts)
    throw new UsageError('There is nothing to read. Give a text, or a path.');
  if (input.text) return selectRows({ ...input, texts: [input.text] }, settings, { otherInputs });
  const { source } = await selectRows({ ...input, where: undefined }, settings, { needsText: false });
  const named = source.table.columns[columnNamed(source.table, 'text')]?.name;
  const column = input.column?.length || !named ? input.column : [named];
  return new Selection(source, { ...input, column }, settings, { otherInputs });
}

/** A row's own `pronoun`, `candidate_a` and `candidate_b` cells come before the arguments. */
export async function readQuestions(
  input: Input,
  settings: Settings,
  otherInputs: string[],
): Promise<{ selection: Selection; questions: Question[] }> {
  const selection = await select(input, settings, otherInputs);
  const [pronouns, firsts, seconds] = ['pronoun', 'candidate_a', 'candidate_b'].map((name) =>
    cellsOf(selection.table, columnNamed(selection.table, name)).map(tidy),
  );
  const listed = input.candidates?.length === 1 ? input.candidates[0].split(',') : (input.candidates ?? []);
  const given = listed.map(tidy).filter(Boolean);
  const questions = selection.texts().map((text, row) => {
    const own = [firsts[row], seconds[row]].filter(Boolean);
    return {
      text,
      pronoun: pronouns[row] || tidy(input.pronoun) || undefined,
      candidates: own.length > 0 ? own : given,
    };
  });
  return { selection, questions };
}
