import { afterAll, onTestFinished } from 'vitest';
import { Session } from '../../src/agent/session.ts';
import { ROOT } from './files.ts';

function createSession({ folder = ROOT, model = 'builtin', contextTokens, ...options } = {}) {
  const warnings = [];
  const settings = { access: { base: folder }, overwrite: false, model, contextTokens };
  const session = new Session({ folder, settings, usesPlugins: true, warn: (text) => warnings.push(text), ...options });
  async function ask(question, more = {}) {
    const events = [];
    await session.ask(question, { emit: (event) => events.push(event), ...more });
    const of = (wanted) => events.filter(({ type }) => type === wanted);
    return {
      calls: of('tool_call'),
      results: of('tool_result'),
      answer: events.at(-1).text,
      streamed: of('text')
        .map(({ delta }) => delta)
        .join(''),
    };
  }
  return { session, ask, warnings };
}

/** A session in this process. `ask` gives the turn's events, sorted out. */
export function openSession(options) {
  const opened = createSession(options);
  onTestFinished(() => opened.session.close());
  return opened;
}

const keptByFolder = new Map();
afterAll(() => Promise.all([...keptByFolder.values()].map(({ session }) => session.close())));

/** A new chat with the planner. A folder's chats take turns in one session, so that its models are loaded once. */
export function newChat(folder = ROOT) {
  if (!keptByFolder.has(folder)) keptByFolder.set(folder, createSession({ folder }));
  const kept = keptByFolder.get(folder);
  kept.session.messages = [];
  return kept;
}

/** The arguments of the last request's last call, or its answer if it made none. */
export async function argumentsAfter(file, first, ...others) {
  const { ask } = newChat();
  let turn = await ask(`${file}: ${first}`);
  for (const request of others) turn = await ask(request);
  const { path: _, ...args } = turn.calls.at(-1)?.arguments ?? { answer: turn.answer };
  return args;
}
