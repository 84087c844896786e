import { listChats, SavedChat } from '../../agent/saved-chats.ts';
import { UserError } from '../../io/errors.ts';
import { escapeMarkdown } from '../../io/markdown.ts';
import { BUILTIN, describeModel, parseModel } from '../../llm/model-choice.ts';
import { settingsFrom } from '../../runtime/settings.ts';
import { pathsStartingWith } from '../chat/completion.ts';
import { Conversation } from '../chat/conversation.ts';
import { hasChosenModel, offerOnFirstStart, offerPull } from '../chat/local-offer.ts';
import type { AskFlags } from './ask.ts';

/** Long enough for the prompt to be drawn first. */
const WARM_AFTER_MS = 1000;

function welcome(model: string): string {
  const nearby = ['', 'examples/', 'data/'].flatMap((folder) => pathsStartingWith(folder, process.cwd()));
  const file = escapeMarkdown(nearby.find((path) => /\.(?:csv|tsv|xlsx|jsonl|parquet)$/i.test(path)) ?? 'tickets.csv');
  return [
    '**glossa** answers questions about a pile of text.',
    `Model: ${escapeMarkdown(describeModel(parseModel(model)))}`,
    `Try:\n- What are the main topics in ${file}?\n- Show me five from topic 2\n- Are there duplicates in ${file}?`,
    'Type `@` to pick a file, and `/help` for more.',
  ].join('\n\n');
}

/** Ink reads these as it loads. */
async function loadViews(): Promise<typeof import('../chat/app.tsx')> {
  const { env } = process;
  const original = { ...env };
  // A person is at a terminal, whatever CI says; there Ink would draw only its last frame.
  // DEV would start React's debugger, which does not ship.
  Object.assign(env, { CI: 'false', DEV: 'false' }, env.NO_COLOR ? { FORCE_COLOR: '0' } : {});
  const views = await import('../chat/app.tsx');
  for (const name of ['CI', 'DEV', 'FORCE_COLOR']) {
    if (original[name] === undefined) delete env[name];
    else env[name] = original[name];
  }
  return views;
}

/** Offers the local model to someone who has chosen none, and its download to someone who chose it and lacks it. */
async function settleModel(conversation: Conversation, flags: AskFlags, signal: AbortSignal): Promise<void> {
  if (!hasChosenModel(flags.model)) return offerOnFirstStart(conversation, signal);
  const model = parseModel(conversation.settings.model);
  if (model?.provider !== 'local') return;
  let isReady = false;
  try {
    isReady = await offerPull(model, conversation, signal);
  } finally {
    if (!isReady) {
      await conversation.setModel(BUILTIN);
      conversation.show({ kind: 'notice', text: 'This chat uses builtin instead.' });
    }
  }
}

export async function runChat(flags: AskFlags): Promise<void> {
  if (!process.stdin.isTTY || !process.stdout.isTTY) return (await import('./ask.ts')).runAsk([], flags);
  const settings = settingsFrom(flags);
  const conversation = new Conversation(settings, { allowedPaths: flags.allow, allowedPlugins: flags.allowPlugin });
  conversation.show({ kind: 'markdown', text: welcome(settings.model) });
  try {
    if (flags.resume) {
      const chat = flags.resume === true ? listChats()[0] : new SavedChat(flags.resume);
      if (!chat) throw new UserError('not_found', 'There is no saved chat to resume. Run glossa to start one.');
      await conversation.resume(chat);
    }
    void conversation
      .enqueue((signal) => settleModel(conversation, flags, signal))
      .then(() => setTimeout(() => void conversation.warm(), WARM_AFTER_MS).unref());
    // Keys typed while the views load must arrive as they would later: a terminal otherwise turns Enter into Ctrl-J.
    process.stdin.setRawMode(true);
    await (await loadViews()).showChat(conversation);
  } finally {
    await conversation.close();
  }
}
