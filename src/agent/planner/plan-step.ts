// From one step of a request to a call, or to something to say instead.
import type { Access } from '../../io/access.ts';
import type { Turn } from '../events.ts';
import type { Arguments, Exchange } from '../messages.ts';
import type { AgentTool } from '../toolbox.ts';
import { fillArguments, missingArguments } from './arguments.ts';
import { ColumnNames, peekColumns } from './columns.ts';
import { currentTable, inheritedArguments, nameForSaving, type StepFiles, takeFiles } from './files.ts';
import { takeFilters } from './filters.ts';
import { PATH_MARK, type Request, unmark, Wording, withDigits } from './request.ts';
import { GENERAL_TOOLS, routeStep, triggeredBy } from './route.ts';
import type { MendSpelling } from './spelling.ts';
import { type Step, withoutBlanks } from './step.ts';
import { continueQuery, takeTableQuery } from './table-query.ts';

const POINTS_AT_LAST = /\b(?:there|that|those|them|these|it)\b(?<!\b(?:are|is) there)/i;
const ONLY_SAVING =
  /^(?:(?:now|and|ok|okay|please|great|thanks|can you|could you|can i|i want to|i'd like to),? )*(?:save|export|write|download|store|put|dump|give me|get|have) (?:me )?(?:(?:that|this|it|them|those|these|everything|the)(?: (?:results?|table|summary|rows|output|counts))? )?(?:out )?(?:as|to|into|in)\b/i;
const REPEATS =
  /\b(?:again|same (?:for|with|but|thing (?:for|with))|instead|redo|re-?run|this time)\b|^(?:(?:ok|okay|and|now|so),? )*(?:what|how) about\b|^(?:and|now|try|make it|with) (?:this one|for |with |on |\d|§)/i;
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
function favouredTools(
  text: string,
  step: Omit<Step, 'wording'>,
  tools: readonly AgentTool[],
  hasTable: boolean,
): Record<string, number> {
  const follower = tools.find(({ hints }) => hints.follows && hints.follows.tool === step.previous?.call.name);
  if (follower && /\b(?:use|run|apply|try|test) (?:it|that|this)\b/i.test(text)) return { [follower.name]: 0.5 };
  // The specialised tools have wording of their own for columns and order.
  if (!hasTable || triggeredBy(text, tools).some(({ name }) => !GENERAL_TOOLS.includes(name))) return {};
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

/** "Try again with a threshold of 0.9" and "what about this one?" ask for the last tool, with something changed. */
function repeatedTool(
  text: string,
  { tools, exchanges }: Planning,
  favoured: Record<string, number>,
): AgentTool | undefined {
  const tool = tools.find(({ name }) => name === exchanges.at(-1)?.call.name);
  const isAboutAnother = triggeredBy(text, tools).some((other) => other !== tool) || favoured.read_rows > 0;
  return tool?.name !== 'read_rows' && REPEATS.test(text) && !isAboutAnother ? tool : undefined;
}

/** The arguments that a tool takes from the latest result of the tool that it follows. */
function handedOn({ hints: { follows } }: AgentTool, exchanges: readonly Exchange[]): Arguments {
  const result = exchanges.findLast(({ call }) => call.name === follows?.tool)?.reply.result;
  return follows && result ? { [follows.argument]: result[follows.argument] } : {};
}

/** The arguments that a step's files fill. In "compare that with b.csv", the only file named is the second. */
function fileArguments(tool: AgentTool, typed: string, files: StepFiles, remembered: string | undefined): Arguments {
  const { secondFile } = tool.hints;
  const inputs = [...files.inputs];
  const secondAt = typed.search(
    /\b(?:against|with|like|as|(?:before|already)\b.* in|compared to|topics (?:of|from)) §p/i,
  );
  if (secondFile && secondAt >= 0 && inputs.length === 1 && (remembered || secondFile === 'against'))
    inputs.unshift(remembered ?? '');
  else if (secondFile && inputs.length === 2 && secondAt >= 0 && secondAt < typed.search(PATH_MARK)) inputs.reverse();
  const path = inputs[0] ?? remembered;
  const suffix = tool.name === 'read_rows' ? undefined : tool.name.replace(/^[a-z]+_/, '');
  const out = files.out ?? (files.format && path ? nameForSaving(path, files.format, suffix) : undefined);
  return withoutBlanks({
    path: path || undefined,
    out,
    map: files.map,
    vectors: files.vectors,
    ...(secondFile && { [secondFile]: inputs[1] }),
  });
}

export async function planStep(typed: string, planning: Planning): Promise<Plan> {
  const { request, tools, exchanges, access } = planning;
  const previous = exchanges.at(-1);
  const files = takeFiles(new Wording(typed), request);
  const readRows = tools.find(({ name }) => name === 'read_rows');
  if (readRows && previous && files.inputs.length === 0 && (files.out || files.format) && isOnlySaving(typed)) {
    return planSaving(files, readRows, previous);
  }

  const remembered = currentTable(exchanges, POINTS_AT_LAST.test(typed));
  const names = new ColumnNames(await peekColumns(files.inputs[0] ?? remembered, access));
  const [asking, ...afterColon] = typed.split(/(?=: )/);
  const text = withDigits(
    planning.mendSpelling(
      asking,
      names.columns.flatMap(({ name, values }) => [name, ...values]),
    ),
  );
  const base = { request, names, previous };
  const favoured = favouredTools(text, base, tools, Boolean(files.inputs[0] ?? remembered));
  const repeated = repeatedTool(text, planning, favoured);
  // A path alone asks what is in it, and "by topic" asks for topics where there are none yet.
  let routed = /^\W*$/.test(text.replace(PATH_MARK, '')) && files.inputs.length > 0 ? 'inspect_file' : text;
  if (names.columns.length > 0 && !names.find('topic') && !names.find('theme'))
    routed = routed.replace(/\bby (topic|theme)\b/i, 'into $1s');
  const route = repeated ? { tool: repeated } : await routeStep(routed, tools, favoured, planning.turn);
  if (!route) return { kind: 'declined' };
  if ('undecided' in route) return { kind: 'undecided', tools: route.undecided };

  const { tool } = route;
  const [json] =
    unmark(typed, { ...request, quotes: request.quotes.map((quote) => JSON.stringify(quote)) }).match(/\{.*\}/) ?? [];
  if (json && isJson(json)) return toPlan(tool, JSON.parse(json));

  const fill = (table: string | undefined): Arguments => {
    const wording = new Wording(text + afterColon.join(''), asking + afterColon.join(''));
    const args = fillArguments(tool, { ...base, wording }, fileArguments(tool, typed, files, table));
    return missingArguments(tool, args).length > 0 ? { ...handedOn(tool, exchanges), ...args } : args;
  };
  // A step that brings its own text is not about the last file.
  const alone = fill(undefined);
  const bringsText = !alone.path && Object.keys(alone).length > 0 && missingArguments(tool, alone).length === 0;
  const args = bringsText ? alone : fill(remembered);
  if (repeated) {
    const { out: _, map: __, ...earlier } = previous?.call.arguments ?? {};
    const changed = files.inputs.length > 0 || bringsText ? args : { ...args, path: earlier.path };
    const isOtherSource = changed.path !== earlier.path;
    return toPlan(tool, {
      ...earlier,
      ...(isOtherSource && {
        path: undefined,
        texts: undefined,
        column: undefined,
        sheet: undefined,
        where: undefined,
      }),
      ...withoutBlanks(changed),
    });
  }
  const inherited = args.path ? withoutBlanks(inheritedArguments(previous, args.path)) : {};
  const query = tool === readRows ? continueQuery(args, text, base, files.inputs.length > 0) : args;
  return toPlan(tool, { ...inherited, ...query });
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
