// A short chat with a model on a server, through the same code and the same tools as a real one.
import type { AgentEvent } from '../../agent/events.ts';
import { Session } from '../../agent/session.ts';
import { UserError } from '../../io/errors.ts';
import type { Settings } from '../../tools/shared/tool.ts';

const QUESTION = 'Call read_rows with texts set to ["red", "green"], and then tell me how many rows there are.';

export async function tryToolCall(settings: Settings): Promise<void> {
  const events: AgentEvent[] = [];
  const folder = process.cwd();
  const session = new Session({ settings, folder, usesPlugins: false, warn: () => {} });
  await session.ask(QUESTION, { emit: (event) => events.push(event) }).finally(() => session.close());
  const results = events.filter((event) => event.type === 'tool_result');
  const unfit = (fault: string): UserError =>
    new UserError('unsuitable', `${settings.model} ${fault}. Choose a model that can use tools.`);
  if (results.every(({ isError }) => isError))
    throw unfit(`made no tool call that could run${results.length > 0 ? ` (${results[0].text})` : ''}`);
  const lastStep = events.findLastIndex(({ type }) => type === 'step');
  if (!session.messages.at(-1)?.text || events.slice(lastStep).some(({ type }) => type === 'tool_call'))
    throw unfit('called a tool, and then gave no answer');
}
