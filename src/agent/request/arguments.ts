import { FUNCTION_WORDS } from '../../text/stop-words.ts';
import type { ArgumentSchema } from '../../tools/shared/arguments.ts';
import type { Arguments } from '../messages.ts';
import type { ToolFacts } from '../toolbox.ts';
import { GROUPED_BY } from './cues.ts';
import type { Draft } from './draft.ts';
import { ofKind, type Piece, phrase, type Slot, textOf } from './pieces.ts';
import { textsIn } from './state.ts';
import { COLUMN_NOUN } from './vocabulary.ts';

export const SECOND_FILES = ['against', 'like', 'codebook', 'other_path'];
export const isFileArgument = (name: string): boolean =>
  ['path', 'out', 'map', 'vectors', ...SECOND_FILES].includes(name);
export const isColumnArgument = (name: string): boolean =>
  /^(?:group_by|mean|by|of|share_of|sort|(?:\w+_)?column(?:_[ab])?)$/.test(name);

const BY = phrase('(?:by|per|each|every|across|against|vs|x|between)(?: the| our| their)?$');
const AN_ENCODING = /^(?=.{1,24}$).*(?:\d|gbk|jis|euc|big|ansi|mac|latin|utf)/;
const NAMES_THE_CONTEXT = phrase('context(?: is| of| :)?$');

export function toValue(text: string, { type }: ArgumentSchema): unknown {
  if (type === 'integer' || type === 'number') return Number.isFinite(Number(text)) ? Number(text) : undefined;
  return type === 'boolean' ? text !== 'false' : text;
}

export function setArgument(draft: Draft, name: string, value: unknown): void {
  const isList = draft.tool.schema.properties[name].type === 'array';
  draft.args[name] = isList
    ? [...new Set([...textsIn(draft.args[name]), ...textsIn(value)])]
    : (draft.args[name] ?? value);
}

/** A column that the table lacks is passed on as typed, so that the tool lists those that it has. */
function columnIn(draft: Draft, { pieces }: Slot): string | undefined {
  const [mention] = ofKind(pieces, 'column');
  if (mention) return mention.column.name;
  const isName = pieces.every(
    ({ kind, text }) => kind === 'quote' || (kind === 'word' && /\p{L}/u.test(text) && !FUNCTION_WORDS.has(text)),
  );
  const isSaidToBe =
    draft.hasBefore(pieces[0], BY) ||
    draft.hasAfter(pieces[pieces.length - 1], phrase(`^${COLUMN_NOUN}`)) ||
    draft.hasBefore(pieces[0], phrase('column(?: called| named)?$'));
  const isUnchecked = draft.request.table.columns.every(({ role }) => role);
  return isName && (isUnchecked || (isSaidToBe && !draft.context.learnt.isEveryday(textOf(pieces))))
    ? draft.asTyped(pieces)
    : undefined;
}

/** Undefined where the slot's pieces are not of the argument's kind, which leaves them to the other rules. */
function valueOfSlot(draft: Draft, slot: Slot): unknown {
  const property = draft.tool.schema.properties[slot.name];
  const { name, value, pieces } = slot;
  // The examples' columns, such as `age`, are not every file's.
  const isMissing =
    name !== 'sort' && isColumnArgument(name) && !draft.request.table.columns.some((column) => column.name === value);
  if (value !== undefined) return isMissing ? undefined : toValue(value, property);
  if (isFileArgument(name) || pieces.some(({ kind }) => kind === 'setting')) return undefined;
  if (property.type === 'integer' || property.type === 'number') {
    const number = ofKind(pieces, 'number')[0]?.value;
    return property.type === 'integer' && !Number.isInteger(number) ? undefined : number;
  }
  if (name === 'encoding' && !AN_ENCODING.test(textOf(pieces))) return undefined;
  if (name === 'context_column' && !draft.says(phrase('context|repl\\w+|parent|respon\\w+ to'))) return undefined;
  if (isColumnArgument(name)) {
    const isOtherKind =
      name === 'column' &&
      ofKind(pieces, 'column').some(
        (piece) =>
          piece.column.kind !== 'text' && (piece.column.kind !== 'category' || draft.hasBefore(piece, GROUPED_BY)),
      );
    return isOtherKind ? undefined : columnIn(draft, slot);
  }
  if (
    pieces.some(({ kind }) => kind === 'path') ||
    (pieces.every((piece) => FUNCTION_WORDS.has(piece.text)) && name !== 'pronoun')
  )
    return undefined;
  const text = draft.asTyped(pieces);
  return property.enum && !property.enum.includes(text) ? undefined : text || undefined;
}

