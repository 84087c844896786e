// From one step of a request to a call, or to something to say instead.
import type { Access } from '../../io/access.ts';
import type { Turn } from '../events.ts';
import type { Arguments, Exchange } from '../messages.ts';
import type { AgentTool } from '../toolbox.ts';
import { fillArguments, missingArguments } from './arguments.ts';
import { ColumnNames, peekColumns } from './columns.ts';
import { currentTable, fileArguments, inheritedArguments, nameForSaving, type StepFiles, takeFiles } from './files.ts';
import { favouredTools, repeatedTool } from './leanings.ts';
import { PATH_MARK, type Request, unmark, Wording, withDigits } from './request.ts';
import { routeStep } from './route.ts';
import type { MendSpelling } from './spelling.ts';
import { withoutBlanks } from './step.ts';
import { continueQuery } from './table-query.ts';

const POINTS_AT_LAST = /\b(?:there|that|those|them|these|it)\b(?<!\b(?:are|is) there)/i;
const ONLY_SAVING =
  /^(?:(?:now|and|ok|okay|please|great|thanks|can you|could you|can i|i want to|i'd like to),? )*(?:save|export|write|download|store|put|dump|give me|get|have) (?:me )?(?:(?:that|this|it|them|those|these|everything|the)(?: (?:results?|table|summary|rows|output|counts))? )?(?:out )?(?:as|to|into|in)\b/i;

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

/** The arguments that a tool takes from the latest result of the tool that it follows. */
function handedOn({ hints: { follows } }: AgentTool, exchanges: readonly Exchange[]): Arguments {
  const result = exchanges.findLast(({ call }) => call.name === follows?.tool)?.reply.result;
  return follows && result ? { [follows.argument]: result[follows.argument] } : {};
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
    const args = fillArguments(tool, { ...base, wording }, fileArguments(tool, files, table));
    return missingArguments(tool, args).length > 0 ? { ...handedOn(tool, exchanges), ...args } : args;
  };
  // A step that brings its own text is not about the last file.
  const alone = fill(undefined);
  const bringsText = !alone.path && Object.keys(alone).length > 0 && missingArguments(tool, alone).length === 0;
  const args = bringsText ? alone : fill(remembered);
  if (args.path && /\b(?:map|visuali[sz]e|draw|plot)\b/i.test(text))
    args.map ??= nameForSaving(String(args.path), 'html', 'map');
  const [unsaid] =
    Object.entries(tool.hints.asksFor ?? {}).find(
      ([name, pattern]) => !args[name] && new RegExp(`${pattern}`, 'i').test(text),
    ) ?? [];
  if (unsaid) return { kind: 'missing', tool, args, name: unsaid };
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
