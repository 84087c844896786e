// What the conversation and the table say about which tool a step is for, beyond its own words.
import type { Exchange } from '../messages.ts';
import type { AgentTool } from '../toolbox.ts';
import { takeFilters } from './filters.ts';
import { Wording } from './request.ts';
import { GENERAL_TOOLS, triggeredBy } from './route.ts';
import type { Step } from './step.ts';
import { takeTableQuery } from './table-query.ts';

const REPEATS =
  /\b(?:again|same (?:for|with|but|thing (?:for|with))|instead|redo|re-?run|this time|as well|(?:do|try) (?:that|this|it) (?:for|with|on)|(?:lower|raise|drop|increase|change|set|bump) (?:the|it))\b|\btoo\W*$|^(?:(?:ok|okay|and|now|so),? )*(?:what|how) about\b|^(?:and|now|try|make it|with) (?:this one|for |with |on |\d|§)/i;
const ASKS_FOR_ROWS =
  /\b(?:show|list|print|display|give|see|view|read|how many|count|number of|percent\w*|share|fraction|proportion|examples?|only|just|filter|about|what is|what's)\b/i;

/** Wording that parses as a question about a table's rows speaks for read_rows, however oddly it is put. */
export function favouredTools(
  text: string,
  step: Omit<Step, 'wording'>,
  tools: readonly AgentTool[],
  hasTable: boolean,
): Record<string, number> {
  const follower = tools.find(({ hints }) => hints.follows && hints.follows.tool === step.previous?.call.name);
  if (follower && /\b(?:use|run|apply|try|test|with) (?:it|that|this|the (?:model|classifier))\b/i.test(text))
    return { [follower.name]: 0.5 };
  // The specialised tools have wording of their own for columns and order.
  if (!hasTable || triggeredBy(text, tools).some(({ name }) => !GENERAL_TOOLS.includes(name))) return {};
  const trial = { ...step, wording: new Wording(text) };
  const filters = takeFilters(trial);
  const { group_by: groups = [], period, mean, sort, offset, where } = takeTableQuery(trial);
  const isGrouped = (groups as string[]).some(
    (name) => step.names.find(name)?.kind !== 'text' && step.names.find(name),
  );
  const isMore =
    step.previous?.call.name === 'read_rows' &&
    /^(?:\w+ ){0,3}(?:more|next|continue|keep going|after (?:those|that|these)|another \d+)\b(?: \w+){0,2}\W*$/i.test(
      text,
    );
  if (isGrouped || period || mean || isMore) return { read_rows: 0.35 };
  return {
    read_rows:
      sort ||
      offset !== undefined ||
      where ||
      (filters.length > 0 && (ASKS_FOR_ROWS.test(text) || trial.wording.text.length < 12))
        ? 0.25
        : 0,
  };
}

/** "Try again with a threshold of 0.9" and "what about this one?" ask for the last tool, with something changed. */
export function repeatedTool(
  text: string,
  { tools, exchanges }: { tools: readonly AgentTool[]; exchanges: readonly Exchange[] },
  favoured: Record<string, number>,
): AgentTool | undefined {
  const tool = tools.find(({ name }) => name === exchanges.at(-1)?.call.name);
  const isAboutAnother = triggeredBy(text, tools).some((other) => other !== tool) || favoured.read_rows > 0;
  return tool?.name !== 'read_rows' && REPEATS.test(text) && !isAboutAnother ? tool : undefined;
}
