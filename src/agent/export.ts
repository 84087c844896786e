import { codeSpan, escapeMarkdown, withoutControls } from '../io/markdown.ts';
import { shellQuote } from '../io/shell.ts';
import { type Arguments, type Exchange, exchangesIn, type Message } from './messages.ts';

/** Arguments that name a file to write. */
const WRITTEN = ['out', 'map'];
const PICK_ROWS = ['path', 'column', 'sheet', 'encoding', 'where', 'date_order', 'like', 'encoder'];

export function describeCall(name: string, args: Arguments): string {
  const parts = Object.entries(args).map(([key, value]) => `${key}: ${JSON.stringify(value)}`);
  return `${name}(${parts.join(', ')})`;
}

export function toMarkdown(messages: readonly Message[]): string {
  const sections = messages.flatMap((message) => {
    if (message.role === 'user') return `## ${escapeMarkdown(message.text)}`;
    if (message.role === 'tool') return [];
    return [
      withoutControls(message.text),
      ...message.calls.map((call) => `> ${codeSpan(describeCall(call.name, call.arguments))}`),
    ];
  });
  return `${['# A chat with glossa', ...sections].filter(Boolean).join('\n\n')}\n`;
}

/** A tool that found topics on the way gives no way to name their table, so a script that reads it finds them itself. */
function withStepsInside(exchanges: readonly Exchange[]): Exchange[] {
  return exchanges.flatMap((exchange) => {
    const { call, reply } = exchange;
    const output = reply.result?.topics_output;
    if (!output || !exchanges.some((later) => later.call.arguments.path === output)) return exchange;
    const reading = Object.entries(call.arguments).filter(([name]) => PICK_ROWS.includes(name));
    const step = (name: string, args: Arguments, written: unknown): Exchange => ({
      call: { ...call, name, arguments: args },
      reply: { ...reply, result: { output: written } },
    });
    if (call.name !== 'write_report') return [exchange, step('find_topics', Object.fromEntries(reading), output)];
    const topics = `topics of ${output}`;
    return [
      exchange,
      step('find_topics', Object.fromEntries(reading), topics),
      step('detect_sentiment', { path: topics }, output),
    ];
  });
}

/** A script that makes the chat's successful calls again on another file, each step's output feeding the next. */
export function toShellScript(messages: readonly Message[]): string {
  const exchanges = withStepsInside(
    exchangesIn(messages).filter(({ call, reply }) => !reply.isError && !call.name.includes('__')),
  );
  const firstInput = exchanges.map(({ call }) => call.arguments.path).find((path) => typeof path === 'string');
  const standIns = new Map<unknown, string>([[firstInput, '"$input"']]);
  const commands = exchanges.map(({ call, reply }, step) => {
    const written = (name: string, example: unknown): string =>
      `"$results/${step + 1}-${call.name}${String(example).match(/\.\w+$/)?.[0] ?? `.${name}`}"`;
    // An output that is no table of the tool's own, such as a selection, is written as CSV.
    const out =
      call.arguments.out ?? (reply.result?.output ? (call.name === 'write_report' ? '.html' : '.csv') : undefined);
    const args = { ...call.arguments, ...(out ? { out } : {}) };
    const flags = Object.entries(args).flatMap(([name, value]) =>
      [value].flat().flatMap((item) => {
        const flag = `--${name.replace(/[^a-z]/g, '-')}`;
        if (item === null || item === false || item === '') return [];
        if (item === true && name !== 'split') return flag;
        return `${flag}=${WRITTEN.includes(name) ? written(name, item) : (standIns.get(item) ?? shellQuote(String(item)))}`;
      }),
    );
    for (const output of [call.arguments.out, reply.result?.output])
      if (output && output !== call.arguments.path) standIns.set(output, written('out', out));
    return ['glossa', call.name.replace(/[^a-z]/g, '-'), ...flags].join(' ');
  });
  return [
    '#!/bin/sh',
    '# Repeats the calls of a glossa chat. Usage: sh THIS-SCRIPT [FILE] [FOLDER-FOR-RESULTS]',
    'set -eu',
    `input=${shellQuote(String(firstInput ?? ''))}`,
    'if [ $# -gt 0 ]; then input=$1; fi',
    'if [ $# -gt 1 ]; then results=$2; else results=$(mktemp -d); fi',
    '',
    ...commands,
    '',
  ].join('\n');
}
