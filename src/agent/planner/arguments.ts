// Fills a call's arguments from one step's wording: the shared ones by rule, a tool's own by its hints.
import type { ArgumentSchema } from '../../tools/shared/arguments.ts';
import type { Arguments } from '../messages.ts';
import type { AgentTool } from '../toolbox.ts';
import { takeFilters } from './filters.ts';
import { takeWordsByLanguage } from './languages.ts';
import { QUOTE_MARK, unmark } from './request.ts';
import { listArgument, type Step, withoutBlanks } from './step.ts';
import { takeSort, takeTableQuery } from './table-query.ts';

/** Splits "a, b and c" into its items. */
const LIST_BREAK = / ?, ?(?:and |or )?| (?:and|or|vs\.?) | ?\/ ?/i;

const PREFIX_NUMBERS: Record<string, string> = { uni: '1', bi: '2', tri: '3' };

export function toValue(typed: string, schema: ArgumentSchema, step: Step): unknown {
  const plain = (text: string): string => unmark(step.wording.asTyped(text.trim().replace(/[?.!]$/, '')), step.request);
  if (schema.type === 'boolean') return true;
  if (schema.type === 'array') return typed.split(LIST_BREAK).map(plain).filter(Boolean);
  if (schema.type === 'integer' || schema.type === 'number')
    return Number.parseFloat(PREFIX_NUMBERS[typed.toLowerCase()] ?? typed) / (typed.endsWith('%') ? 100 : 1);
  return schema.enum ? plain(typed).toLowerCase().replaceAll(' ', '-') : plain(typed);
}

/** `limit=5`, `--limit 5`, and the options of a choice by their own names: "few shot", "classic". */
function takeSpelledOut({ schema }: AgentTool, step: Step): Arguments {
  const args: Arguments = {};
  for (const [name, property] of Object.entries(schema.properties)) {
    if (name === 'where' || name === 'period' || step.names.find(name)) continue;
    const key = name.replace(/[^\w]/g, '').replaceAll('_', '[_-]');
    const [typed] = step.wording.take(`(?:--${key}[ =]|\\b${key} ?= ?)([^\\s,]+)`) ?? [];
    const option = property.enum?.find(
      (each) =>
        each !== property.default &&
        /^[a-z-]{4,}$/.test(each) &&
        step.wording.take(`\\b${each.replaceAll('-', '[ -]?')}\\b`),
    );
    args[name] = typed ? toValue(typed, property, step) : option;
  }
  return withoutBlanks(args);
}

/** Patterns with the groups `first`, perhaps `second`, and `value` give a list of pairs, such as 3=Billing. */
function takePairs(patterns: readonly string[], { wording, request }: Step): string[] {
  return patterns
    .flatMap((pattern) => wording.takeAll(pattern))
    .flatMap((groups) => groups.slice(0, -1).map((key) => `${key}=${unmark(groups[groups.length - 1], request)}`));
}

/** A pattern from ^ to $ is matched against the quoted texts, and any other against the wording. */
function takeCue(pattern: string, { wording, names, request }: Step): string[] | undefined {
  if (!/^\^.*\$$/.test(pattern)) return wording.take(pattern.replaceAll('COLUMN', () => names.pattern));
  const [mark] =
    [...wording.text.matchAll(QUOTE_MARK)].find(([each]) => new RegExp(pattern, 'iu').test(unmark(each, request))) ??
    [];
  return mark ? wording.take(`(${mark})`) : undefined;
}

function takeCued({ schema, hints }: AgentTool, step: Step, hasFile: boolean): Arguments {
  const args: Arguments = {};
  for (const [name, patterns = []] of Object.entries(hints.cues ?? {})) {
    const property = schema.properties[name];
    const isColumn = name.includes('column') || name === 'by';
    if (patterns[0]?.includes('(?<value>')) args[name] = takePairs(patterns, step);
    else if (hasFile || !isColumn) {
      const typed = patterns.reduce<string[] | undefined>(
        (found, pattern) => found ?? takeCue(pattern, step),
        undefined,
      );
      if (!typed) continue;
      const value = typed.find(Boolean) ?? '';
      if (isColumn) args[name] = step.names.resolve(unmark(value, step.request));
      // A text is one item, whatever commas it has.
      else if (property.type === 'array' && hints.quoted?.includes(name)) args[name] = [toValue(value, {}, step)];
      else args[name] = toValue(value, property, step);
    }
  }
  return args;
}

