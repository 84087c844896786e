// Which guesses at loose words are right, by references.txt. There, {words→column} and {words→column=a|b} mark what
// words stand for, and a line "## FILE" names the table that the next requests are about.
import { readFileSync } from 'node:fs';
import type { Guess } from '../../src/agent/request/guesses/guesses.ts';
import { columnOf, keyOf } from '../../src/agent/request/guesses/targets.ts';
import { ofKind, overlap, type Piece } from '../../src/agent/request/pieces.ts';
import { type Request, readRequest } from '../../src/agent/request/request.ts';
import { stateOf } from '../../src/agent/request/state.ts';
import { type Decision, plainOption } from '../../src/ml/choice-model.ts';
import type { Stage } from './rehearse.ts';

const MARK = /\{([^{}→]+)→([^{}]+)\}/g;

/** Each marked span, as the mention that it should be. */
function marksIn(line: string, { table }: Request): Piece[] {
  return [...line.matchAll(MARK)].flatMap(({ 1: text, 2: meant, index }): Piece[] => {
    const start = line.slice(0, index).replace(MARK, '$1').length;
    const span = { text, start, end: start + text.length };
    const column = table.columns.find(({ name }) => meant === name || meant.startsWith(`${name}=`));
    if (!column) throw new Error(`references.txt marks ${meant}, which its table does not have.`);
    if (meant === column.name) return [{ ...span, kind: 'column', column }];
    const values = meant.slice(column.name.length + 1).split('|');
    return [{ ...span, kind: 'filter', conditions: [{ column, operator: '=', values }] }];
  });
}

const isAt = (piece: Piece, mark: Piece): boolean => overlap(piece, mark) && keyOf(piece) === keyOf(mark);
const yesOrNo = ({ option }: Guess, isRight: boolean): Decision => ({
  options: [option, plainOption()],
  areRight: [isRight, !isRight],
});

function decisionsAbout({ guesses, found }: Request, marks: readonly Piece[]): Decision[] {
  const missed = marks.filter((mark) => !found.some((piece) => isAt(piece, mark)));
  // Of several guesses that would do for a mark, any one is enough.
  const enough = missed
    .map((mark) => guesses.filter(({ mention }) => isAt(mention, mark)))
    .filter((own) => own.length > 0);
  const wrong = guesses.filter((guess) => guess.how !== 'plain' && !marks.some((mark) => isAt(guess.mention, mark)));
  const undoings = guesses
    .filter(({ how }) => how === 'plain')
    .flatMap((guess) => {
      const column = columnOf(found.find((piece) => overlap(piece, guess.mention)) ?? guess.mention);
      const isMarked = marks.some((mark) => overlap(mark, guess.mention));
      // A column that is named beside its value is not marked, and does no harm. Nor is the "star" of "1 star".
      const isHarmless =
        marks.some((mark) => columnOf(mark) === column) ||
        (column?.kind === 'number' && ofKind(found, 'number').length > 0);
      return !isMarked && isHarmless ? [] : yesOrNo(guess, !isMarked);
    });
  return [
    ...enough.map((own) => ({
      options: [...own.map(({ option }) => option), plainOption()],
      areRight: [...own.map(() => true), false],
    })),
    ...wrong.map((guess) => yesOrNo(guess, false)),
    ...undoings,
  ];
}

export async function judgeGuesses(path: string, stage: Stage): Promise<Decision[]> {
  const decisions: Decision[] = [];
  let file = '';
  for (const line of readFileSync(path, 'utf8').split(/\r?\n/).filter(Boolean)) {
    if (line.startsWith('## ')) file = line.slice(3);
    if (line.startsWith('#')) continue;
    const request = await readRequest(line.replace(MARK, '$1'), { ...stage, state: stateOf([]) }, file);
    if (request.file === file) decisions.push(...decisionsAbout(request, marksIn(line, request)));
  }
  return decisions;
}
