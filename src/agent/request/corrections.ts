// A bare number or date that puts the last request right.
import { NEAR } from './conditions/bare-numbers.ts';
import { partsOf } from './conditions/condition.ts';
import type { Draft } from './draft.ts';
import { byRole } from './known-table.ts';
import { type Condition, isContent, isMark, type Operator, type Piece, phrase, says, textOf } from './pieces.ts';
import { amountIn } from './units.ts';
import { ROW_NOUN } from './vocabulary.ts';

/** What follows a number that counts things, and so is no bound. */
const COUNTED = phrase(`^(?:${ROW_NOUN}|more|<category-column>|examples|of)`);
const CORRECTS = phrase(
  'meant?|wanted|wrong|correction|sorry|oops|should (?:be|have)|make (?:it|that)|<negation> <number>',
);
const OPENS_A_CORRECTION = phrase('no|sorry|oops|i|meant?');
const ENDS = {
  '>': phrase('start\\w*|begin\\w*'),
  '<': phrase(
    'end\\w*|finish\\w*|cut (?:- )?off|cutoff|[,:] to$|(?:extend|stretch)(?: \\S+){0,3} (?:to|through|until)$',
  ),
};

/** The bounds in force on columns of a kind. */
function boundsOn(kind: 'number' | 'date', { context, request }: Draft): Condition[] {
  return context.state.filters.map(partsOf).flatMap(({ column: name, operator, values }) => {
    const column = request.table.columns.find((each) => each.name === name && each.kind === kind);
    return column && /[<>]/.test(operator) ? ({ column, operator, values } as Condition) : [];
  });
}

/** "Sorry, 60" after "more than 90 days" moves the nearest bound. */
export function takeNewBound(draft: Draft): void {
  if (draft.asked !== 'again') return;
  const bounds = boundsOn('number', draft);
  const isPoint = ({ conditions: [{ column, operator, values }] }: Piece<'filter'>): boolean =>
    operator === '=' &&
    values.length === 1 &&
    column.values.length === 0 &&
    bounds.some((bound) => bound.column === column);
  const [piece, ...others] = [...draft.unused('number'), ...draft.unused('filter').filter(isPoint)];
  if (!piece || others.length > 0 || draft.hasAfter(piece, COUNTED)) return;
  const amountFor = ({ column }: Condition): number =>
    piece.kind === 'number' ? amountIn(column, piece.value, piece.unit) : Number(piece.conditions[0].values[0]);
  const distanceOf = (bound: Condition): number => Math.abs(amountFor(bound) - Number(bound.values[0]));
  const [moved] = bounds
    .filter(({ column }) => piece.kind === 'number' || column === piece.conditions[0].column)
    .sort((a, b) => distanceOf(a) - distanceOf(b));
  if (!moved || amountFor(moved) > NEAR * (moved.column.range?.[1] ?? 0) || !draft.decides('moves a bound', true))
    return;
  // "Include 4" after "under 4" keeps the number.
  const operator = distanceOf(moved) === 0 ? (`${moved.operator[0]}=` as Operator) : moved.operator;
  const kept = bounds.filter((bound) => bound.column === moved.column && bound !== moved);
  draft.conditions.push(...kept, { ...moved, operator, values: [String(amountFor(moved))] });
  draft.use(piece);
  draft.dropSlotsOn(piece);
}

/** "Sorry, May" after "from April on" moves the bound. Of two, "the end should be 20 April" says which. */
export function takeNewDate(draft: Draft): void {
  const bounds = boundsOn('date', draft);
  const [piece, ...others] = draft.unused('filter').filter(({ conditions }) => conditions[0].column.kind === 'date');
  if (bounds.length === 0 || !piece || others.length > 0 || piece.conditions[0].operator !== '=') return;
  const before = draft.request.pieces.filter(({ start }) => start < piece.start);
  const named = bounds.filter(({ operator }) => says(before, ENDS[operator[0] as keyof typeof ENDS]));
  const [moved, ...rivals] = named.length > 0 ? named : bounds;
  const isMeant = named.length > 0 || (draft.asked === 'again' && draft.says(CORRECTS));
  if (rivals.length > 0 || !isMeant || (named.length === 0 && !draft.decides('moves a date', true))) return;
  const { values } = piece.conditions[0];
  draft.conditions.push(...bounds.map((bound) => (bound === moved ? { ...moved, values } : bound)));
  draft.lifted.add(moved.column.name);
  draft.use(piece);
}

/** "Oops, I wanted 3", after the rows of topic 2, is another topic. */
export function takeOtherTopic(draft: Draft): void {
  const shown = draft.context.state.filters.map(partsOf).find(({ column }) => column === 'topic');
  const column = byRole(draft.request.table, 'topic');
  const numbers = draft.unused('number').filter((piece) => !draft.hasAfter(piece, COUNTED));
  const isShown = ({ value }: Piece<'number'>): boolean => shown?.values.includes(String(value)) ?? false;
  const [piece, ...others] = numbers.filter((number) => !isShown(number));
  if (draft.asked !== 'again' || shown?.operator !== '=' || !column || !piece || others.length > 0) return;
  if (!draft.decides('means another topic', draft.says(CORRECTS))) return;
  draft.conditions.push({ column, operator: '=', values: [String(piece.value)] });
  draft.use(...numbers, ...draft.unused('negation'));
  draft.dropSlotsOn(...numbers);
}

/** "I meant ads, not battery" puts one subject in the place of the last search's. */
export function takeOtherSubject(draft: Draft): void {
  const { query, all } = draft.earlier?.args ?? {};
  const [denial] = draft.unused('negation');
  if (!denial || typeof query !== 'string') return;
  const words = draft.request.pieces.filter((piece) => !isMark(piece) && !says([piece], OPENS_A_CORRECTION));
  const [meant, denied] = [words.slice(0, words.indexOf(denial)), words.slice(words.indexOf(denial) + 1)];
  if (meant.length === 0 || !meant.every(isContent) || textOf(denied) !== query.toLowerCase()) return;
  draft.dropSlotsOn(...words);
  draft.slots.push({ name: 'query', pieces: meant });
  draft.use(denial, ...denied);
  draft.args.all = all;
}
