// Reads what a call asks: one text, or a file with a question in each row.

import { UserError } from '../../io/errors.ts';
import type { Question } from '../../nlp/pronouns/pose.ts';
import { columnNamed, namesOf } from '../../tables/columns.ts';
import { cellsOf, type Table } from '../../tables/table.ts';
import { filledRows, type Rows } from '../shared/rows.ts';
import { type Selection, selectRows } from '../shared/selection.ts';
import type { ToolContext } from '../shared/tool.ts';
import type { Input } from './definition.ts';

/** A phrase longer than this is no candidate, and would only slow the search for it. */
const LONGEST_PHRASE = 200;

const tidy = (phrase: string | undefined): string =>
  (phrase ?? '').replace(/\s+/g, ' ').trim().slice(0, LONGEST_PHRASE);

function select(input: Input, context: ToolContext, otherInputs: string[]): Promise<Selection> {
  if (input.text && (input.path || input.texts?.length)) {
    throw new UserError(
      'conflicting_arguments',
      'text was given along with path or texts. Give one of them, and name a column with column.',
    );
  }
  if (!input.text && !input.path && !input.texts)
    throw new UserError('missing_argument', 'There is nothing to read. Give a text, or a path.', { argument: 'path' });
  const preferredColumns = (table: Table): string[] | undefined =>
    columnNamed(table, 'text') < 0 ? undefined : namesOf(table, [columnNamed(table, 'text')]);
  return selectRows(input.text ? { ...input, texts: [input.text] } : input, context, { preferredColumns, otherInputs });
}

/** A row's own `pronoun`, `candidate_a` and `candidate_b` cells come before the arguments. */
export async function readQuestions(
  input: Input,
  context: ToolContext,
  otherInputs: string[],
): Promise<Rows<Question>> {
  const selection = await select(input, context, otherInputs);
  const [pronouns, firsts, seconds] = ['pronoun', 'candidate_a', 'candidate_b'].map((name) =>
    cellsOf(selection.table, columnNamed(selection.table, name)).map(tidy),
  );
  const listed = input.candidates?.length === 1 ? input.candidates[0].split(',') : (input.candidates ?? []);
  const given = listed.map(tidy).filter(Boolean);
  return filledRows(selection).keep((text, row) => {
    const own = [firsts[row], seconds[row]].filter(Boolean);
    return {
      text,
      pronoun: pronouns[row] || tidy(input.pronoun) || undefined,
      candidates: own.length > 0 ? own : given,
    };
  });
}