function takeTextColumns({ wording, names, request }: Step): string[] {
  const unknown = '(?!(?:the|a|which|what|each|this|that|text|many|its|all|and)\\b)[\\p{L}\\p{N}_.]+';
  const phrases = (lead: string, name: string): string[] => [
    `${lead}(?:the )?(${name})(?: (?:and|\\+|plus) (?:the )?(${name}))? (?:columns?|fields?)\\b(?! (?:is|are|does|do)\\b)`,
    `${lead}(?:the )?(?:text )?(?:columns?|fields?) (?:called |named )?(${name})(?: and (${name}))?`,
  ];
  const isText = (typed: string): boolean => names.find(typed)?.kind === 'text';
  // A name that the table lacks counts only after a preposition: "which columns does it have" names none.
  const typed = [
    ...(names.columns.length > 0 ? phrases('', names.pattern) : []),
    ...phrases('\\b(?:in|on|from|using|use|of|with) ', `${names.pattern}|${unknown}`),
  ].reduce<string[] | undefined>((found, pattern) => found ?? wording.take(pattern), undefined);
  if (typed) return typed.filter(Boolean).map((each) => names.resolve(unmark(each, request)));
  const [first, second] =
    wording.text
      .match(
        new RegExp(
          `\\b(?:using|use|on|in) (?:the |both )?(${names.pattern})(?: (?:and|\\+|plus) (?:the )?(${names.pattern}))?`,
          'iu',
        ),
      )
      ?.slice(1) ?? [];
  return [first, second].filter((each) => each && isText(each)).map((each) => names.resolve(each));
}

/** Quoted texts, or else what follows a colon, go to the arguments that the tool names for them. */
function takeQuoted({ schema, hints }: AgentTool, { wording, request }: Step, filled: Arguments): Arguments {
  const slots = (
    hints.quoted ??
    schema.required?.filter((name) => schema.properties[name].type === 'string') ??
    []
  ).filter((name) => !(name in filled) && !(filled.path && !schema.required?.includes(name) && name !== 'start'));
  let texts = [...wording.text.matchAll(QUOTE_MARK)].map(([mark]) => unmark(mark, request));
  if (texts.length === 0 && !(filled.path && !schema.required?.length)) {
    const [, after] = unmark(wording.asTyped(wording.text), request).match(/[:?] (.{3,})$/) ?? [];
    texts =
      slots.length > 1 && after?.match(/ (?:vs\.?|versus|\/|\|) /)
        ? after.split(/ (?:vs\.?|versus|\/|\|) /)
        : listArgument(after);
  }
  return withoutBlanks(
    Object.fromEntries(
      slots.map((name) => [name, schema.properties[name].type === 'array' ? texts.splice(0) : texts.shift()]),
    ),
  );
}

/** `files` holds the arguments that the step's paths have filled. */
export function fillArguments(tool: AgentTool, step: Step, files: Arguments): Arguments {
  const accepts = (name: string): boolean => name in tool.schema.properties;
  const args: Arguments = { ...files, ...takeSpelledOut(tool, step) };
  if (args.path && accepts('sheet')) {
    const sheet = step.wording
      .take(
        /\b(?:sheet|tab) (?:called |named )?(?!(?:of|in)\b)(§q\d+§|[\p{L}\p{N}_]+)|(§q\d+§|[\p{L}\p{N}_]+) (?:sheet|tab)\b/u,
      )
      ?.find(Boolean);
    args.sheet ??= sheet && unmark(sheet, step.request);
  }
  Object.assign(args, { ...takeCued(tool, step, Boolean(args.path)), ...withoutBlanks(args) });
  const where = args.path && accepts('where') ? takeFilters(step) : [];
  const query: Arguments = accepts('group_by')
    ? takeTableQuery(step)
    : { sort: accepts('sort') ? takeSort(step) : undefined };
  if (accepts('words') && !args.path) args.words ??= takeWordsByLanguage(step);
  if (args.path && accepts('column')) args.column ??= takeTextColumns(step);
  const filled = withoutBlanks({ ...query, ...withoutBlanks(args), where: [...where, ...listArgument(query.where)] });
  return { ...filled, ...takeQuoted(tool, step, filled) };
}

/** The arguments still needed by the way of calling the tool that is nearest to complete. */
export function missingArguments({ hints, schema }: AgentTool, args: Arguments): string[] {
  const sources = 'path' in schema.properties && 'texts' in schema.properties ? [['path'], ['texts']] : [[]];
  const ways = (hints.needs ?? sources).map((needed) => [...new Set([...needed, ...(schema.required ?? [])])]);
  const gaps = ways.map((needed) => ({
    missing: needed.filter((name) => !(name in args)),
    given: needed.filter((name) => name in args).length,
  }));
  return gaps.sort((a, b) => Number(a.missing.length > 0) - Number(b.missing.length > 0) || b.given - a.given)[0]
    .missing;
}
