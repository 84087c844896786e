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
