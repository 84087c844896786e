import { onTestFinished } from 'vitest';
import { Session } from '../../src/agent/session.ts';
import { ROOT } from './files.ts';

/** A session in this process. `ask` gives the turn's events, sorted out. */
export function openSession({ folder = ROOT, model = 'builtin', contextTokens, ...options } = {}) {
  const warnings = [];
  const settings = { access: { base: folder }, overwrite: false, model, contextTokens };
  const session = new Session({ folder, settings, usesPlugins: true, warn: (text) => warnings.push(text), ...options });
  onTestFinished(() => session.close());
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

/** The arguments of the last request's last call, or its answer if it made none. */
export async function argumentsAfter(file, first, ...others) {
  const { ask } = openSession();
  let turn = await ask(`${file}: ${first}`);
  for (const request of others) turn = await ask(request);
  const { path: _, ...args } = turn.calls.at(-1)?.arguments ?? { answer: turn.answer };
  return args;
}
