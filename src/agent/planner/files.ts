// Which of a step's paths is read and which written, and which table is meant when none is named.
import { basename } from 'node:path';
import type { Arguments, Exchange } from '../messages.ts';
import type { AgentTool } from '../toolbox.ts';
import { PATH_MARK, type Request, type Wording } from './request.ts';
import { withoutBlanks } from './step.ts';

const WRITING =
  /\b(?:sav(?:e|ing)|export|writ(?:e|ing)|store|put|dump|output|out|convert|download)\b(?:(?!\b(?:from|of|in)\b).)*\b(?:to|as|into|at|in)(?: an?| the)?(?: file)?(?: called| named)? $|\b(?:save|output|out)[ =:]+$|-> ?$/i;
const REFERRING =
  /\b(?:against|with|like|as|code ?book|(?:before|already)\b.* in|compared to|since|versus|vs\.?|(?:same|keep(?:ing)? the|reus(?:e|ing) the) topics (?:of|from|as in)) $/i;
const FORMAT_WORDS: Record<string, string> = {
  excel: 'xlsx',
  spreadsheet: 'xlsx',
  workbook: 'xlsx',
  markdown: 'md',
  'json lines': 'jsonl',
  json: 'jsonl',
};
const SAVE_AS_FORMAT =
  /\b(?:save|export|write|convert|download|give me|put|get|have)\b.{0,40}?\b(?:as|to|into|in) (?:an? )?\.?(xlsx|excel|spreadsheet|workbook|csv|tsv|jsonl|json lines|json|markdown|md)\b(?: file| format| sheet| table)?/;

export interface StepFiles {
  inputs: string[];
  /** The input that the others are held against, as in "against b.csv". */
  reference?: string;
  out?: string;
  /** A page to draw. */
  map?: string;
  /** A file of word vectors. */
  vectors?: string;
  /** An extension, when the step asks to save and gives no name. */
  format?: string;
}

export function takeFiles(wording: Wording, { paths }: Request): StepFiles {
  const files: StepFiles = { inputs: [] };
  for (const { 1: index, index: at } of wording.text.matchAll(PATH_MARK)) {
    const { path, exists } = paths[Number(index)];
    const before = wording.text.slice(0, at);
    if (/\.html?$/i.test(path)) files.map = path;
    else if (/\.(?:bin|vec)(?:\.gz)?$|(?:glove|word2vec|numberbatch)[^/]*$/i.test(path)) files.vectors = path;
    else if (WRITING.test(before) && !(exists && /\bin $/.test(before))) files.out = path;
    else {
      files.inputs.push(path);
      if (REFERRING.test(before)) files.reference = path;
    }
  }
  const [format] = files.out ? [] : (wording.text.match(new RegExp(SAVE_AS_FORMAT.source, 'i'))?.slice(1) ?? []);
  return { ...files, format: format && (FORMAT_WORDS[format.toLowerCase()] ?? format.toLowerCase()) };
}

/** A name in the working folder for a table that the user asked to save by its format alone. */
export function nameForSaving(source: string, extension: string, suffix?: string): string {
  const stem = basename(source)
    .replace(/(?:\.[0-9a-f]{8}(?:-\d+)?)?\.\w+(?:\.gz)?$/, '')
    .replace(/[^\p{L}\p{N}_-]+/gu, '-');
  const isSameName = !suffix && basename(source) === `${stem}.${extension}`;
  return `${[stem, suffix ?? (isSameName ? 'copy' : '')].filter(Boolean).join('-') || 'table'}.${extension}`;
}

const isSummary = ({ reply }: Exchange): boolean => reply.result?.groups !== undefined;

/**
 * The table that a step with no path is about. A tool's annotated output holds all that its input did, so it takes
 * over. A selection (a filter, a search) does so only when the step points at it: "any duplicates in there?"
 */
export function currentTable(exchanges: readonly Exchange[], pointsAtLast: boolean): string | undefined {
  const withFile = exchanges.filter(({ call }) => typeof call.arguments.path === 'string');
  const last = withFile.at(-1);
  if (!last) return undefined;
  const { arguments: args, name } = last.call;
  const output = last.reply.result?.output;
  const isSelection = name === 'read_rows' || name === 'search_texts';
  const takesOver = isSelection
    ? pointsAtLast && !isSummary(last) && (name !== 'read_rows' || args.where !== undefined)
    : true;
  if (typeof output === 'string' && takesOver) return output;
  // A selection from a selection still belongs to the table that the first was made from.
  const origin = withFile.findIndex(({ reply }) => reply.result?.output === args.path);
  return origin >= 0 && origin < withFile.length - 1 && !pointsAtLast
    ? currentTable(withFile.slice(0, origin + 1), false)
    : String(args.path);
}

/** What a follow-up inherits when it reads the user's own file again, which has no sidecar to remember for it. */
export function inheritedArguments(previous: Exchange | undefined, path: unknown): Arguments {
  const { path: earlier, sheet, encoding, column, date_order, decimal_mark } = previous?.call.arguments ?? {};
  return earlier === path ? { sheet, encoding, column, date_order, decimal_mark } : { date_order };
}

/** The arguments that a step's files fill. In "compare that with b.csv", the only file named is the second. */
export function fileArguments(tool: AgentTool, files: StepFiles, remembered: string | undefined): Arguments {
  const { secondFile } = tool.hints;
  const others = files.inputs.filter((input) => input !== files.reference);
  const hasFirst =
    others.length > 0 || (remembered !== undefined && remembered !== files.reference) || secondFile === 'against';
  const inputs = secondFile && files.reference && hasFirst ? [others[0], files.reference] : files.inputs;
  const path = inputs[0] ?? remembered;
  const suffix = tool.name === 'read_rows' ? undefined : tool.name.replace(/^[a-z]+_/, '');
  const out = files.out ?? (files.format && path ? nameForSaving(path, files.format, suffix) : undefined);
  return withoutBlanks({
    path,
    out,
    map: files.map,
    vectors: files.vectors,
    ...(secondFile && { [secondFile]: inputs[1] }),
  });
}
