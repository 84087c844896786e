import { text as readAll } from 'node:stream/consumers';
import type { AgentEvent, Shortfall } from '../../agent/events.ts';
import { describeCall } from '../../agent/export.ts';
import { Session } from '../../agent/session.ts';
import { UserError } from '../../io/errors.ts';
import { describeModel, parseModel } from '../../llm/model-choice.ts';
import { settingsFrom, type UserFlags } from '../../runtime/settings.ts';
import { printJson, printMarkdown, printNotice, printProgress } from '../output.ts';

export interface AskFlags extends UserFlags {
  json?: boolean;
  dryRun?: boolean;
  allow?: string[];
  allowPlugin?: string[];
  resume?: string | true;
}

export async function runAsk(words: readonly string[], flags: AskFlags): Promise<void> {
  if (flags.resume)
    throw new UserError(
      'conflicting_arguments',
      'ask answers one question, and keeps no chat. For follow-ups, run glossa, or glossa --resume.',
    );
  const question = (words.length > 0 || process.stdin.isTTY ? words.join(' ') : await readAll(process.stdin)).trim();
  if (!question)
    throw new UserError(
      'missing_argument',
      'There is no question. Try: glossa ask "What are the topics in tickets.csv?"',
    );
  const settings = settingsFrom(flags);
  printNotice(`Model: ${describeModel(parseModel(settings.model))}`);

  let answer = '';
  let hasFailed = false;
  let shortfall: Shortfall | undefined;
  const emit = (event: AgentEvent): void => {
    if (event.type === 'progress') printProgress(event.progress);
    else if (event.type === 'notice') printNotice(event.text);
    else if (event.type === 'shortfall') shortfall = event.shortfall;
    else if (event.type === 'answer') answer = event.text;
    else if (event.type === 'tool_call') {
      if (flags.json) printJson(event);
      else printNotice(`→ ${describeCall(event.name, event.arguments)}`);
    } else if (event.type === 'tool_result') {
      const { type, name, result, isError, failure } = event;
      hasFailed = isError;
      if (flags.json) printJson({ type, name, result, isError, error: failure });
    }
  };
  const session = new Session({
    settings,
    folder: process.cwd(),
    allowedPaths: flags.allow,
    allowedPlugins: flags.allowPlugin,
    usesPlugins: true,
    warn: printNotice,
  });
  await session.ask(question, { emit, dryRun: flags.dryRun }).finally(() => session.close());
  await (flags.json ? printJson({ type: 'answer', text: answer, shortfall }) : printMarkdown(answer));
  if (hasFailed || shortfall) process.exitCode = 1;
}
