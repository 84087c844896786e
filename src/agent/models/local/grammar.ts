// The calls that the local model may write: real jobs, real columns, and only the values that the request has.
import { literal } from '../../../llm/local/schema-grammar.ts';
import { isColumnArgument, isFileArgument } from '../../request/arguments.ts';
import { toolOfJob } from '../../request/draft.ts';
import { ofKind, type Piece, type Slot } from '../../request/pieces.ts';
import type { Request } from '../../request/request.ts';
import type { Candidate } from '../../request/understand.ts';
import type { ToolFacts } from '../../toolbox.ts';

const MOST = { columns: 40, words: 40, wordsInText: 6, arguments: 6 };
/** These have no value that a request's words could give. */
const LEFT_TO_RULES = ['where', 'other_where', 'sheet', 'encoding', 'encoder', 'split', 'merge', 'remove'];

/** An argument's possible values as the model writes them, each with the slot that it comes to. */
type Values = Map<string, Omit<Slot, 'name'>>;

function textValues({ pieces, typed }: Request): Values {
  const words = pieces.slice(0, MOST.words);
  const isWordy = (piece: Piece): boolean => piece.kind !== 'path' && /[\p{L}\p{N}]/u.test(piece.text);
  const runs = words.flatMap((_, first) =>
    words.slice(first, first + MOST.wordsInText).map((__, more) => words.slice(first, first + more + 1)),
  );
  const textOf = (run: Piece[]): string =>
    run[0].kind === 'quote' ? run[0].quoted.slice(0, 40) : typed.slice(run[0].start, run[run.length - 1].end);
  const isPlain = (run: Piece[]): boolean =>
    run.every(isWordy) && (run.length === 1 || ofKind(run, 'quote').length === 0);
  return new Map(runs.filter(isPlain).map((run) => [JSON.stringify(textOf(run)), { pieces: run }]));
}

function valuesOf(
  name: string,
  { type, enum: choices }: ToolFacts['schema']['properties'][string],
  request: Request,
): Values {
  if (choices || isFileArgument(name) || LEFT_TO_RULES.includes(name)) return new Map();
  if (type === 'boolean') return new Map([['true', { value: 'true', pieces: [] }]]);
  if (type === 'integer' || type === 'number')
    return new Map(ofKind(request.pieces, 'number').map((piece) => [String(piece.value), { pieces: [piece] }]));
  if (!isColumnArgument(name)) return textValues(request);
  const columns = request.table.columns
    .filter(({ kind }) => (kind === 'text') === (name === 'column'))
    .slice(0, MOST.columns);
  return new Map(
    columns.map((column) => {
      const pieces = ofKind(request.pieces, 'column').filter((piece) => piece.column === column);
      return [
        JSON.stringify(column.name),
        pieces.length > 0 ? { pieces: pieces.slice(0, 1) } : { value: column.name, pieces: [] },
      ];
    }),
  );
}

export interface Offer {
  job: string;
  /** Empty where the planner's own reading of the job is whole, so that the model need only name it. */
  args: Map<string, Values>;
}

export function offersFor(candidates: readonly Candidate[], tools: readonly ToolFacts[]): Offer[] {
  return candidates.map(({ job, wording: { request }, reading }) => {
    const { properties = {} } = tools.find(({ name }) => name === toolOfJob(job))?.schema ?? {};
    const lacksSomething = reading && (reading.doubts.length > 0 || (reading.wants && reading.wants !== 'column'));
    const args = lacksSomething
      ? Object.entries(properties).map(([name, property]) => [name, valuesOf(name, property, request)] as const)
      : [];
    return { job, args: new Map(args.filter(([, values]) => values.size > 0)) };
  });
}

export function grammarOf(offers: readonly Offer[]): string {
  const calls = offers.map(({ job, args }, place) =>
    args.size === 0
      ? literal(`${job}(`)
      : `${literal(`${job}(`)} (argument${place} (", " argument${place}){0,${MOST.arguments - 1}})? ")"`,
  );
  const rules = offers.flatMap(({ args }, place) => {
    const each = [...args].map(
      ([name, values]) => `${literal(`${name}=`)} (${[...values.keys()].map(literal).join(' | ')})`,
    );
    return each.length > 0 ? `argument${place} ::= ${each.join(' | ')}` : [];
  });
  return [`root ::= ${calls.join(' | ')}`, ...rules].join('\n');
}

/** Undefined for a call that was cut off. */
export function parseCall(text: string, offers: readonly Offer[]): { job: string; slots?: Slot[] } | undefined {
  const offer = offers.find(({ job }) => text.startsWith(`${job}(`));
  if (!offer || offer.args.size === 0) return offer && { job: offer.job };
  if (!text.endsWith(')')) return undefined;
  const slots = [...text.matchAll(/(\w+)=("(?:[^"\\]|\\.)*"|[^,)]+)/g)].flatMap(([, name, value]) => {
    const slot = offer.args.get(name)?.get(value);
    return slot ? { name, ...slot } : [];
  });
  return { job: offer.job, slots };
}
