// A message after a question, the planner's own or a tool's, may be its answer. It may also be a new request.
import { foldText } from '../../tables/query/values.ts';
import type { Agenda, Task } from '../messages.ts';
import { isColumnArgument, isFileArgument, toValue } from '../request/arguments.ts';
import { type Reading, wantedBy } from '../request/build.ts';
import { toolOfJob } from '../request/draft.ts';
import { ownStems } from '../request/mentions/columns.ts';
import { fileSpokenOf, tablesIn } from '../request/named-files.ts';
import { ofKind, phrase, says } from '../request/pieces.ts';
import { readAs } from '../request/readings.ts';
import type { Context, Request } from '../request/request.ts';
import { filterOfSearch } from '../request/state.ts';
import { choicesFor } from './replies.ts';

const LEAD_IN =
  /^(?:(?:it's|it is|its|here it is|use|try|take|oh|ok|sorry|i meant?|just|please|column|sheet|call it|name it|about|for)[,:]? )+|,? (?:columns?|sheet|please)\W*$/gi;
const PLACES = ['first|former|1|1st', 'second|latter|2|2nd|two', 'third|3|3rd', 'fourth|4|4th', 'fifth|5|5th'].map(
  (words) =>
    new RegExp(
      `^(?:the |number |option |no\\.? |use the )?(?:${words})(?: one| column| question)?(?:,? please)?\\W*$`,
      'i',
    ),
);
const AGREES =
  "y|yes|yep|yeah|yea|yup|sure|ok|okay|alright|fine|correct|right|exactly|go (?:on|ahead|for it)|do(?: it)?|sounds good|that works|that'?ll do|why not";
const ALONG_WITH_IT =
  "please|pls|thanks|thank you|then|that(?: one|'?s| is| was an?)|it'?s|good|great|perfect|oh|i said";
const YES = new RegExp(`^(?=.*\\b(?:${AGREES})\\b)(?:(?:${AGREES}|${ALONG_WITH_IT})(?:[\\s,.!]+|$))+$`, 'i');
const NO = /^(?:n|no|nope|neither|cancel|never ?mind|forget it|stop|start (?:over|again))(?:,? thanks)?\W*$/i;
const TRIES_AGAIN = /^(?:(?:that|it) (?:failed|didn'?t work)\W+)?(?:please )?(?:try (?:it |that )?again|retry)\W*$/i;
/** After "I cannot write a PDF". */
const TAKES_A_FORMAT = phrase('^(?:(?:ok|okay|fine|then|no|,) )*(?:in )?(?:word|html|markdown|excel)');
const CHOICE_WITH_A_CHANGE = /^\s*(?:([12])\s*(?:,\s*(?:but |and )?|but )|(?:yes|yeah|yep),? but )(?=\p{L})/iu;
/** From this score, a message is plainly a request of its own. */
const A_REQUEST = 0.1;

export const isAssent = (typed: string): boolean => YES.test(typed.trim());
export const isRefusal = (typed: string): boolean => NO.test(typed.trim());
export const withoutNeither = (typed: string): string =>
  typed.replace(/^\s*(?:neither|none)(?: of (?:those|them|these))?\s*[,.:;!-]+\s*(?=\S+\s+\S)/i, '');
const placeIn = (typed: string): number => PLACES.findIndex((pattern) => pattern.test(typed.trim()));

/** "1, but by quarter" and "yes, but in Word" take an option, and then change it. */
export function changedChoice(typed: string, { options = [] }: Agenda): [change: string, chosen: Agenda] | undefined {
  const [lead, place = options.length === 1 ? 1 : 0] = typed.match(CHOICE_WITH_A_CHANGE) ?? [];
  const task = options[Number(place) - 1];
  return lead === undefined || !task ? undefined : [typed.slice(lead.length), { task }];
}

/** The context as it would be had the waiting task run, so that a correction applies to that task. */
export function afterTask(task: Task, context: Context): Context {
  const call = { id: '', name: task.tool, arguments: task.args };
  const reply = { role: 'tool' as const, id: '', name: task.tool, text: '', isError: false };
  const { query } = task.args;
  const filters = [...task.filters, ...(task.tool === 'search_texts' && query ? [filterOfSearch(task.args)] : [])];
  return { ...context, state: { ...context.state, filters, last: { call, reply, task } } };
}

function columnsIn({ typed, pieces, table }: Request, wanted: string, { learnt }: Context): string[] {
  const choices = choicesFor(wanted, table);
  const exact = table.columns.find(({ name }) =>
    [typed, typed.replace(LEAD_IN, '')].some((text) => foldText(text.replace(/^["“']|["”']$/g, '')) === foldText(name)),
  );
  if (exact ?? choices[placeIn(typed)]) return [exact?.name ?? choices[placeIn(typed)]];
  if (wanted === 'column' && says(pieces, phrase('both|all of them'))) return choices;
  const named = ofKind(pieces, 'column').map(({ column }) => column.name);
  const fitting = named.filter((name) => choices.includes(name));
  if (fitting.length > 0 && says(pieces, phrase('^<negation> the')))
    return choices.length === 2 ? choices.filter((name) => !fitting.includes(name)) : [];
  if (named.length > 0) return [...new Set(fitting.length > 0 ? fitting : named)];
  const columns = table.columns.filter(({ name }) => choices.includes(name));
  const hinted = columns.filter((column) =>
    pieces.some(({ text }) => ownStems(column, columns, learnt).has(learnt.stem(text))),
  );
  return hinted.length === 1 ? [hinted[0].name] : [];
}

async function isNewRequest({ pieces }: Request, task: Task, wanted: string, { learnt }: Context): Promise<boolean> {
  const [{ job, score }] = (await learnt.weigh(pieces)).ranked;
  const wordCount = ofKind(pieces, 'word').filter(({ text }) => /\p{L}/u.test(text)).length;
  if (['again', 'chat'].includes(job) || wordCount < 3) return false;
  if (isFileArgument(wanted)) return score > A_REQUEST && job !== 'inspect_file' && job !== 'none' && job !== task.job;
  return score > A_REQUEST && (toolOfJob(job) !== task.tool || wordCount > 3);
}

function valueIn(request: Request, task: Task, wanted: string, context: Context): unknown {
  const { typed, pieces } = request;
  const property = context.tools.find(({ name }) => name === task.tool)?.schema.properties[wanted] ?? {};
  if (isFileArgument(wanted)) {
    const { base } = context.access;
    const loose = wanted === 'path' ? (tablesIn(base)[placeIn(typed)] ?? fileSpokenOf(typed, base)) : undefined;
    return ofKind(pieces, 'path')[0]?.path ?? loose;
  }
  if (isColumnArgument(wanted)) {
    const columns = columnsIn(request, wanted, context);
    return property.type === 'array' && columns.length > 0 ? columns : columns[0];
  }
  if (wanted === 'date_order') {
    const [word] = typed.match(/\b(?:day|dmy|dd|europ\w*|uk|british|month|mdy|mm|us|american)\b/i) ?? [];
    return word && (/^(?:m|us|a)/i.test(word) ? 'mdy' : 'dmy');
  }
  if (property.type === 'integer' || property.type === 'number') return ofKind(pieces, 'number')[0]?.value;
  const quotes = ofKind(pieces, 'quote').map(({ quoted }) => quoted);
  const isShort = pieces.length <= (wanted === 'labels' && typed.includes(',') ? 30 : 6) && !/[.?] /.test(typed);
  if (task.tool === 'label_topics' || ofKind(pieces, 'path').length > 0 || !(quotes.length > 0 || isShort))
    return undefined;
  const text = typed.trim().replace(LEAD_IN, '');
  if (property.type !== 'array')
    return property.enum ? property.enum.find((each) => text.includes(each)) : toValue(quotes[0] ?? text, property);
  return quotes.length > 0 ? quotes : wanted === 'labels' ? text.split(/\s*(?:,\s*(?:and |or )?|\/| or )\s*/) : [text];
}

/** The task that was waiting, with the answer put in. Undefined if the message is no answer. */
export async function answered(
  { task, wants, options }: Agenda,
  request: Request,
  context: Context,
): Promise<Reading | undefined> {
  const chosen = options?.[options.length === 1 && isAssent(request.typed) ? 0 : placeIn(request.typed)];
  if (chosen) return { task: chosen, doubts: [], wants: wantedBy(chosen, request, context) };
  if (task && !options && TRIES_AGAIN.test(request.typed))
    return { task, doubts: [], wants: wantedBy(task, request, context) };
  if (task?.tool === 'write_report' && !wants && says(request.pieces, TAKES_A_FORMAT))
    return readAs('again', request, afterTask(task, context));
  if (!task || !wants || (await isNewRequest(request, task, wants, context))) return undefined;

  // An answer may add conditions, and where a file was asked for, it may give the text itself.
  const amended = readAs('again', request, afterTask(task, context));
  const value = valueIn(request, task, wants, context);
  if (value === undefined) return wants === 'path' && ofKind(request.pieces, 'quote').length > 0 ? amended : undefined;
  const addsConditions = isColumnArgument(wants) && ofKind(request.pieces, 'filter').length > 0;
  const filled = {
    ...task,
    filters: (addsConditions && amended?.task.filters) || task.filters,
    ...(wants === 'path' ? { file: String(value) } : { args: { ...task.args, [wants]: value } }),
  };
  return { task: filled, doubts: [], wants: wantedBy(filled, request, context) };
}
