// From one step of a request to a call, or to something to say instead.
import type { Access } from '../../io/access.ts';
import type { Turn } from '../events.ts';
import type { Arguments, Exchange } from '../messages.ts';
import type { AgentTool } from '../toolbox.ts';
import { fillArguments, missingArguments } from './arguments.ts';
import { ColumnNames, peekColumns } from './columns.ts';
import { currentTable, inheritedArguments, nameForSaving, type StepFiles, takeFiles } from './files.ts';
import { takeFilters } from './filters.ts';
import { PATH_MARK, QUOTE_MARK, type Request, unmark, Wording, withDigits } from './request.ts';
import { routeStep, triggeredBy } from './route.ts';
import type { MendSpelling } from './spelling.ts';
import { type Step, withoutBlanks } from './step.ts';
import { continueQuery, takeTableQuery } from './table-query.ts';

const POINTS_AT_LAST = /\b(?:there|that|those|them|these|it)\b(?<!\b(?:are|is) there)/i;
const ONLY_SAVING =
  /^(?:(?:now|and|ok|okay|please|great|thanks|can you|could you|can i|i want to|i'd like to),? )*(?:save|export|write|download|store|put|dump|give me|get|have) (?:me )?(?:(?:that|this|it|them|those|these|everything|the)(?: (?:results?|table|summary|rows|output|counts))? )?(?:out )?(?:as|to|into|in)\b/i;
const ASKS_FOR_ROWS =
  /\b(?:show|list|print|display|give|see|view|read|how many|count|number of|examples?|only|just|filter|what about|how about)\b/i;

export type Plan =
  | { kind: 'call'; tool: AgentTool; args: Arguments }
  | { kind: 'missing'; tool: AgentTool; args: Arguments; name: string }
  | { kind: 'undecided'; tools: AgentTool[] }
  | { kind: 'declined' };

export interface Planning {
  request: Request;
  tools: readonly AgentTool[];
  /** The calls that have succeeded so far. */
  exchanges: readonly Exchange[];
  access: Access;
  mendSpelling: MendSpelling;
  turn: Turn;
}

export function toPlan(tool: AgentTool, given: Arguments): Plan {
  const args = withoutBlanks(
    Object.fromEntries(Object.entries(given).filter(([name]) => name in tool.schema.properties)),
  );
  const [name] = missingArguments(tool, args);
  return name ? { kind: 'missing', tool, args, name } : { kind: 'call', tool, args };
}

export const isOnlySaving = (text: string): boolean => ONLY_SAVING.test(text);

/** "Save that as xlsx" repeats a count with `out`, and copies any other table. */
function planSaving({ out, format = 'csv' }: StepFiles, readRows: AgentTool, { call, reply }: Exchange): Plan {
  if (call.name !== 'read_rows') {
    const path = String(reply.result?.output ?? call.arguments.path);
    return toPlan(readRows, { path, out: out ?? nameForSaving(path, format) });
  }
  const suffix = reply.result?.groups ? 'summary' : 'rows';
  return toPlan(readRows, {
    ...call.arguments,
    out: out ?? nameForSaving(String(call.arguments.path), format, suffix),
  });
}

/** Wording that parses as a question about a table's rows speaks for read_rows, however oddly it is put. */
function favouredTools(text: string, step: Omit<Step, 'wording'>, hasTable: boolean): Record<string, number> {
  if (!hasTable) return {};
  const trial = { ...step, wording: new Wording(text) };
  const filters = takeFilters(trial);
  const { group_by: groups = [], period, mean, sort } = takeTableQuery(trial);
  const isGrouped = (groups as string[]).some(
    (name) => step.names.find(name)?.kind !== 'text' && step.names.find(name),
  );
  const isMore =
    step.previous?.call.name === 'read_rows' &&
    /^(?:\w+ ){0,3}(?:more|next|continue|keep going)\b(?: \w+)?\W*$/i.test(text);
  if (isGrouped || period || mean || isMore) return { read_rows: 0.35 };
  return {
    read_rows: sort || (filters.length > 0 && (ASKS_FOR_ROWS.test(text) || trial.wording.text.length < 12)) ? 0.25 : 0,
  };
}

export async function planStep(typed: string, planning: Planning): Promise<Plan> {
  const { request, tools, exchanges, access } = planning;
  const previous = exchanges.at(-1);
  const files = takeFiles(new Wording(typed), request);
  const readRows = tools.find(({ name }) => name === 'read_rows');
  if (readRows && previous && files.inputs.length === 0 && (files.out || files.format) && isOnlySaving(typed))
    return planSaving(files, readRows, previous);

  const remembered = currentTable(exchanges, POINTS_AT_LAST.test(typed));
  const names = new ColumnNames(await peekColumns(files.inputs[0] ?? remembered, access));
  const [asking, ...payload] = typed.split(/(?=: )/);
  const text = withDigits(
    planning.mendSpelling(
      asking,
      names.columns.flatMap(({ name, values }) => [name, ...values]),
    ),
  );
  const base = { request, names, previous };
  const hasQuotes = typed.search(QUOTE_MARK) >= 0 || payload.length > 0;
  const favoured = favouredTools(text, base, Boolean(files.inputs[0] ?? remembered));
  // A path alone asks what is in it.
  const routed = /^\W*$/.test(text.replace(PATH_MARK, '')) && files.inputs.length > 0 ? 'inspect_file' : text;
  const route = await routeStep(routed + (payload.length > 0 ? ' "this"' : ''), tools, favoured, planning.turn);
  if (!route) return { kind: 'declined' };
  if ('undecided' in route) return { kind: 'undecided', tools: route.undecided };

  const { tool } = route;
  const [json] =
    unmark(typed, { ...request, quotes: request.quotes.map((quote) => JSON.stringify(quote)) }).match(/\{.*\}/) ?? [];
  if (json && isJson(json)) return toPlan(tool, JSON.parse(json));

  const fill = (path: string | undefined): Arguments => {
    const { secondFile } = tool.hints;
    // In "compare that with b.csv", the only file named is the second.
    const isSecond =
      secondFile && remembered && files.inputs.length === 1 && /\b(?:against|with|like|to|as) §p/i.test(typed);
    const [first, second] = isSecond ? [remembered, files.inputs[0]] : [path, files.inputs[1]];
    const out =
      files.out ??
      (files.format && first
        ? nameForSaving(first, files.format, tool === readRows ? undefined : tool.name.replace(/^[a-z]+_/, ''))
        : undefined);
    const given = withoutBlanks({ path: first, out, map: files.map, ...(secondFile && { [secondFile]: second }) });
    // Values are taken as typed: only words that no rule wants as a value were mended.
    const wording = new Wording(
      (tool.hints.quoted?.some((name) => name !== 'texts') ? withDigits(asking) : text) + payload.join(''),
    );
    return fillArguments(tool, { ...base, wording }, given);
  };
  // A step that brings its own text is not about the last file.
  const alone =
    files.inputs.length === 0 && (hasQuotes || !tool.hints.needs?.some((needed) => needed.length === 0))
      ? fill(undefined)
      : undefined;
  const args = alone && missingArguments(tool, alone).length === 0 ? alone : fill(files.inputs[0] ?? remembered);
  const inherited = args.path ? withoutBlanks(inheritedArguments(previous, args.path)) : {};
  if (tool !== readRows) return toPlan(tool, { ...inherited, ...args });
  return toPlan(tool, {
    ...inherited,
    ...continueQuery(args, text, { ...base, wording: new Wording(text) }, files.inputs.length > 0),
  });
}

function isJson(text: string): boolean {
  try {
    return typeof JSON.parse(text) === 'object';
  } catch {
    return false;
  }
}

/** "Find the topics and check for duplicates" is two steps, because each half calls for a tool of its own. */
export function splitOnAnd(text: string, tools: readonly AgentTool[]): string[] {
  for (const { 0: joint, index } of text.matchAll(
    /,? and (?=(?:find|check|count|show|list|look|flag|search|tell|give|see|detect|label|name|classify|break|split|sort|any|how|what|which)\b)/gi,
  )) {
    const [left, right] = [text.slice(0, index), text.slice(index + joint.length)];
    const [before, after] = [triggeredBy(left, tools), triggeredBy(right, tools)];
    const isNewTool = after.some((tool) => !before.includes(tool)) || /^(?:show|list)\b.*\btopic \d/i.test(right);
    if (before.length > 0 && isNewTool && !left.includes(': ')) return [left, ...splitOnAnd(right, tools)];
  }
  return [text];
}
