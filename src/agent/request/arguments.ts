// The rules that fill any tool's arguments from a request's slots and mentions.
import { basename } from 'node:path';
import { FUNCTION_WORDS } from '../../text/stop-words.ts';
import type { ArgumentSchema } from '../../tools/shared/arguments.ts';
import type { Arguments } from '../messages.ts';
import type { ToolFacts } from '../toolbox.ts';
import type { Draft } from './draft.ts';
import { ofKind, type Piece, phrase, type Slot, textOf } from './pieces.ts';
import { textsIn } from './state.ts';
import { COLUMN_NOUN, isRowNoun } from './vocabulary.ts';

export const SECOND_FILES = ['against', 'like', 'codebook', 'other_path'];
export const isFileArgument = (name: string): boolean =>
  ['path', 'out', 'map', 'vectors', ...SECOND_FILES].includes(name);
export const isColumnArgument = (name: string): boolean =>
  /^(?:group_by|mean|by|of|share_of|sort|(?:\w+_)?column(?:_[ab])?)$/.test(name);

const VECTORS = /\.(?:bin|vec)(?:\.gz)?$|(?:glove|word2vec|numberbatch)[^/]*$/i;
const WRITES = phrase(
  '(?:(?:sav(?:e|ed|ing)|export|writ(?:e|ten|ing)|store|put|dump|output|convert|download)(?: \\S+){0,8} (?:to|as|into)(?: an?| the)?(?: file)?(?: called| named)?|into|->|>|out =)$',
);
const READS = phrase(
  '(?:from|of|on|for|open|load|read|try|use|now|about|search|describe|(?:<category-column>|is|are|what.s) in)$',
);
const PUTS = phrase(
  'sav\\w+|export\\w*|writ\\w+|put|stick|pop|dump|send|drop|chuck|store|called|named|(?:to|as|into) <path>|spreadsheet|excel|(?:table|file|list) in <path>',
);
const REFERS = phrase('(?:against|like|with|vs|as in|than|code ?book|compared to|already(?: \\S+){0,3} in|before in)$');
const BY = phrase('(?:by|per|each|every|across|against|vs|x|between)(?: the| our| their)?$');
const FORMAT = phrase(
  '(?:as|to|into|in)(?: an?| the)?(?: \\.)? (?:xlsx|excel|spreadsheet|workbook|csv|tsv|jsonl|json|markdown|md)|(?:an? )(?:excel|xlsx|csv|tsv)',
);
const EXTENSIONS: Record<string, string> = {
  excel: 'xlsx',
  spreadsheet: 'xlsx',
  workbook: 'xlsx',
  xlsx: 'xlsx',
  markdown: 'md',
  md: 'md',
  json: 'jsonl',
  jsonl: 'jsonl',
  tsv: 'tsv',
  csv: 'csv',
};
const OTHER_COLUMN = phrase(`other (?:text |open )?${COLUMN_NOUN}|wrong column`);
const BOTH_COLUMNS = phrase(
  `both(?: the)?(?: \\S+)? (?:${COLUMN_NOUN}|joined|together|combined)|(?:both|<number>|all)(?: the)? (?:free|open|text)(?: -)?(?: text| ended)? (?:answers|${COLUMN_NOUN})`,
);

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
  if (value !== undefined) return toValue(value, property);
  if (isFileArgument(name)) return undefined;
  if (property.type === 'integer' || property.type === 'number') {
    const number = ofKind(pieces, 'number')[0]?.value;
    return property.type === 'integer' && !Number.isInteger(number) ? undefined : number;
  }
  if (name === 'context_column' && !draft.says(phrase('context|repl\\w+|parent|respon\\w+ to'))) return undefined;
  if (isColumnArgument(name)) {
    const isOtherKind =
      name === 'column' &&
      ofKind(pieces, 'column').some(({ column }) => column.kind !== 'text' && column.kind !== 'category');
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

export function fillFromSlots(draft: Draft): void {
  for (const slot of draft.slots.filter(({ name }) => draft.accepts(name))) {
    const value = valueOfSlot(draft, slot);
    const isTaken = draft.args[slot.name] !== undefined && draft.tool.schema.properties[slot.name].type !== 'array';
    if (value === undefined || isTaken) continue;
    setArgument(draft, slot.name, value);
    // Words that stand for a fixed value may have a condition among them.
    draft.use(
      ...slot.pieces.filter(
        (piece) => slot.value === undefined || piece.kind !== 'filter' || piece.conditions[0].column.role,
      ),
    );
  }
  for (const { name, value } of draft.take('setting', (setting) => draft.accepts(setting.name))) {
    const property = draft.tool.schema.properties[name];
    draft.args[name] = property.type === 'array' ? value.split(',') : toValue(value, property);
  }
}

/** A name in the working folder for something that the user asked to save without naming it. */
export function nameForSaving(source: string, suffix: string, extension: string): string {
  const stem = basename(source)
    .replace(/\.\w+(?:\.gz)?$/, '')
    .replace(/[^\p{L}\p{N}_-]+/gu, '-');
  return `${[stem, suffix].filter(Boolean).join('-')}.${extension}`;
}

export const formatAsked = (draft: Draft): string | undefined =>
  draft.says(FORMAT)
    ? draft.request.pieces.map(({ text }) => EXTENSIONS[text]).findLast((each) => typeof each === 'string')
    : undefined;

function roleOfPath(draft: Draft, piece: Piece<'path'>): string {
  const second = SECOND_FILES.find((name) => draft.accepts(name));
  const marked = draft.slots.find(({ pieces }) => pieces.includes(piece))?.name;
  if (/\.html?$/i.test(piece.path) && !piece.exists) return 'map';
  if (VECTORS.test(piece.path)) return 'vectors';
  const hasInput = draft.request.file !== undefined && draft.request.file !== piece.path;
  if (hasInput && (draft.hasBefore(piece, WRITES) || marked === 'out' || draft.asked === 'save'))
    return /\.html?$/i.test(piece.path) ? 'map' : 'out';
  const isForQuote = second === 'against' && ofKind(draft.request.pieces, 'quote').length > 0;
  if (second && (isForQuote || (hasInput && (draft.hasBefore(piece, REFERS) || marked === second)))) return second;
  if (hasInput && !piece.exists && draft.accepts('out') && draft.says(PUTS) && !draft.hasBefore(piece, READS))
    return 'out';
  if (!draft.file) return 'path';
  return piece.exists || !draft.accepts('out') ? (second ?? 'path') : 'out';
}

export function fillFiles(draft: Draft): void {
  for (const piece of draft.unused('path')) {
    const role = roleOfPath(draft, piece);
    if (!draft.accepts(role) || (role === 'path' && draft.file && draft.file !== piece.path)) continue;
    if (role === 'path')
      draft.file =
        piece.exists &&
        piece.path !== draft.request.file &&
        draft.context.state.tables.some(({ path }) => path === piece.path)
          ? draft.request.file
          : piece.path;
    else draft.args[role] = piece.path;
    draft.use(piece);
  }
}

/** A text column that is named is the one to read, unless it is only what the rows are called: "the comments". */
export function fillTextColumns(draft: Draft): void {
  const { text, textCandidates } = draft.request.table;
  const named = draft.take('column', ({ column }) => column.kind === 'text' || textCandidates.includes(column.name));
  if (!draft.accepts('column') || draft.tool.name === 'read_rows') return;
  const isDenied = (piece: Piece): boolean =>
    draft.hasBefore(piece, phrase('<negation>(?: (?:in|on|the|one|about|question|column))*$'));
  const denied = ofKind(draft.request.pieces, 'column')
    .filter(({ column }) => textCandidates.includes(column.name))
    .filter(isDenied)
    .map(({ column }) => column.name);
  if (denied.length > 0) draft.take('negation');
  const chosen = new Set(
    [...textsIn(draft.args.column), ...named.map(({ column }) => column.name)].filter((name) => !denied.includes(name)),
  );
  const others = textCandidates.filter((name) => !(denied.length > 0 ? denied : text).includes(name));
  if (draft.says(BOTH_COLUMNS) && chosen.size < 2 && textCandidates.length === 2) {
    draft.args.column = textCandidates;
    draft.take('number', ({ value }) => value === 2);
  } else if (chosen.size > 0) {
    const isEvident =
      chosen.size === text.length &&
      text.every((name) => chosen.has(name)) &&
      named.every((piece) => isRowNoun(piece.text)) &&
      !draft.says(phrase(COLUMN_NOUN));
    draft.args.column = isEvident && !draft.args.column ? undefined : [...chosen];
  } else if (
    draft.says(OTHER_COLUMN) ||
    denied.length > 0 ||
    (draft.earlier?.args.column && draft.says(phrase('the other(?: one)?(?= [?.]|$)')))
  ) {
    draft.take('word', ({ text: word }) => word === 'other');
    if (others.length === 1) draft.args.column = others;
    else draft.wants = 'column';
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
    rest.every(({ kind }) => kind !== 'path' && kind !== 'quote')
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