/** Words that stand for a fixed value may have a condition or a group among them, which must still be accounted for. */
function standsApart(piece: Piece, { name }: Slot): boolean {
  if (piece.kind === 'filter') return !piece.conditions[0].column.role;
  return piece.kind === 'column' && piece.column.kind === 'category' && !piece.column.role && !isColumnArgument(name);
}

/** A quote that follows the word "context" is that, whatever the tagger made of it. */
function fillContext(draft: Draft): void {
  if (!draft.accepts('context') || draft.args.context) return;
  const [quote] = draft.take('quote', (piece) => draft.hasBefore(piece, NAMES_THE_CONTEXT));
  if (!quote) return;
  draft.args.context = quote.quoted;
  draft.dropSlotsOn(quote);
}

export function fillFromSlots(draft: Draft): void {
  fillContext(draft);
  for (const slot of draft.slots.filter(({ name }) => draft.accepts(name))) {
    const value = valueOfSlot(draft, slot);
    const isTaken = draft.args[slot.name] !== undefined && draft.tool.schema.properties[slot.name].type !== 'array';
    if (value === undefined || isTaken) continue;
    setArgument(draft, slot.name, value);
    draft.use(...slot.pieces.filter((piece) => slot.value === undefined || !standsApart(piece, slot)));
  }
  for (const { name, value } of draft.take('setting', (setting) => draft.accepts(setting.name))) {
    const property = draft.tool.schema.properties[name];
    draft.args[name] = property.type === 'array' ? value.split(',') : toValue(value, property);
  }
}

/** Named columns that no slot took fill the arguments that are still empty, in order. */
export function fillColumns(draft: Draft, names: readonly string[], test: (piece: Piece<'column'>) => boolean): void {
  for (const name of names.filter((each) => isColumnArgument(each) && draft.args[each] === undefined)) {
    const piece = draft.unused('column').find(test);
    if (!piece) return;
    setArgument(draft, name, piece.column.name);
    draft.use(piece);
  }
}

/** Quoted texts, or else what follows a colon, go to the arguments that the job's examples gave them to. */
export function fillQuoted(draft: Draft): void {
  const { properties, required = [] } = draft.tool.schema;
  const learnt = draft.context.learnt
    .quotedBy(draft.job)
    .filter((name) => draft.accepts(name) && !isColumnArgument(name));
  const names = [
    ...new Set([
      ...required.filter(
        (name) => properties[name]?.type === 'string' && !isFileArgument(name) && !isColumnArgument(name),
      ),
      ...learnt,
    ]),
  ];
  for (const quote of draft.unused('quote')) {
    const name = names.find(
      (each) => draft.args[each] === undefined || (each === names[0] && properties[each].type === 'array'),
    );
    if (!name || (draft.file && name === 'texts')) return;
    setArgument(draft, name, quote.quoted);
    draft.use(quote);
  }
  const { pieces } = draft.request;
  const rest = pieces.slice(pieces.findIndex(({ text }) => text === ':') + 1 || pieces.length);
  if (
    names.length > 0 &&
    draft.args[names[0]] === undefined &&
    !draft.file &&
    !draft.args.labels &&
    draft.unused('word').includes(rest[0] as Piece<'word'>) &&
    rest.length > 2 &&
    rest.every(({ kind }) => kind !== 'path' && kind !== 'quote') &&
    draft.decides('text after colon', true)
  ) {
    setArgument(draft, names[0], draft.request.typed.slice(rest[0].start).trim());
    draft.use(...rest);
  }
}

/** The arguments still needed by the way of calling the tool that is nearest to complete. */
export function missingArguments({ needs, schema }: ToolFacts, args: Arguments): string[] {
  const sources = 'path' in schema.properties ? [['path'], ...('texts' in schema.properties ? [['texts']] : [])] : [[]];
  const ways = (needs ?? sources).map((needed) => [...new Set([...needed, ...(schema.required ?? [])])]);
  const gaps = ways.map((needed) => ({
    missing: needed.filter((name) => args[name] === undefined),
    given: needed.filter((name) => args[name] !== undefined).length,
  }));
  return gaps.sort((a, b) => Number(a.missing.length > 0) - Number(b.missing.length > 0) || b.given - a.given)[0]
    .missing;
}
