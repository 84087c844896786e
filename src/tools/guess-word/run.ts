import { UserError } from '../../io/errors.ts';
import { round } from '../../ml/round.ts';
import { isBlank } from '../../tables/table.ts';
import { clip, excerpt } from '../shared/format.ts';
import { keepEnglish } from '../shared/languages.ts';
import { Rows, setAside } from '../shared/rows.ts';
import { selectRows } from '../shared/selection.ts';
import type { ToolContext } from '../shared/tool.ts';
import type { Input, Result } from './definition.ts';
import { type Guess, guessWords } from './guess.ts';
import { render } from './render.ts';

export { render };

const ROWS_SHOWN = 10;
const LONGEST_DEFINITION = 1000;

/** `definitions` all describe one thing. With none, each row is a thing, and each of its text columns defines it. */
async function readThings({ definitions = [], ...input }: Input, context: ToolContext): Promise<Rows<string[]>> {
  const isOneThing = definitions.length > 0;
  if (isOneThing && (input.path || input.texts?.length))
    throw new UserError('conflicting_arguments', 'Both definitions and rows were given. Give one of them.');
  if (!isOneThing && !input.path && !input.texts)
    throw new UserError('missing_argument', 'There is nothing to guess from. Give definitions, or a path.', {
      argument: 'path',
    });
  const selection = await selectRows(isOneThing ? { texts: [definitions.join('\n')], out: input.out } : input, context);
  const { table, textColumns } = selection;
  const all = isOneThing ? [definitions] : table.rows.map((cells) => textColumns.map((column) => cells[column] ?? ''));
  if (all.some((cells) => cells.some((cell) => cell.length > LONGEST_DEFINITION)))
    selection.note(`Only the first ${LONGEST_DEFINITION} characters of a definition are read.`);
  const rows = Rows.of(selection, all).keep((cells) => {
    const worded = cells.filter((cell) => /\p{L}/u.test(cell)).map((cell) => excerpt(cell, LONGEST_DEFINITION));
    return worded.length > 0 ? worded : setAside(cells.every(isBlank) ? 'blank' : 'without_words');
  });
  if (isOneThing && rows.items.length === 0)
    throw new UserError('invalid_argument', 'The definitions have no words. Describe the thing in a phrase.', {
      argument: 'definitions',
    });
  return keepEnglish(context.tool, rows, (thing) => thing.toSorted().join(' '));
}

export async function run(input: Input, context: ToolContext): Promise<Result> {
  const things = await readThings(input, context);
  const { rankings, ...prompted } = await guessWords(things.items, input, things.selection, context);
  const rows = things.keep((_thing, _row, index) =>
    rankings[index].length > 0 ? rankings[index] : setAside('with_no_match'),
  );
  const runnersUp = (ranking: Guess[]): string[] => ranking.slice(1).map(({ word }) => word);
  const summary = await rows.annotate({
    word: rows.items.map(([best]) => best.word),
    word_score: rows.items.map(([best]) => best.score && round(best.score, 3)),
    word_gloss: rows.items.map(([best]) => best.gloss),
    runners_up: rows.items.map((ranking) => runnersUp(ranking).join('; ')),
  });
  const shared = { guessed: rows.items.length, ...prompted, ...summary };
  if (rows.selection.count === 1 && rows.items.length === 1) {
    const [best, ...others] = rows.items[0].map(({ word, score, gloss }) => ({
      word,
      score: score && round(score, 3),
      gloss: gloss && clip(gloss, 140),
    }));
    return { ...best, runners_up: others, ...shared };
  }
  const firstRows = rows.items.slice(0, ROWS_SHOWN).map((ranking, index) => ({
    ...rows.quote(index, 100),
    word: ranking[0].word,
    runners_up: runnersUp(ranking).slice(0, 3),
  }));
  return { first_rows: firstRows, ...shared };
}
