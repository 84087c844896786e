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
  const answer = events.find((event) => event.type === 'answer')?.text ?? '';
  const hasRun = results.some(({ isError }) => !isError);
  if (events.some(({ type }) => type === 'shortfall') && (hasRun || results.length === 0))
    throw new UserError(
      'failed',
      `${settings.model} gave no whole answer: ${answer.split('\n').at(-1)?.replaceAll('*', '')}`,
    );
  if (hasRun) return;
  const cause = results.length > 0 ? ` (${results[0].text})` : '';
  throw new UserError(
    'unsuitable',
    `${settings.model} made no tool call that could run${cause}. Choose a model that can use tools.`,
  );
}
