import { UserError } from '../../io/errors.ts';
import { countOf } from '../../io/markdown.ts';
import { distinctTexts } from '../../nlp/ngrams/perplexity.ts';
import type { Tokens } from '../../nlp/ngrams/vocabulary.ts';
import { hasColumn } from '../../tables/columns.ts';
import { readSource } from '../../tables/read/source.ts';
import type { Corpus } from '../shared/corpus.ts';
import { readCorpus } from '../shared/corpus.ts';
import { clip } from '../shared/format.ts';
import { Selection, selectRows } from '../shared/selection.ts';
import type { ToolContext } from '../shared/tool.ts';
import type { Input } from './definition.ts';

const FEWEST_TEXTS = 5;

export interface Side {
  name: string;
  selection: Selection;
  corpus: Corpus;
  distinct: Tokens[];
}

/** The two selections, each with a name that tells it from the other. */
async function selectBoth(input: Input, context: ToolContext): Promise<{ name: string; selection: Selection }[]> {
  const first = await selectRows(input, context);
  const isSame = !input.other_path || input.other_path === input.path;
  const source = isSame
    ? { ...first.source, table: { ...first.source.table, notes: [] } }
    : await readSource(context.access, input.other_path ?? '', { date_order: input.date_order });
  // `column` serves for both when both have it.
  const sharedColumn = input.column?.every((name) => hasColumn(source.table, name)) ? input.column : undefined;
  const column = input.other_column?.length ? input.other_column : sharedColumn;
  const second = new Selection(source, { column, where: input.other_where, date_order: input.date_order }, context);

  const names = [input.where, input.other_where].map((where = [], side) =>
    clip([[first, second][side].source.stem, ...where].join(', '), 60),
  );
  return [first, second].map((selection, side) => ({
    selection,
    name: names[0] === names[1] ? `${names[side]} (${side + 1})` : names[side],
  }));
}

export async function readSides(input: Input, context: ToolContext): Promise<Side[]> {
  if (!input.other_path && !input.other_where?.length) {
    throw new UserError(
      'missing_argument',
      'There is no second source. Give other_path, or other_where to compare two parts of one file.',
      { argument: 'other_path' },
    );
  }
  return (await selectBoth(input, context)).map(({ name, selection }) => {
    const corpus = readCorpus(selection, input.unit);
    const distinct = distinctTexts(corpus.texts);
    if (distinct.length < FEWEST_TEXTS) {
      throw new UserError(
        'unsuitable',
        `${name} has only ${countOf(distinct.length, `distinct ${corpus.unit}`)}. Give ${FEWEST_TEXTS} or more, or set unit to sentence to split long ones.`,
        { argument: 'unit', choices: ['sentence'] },
      );
    }
    return { name, selection, corpus, distinct };
  });
}
