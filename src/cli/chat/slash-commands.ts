import { existsSync } from 'node:fs';
import { toMarkdown, toShellScript } from '../../agent/export.ts';
import type { Message } from '../../agent/messages.ts';
import { listChats, SavedChat } from '../../agent/saved-chats.ts';
import type { Session } from '../../agent/session.ts';
import { resolvePath } from '../../io/access.ts';
import { readConfig } from '../../io/config.ts';
import { UserError } from '../../io/errors.ts';
import { codeSpan, escapeMarkdown, markdownTable } from '../../io/markdown.ts';
import { writeWhole } from '../../io/whole-files.ts';
import { BUILTIN, describeModel, LOCAL, parseModel } from '../../llm/model-choice.ts';
import type { Settings } from '../../tools/shared/tool.ts';
import { type OfferingChat, offerPull, saveModelChoice } from './local-offer.ts';

const CHATS_LISTED = 10;

/** What a command may do to the chat. */
interface Conversation extends OfferingChat {
  readonly folder: string;
  readonly chat: SavedChat;
  settings: Settings;
  session(): Promise<Session>;
  open(chat: SavedChat, messages: readonly Message[]): Promise<void>;
  resume(chat: SavedChat): Promise<void>;
  leave(): void;
}

interface SlashCommand {
  usage: string;
  summary: string;
  /** Gives Markdown to show, if there is any. */
  run(argument: string, conversation: Conversation, signal: AbortSignal): Promise<string | undefined>;
}

const KEYS = [
  'Enter sends. For a new line: Ctrl-J, Alt-Enter, or \\\\ then Enter.',
  'Tab completes `@file` and `/command`. Up and down recall what you asked.',
  'Esc or Ctrl-C stops an answer. Ctrl-C on an empty line leaves.',
];

export const SLASH_COMMANDS: Record<string, SlashCommand> = {
  '/help': {
    usage: '',
    summary: 'Commands and keys',
    async run() {
      const rows = Object.entries(SLASH_COMMANDS).map(([name, { usage, summary }]) => [`${name} ${usage}`, summary]);
      return `${markdownTable(['command', 'what it does'], rows)}\n\n${KEYS.map((line) => `- ${line}`).join('\n')}`;
    },
  },
  '/tools': {
    usage: '',
    summary: 'The tools, each with something to ask',
    async run(_, conversation) {
      const { listAbilities } = await import('../../agent/planner/replies.ts');
      return listAbilities(await (await conversation.session()).tools());
    },
  },
  '/model': {
    usage: '[NAME]',
    summary: 'Show the model, or change it: builtin, local, or one such as openai:NAME',
    async run(name, conversation, signal) {
      const model = name ? parseModel(name) : undefined;
      const isUsable = model?.provider !== 'local' || (await offerPull(model, conversation, signal));
      if (name && isUsable) {
        await conversation.setModel(name);
        // These two change the answer to the first start's offer. Any other model is for this chat alone.
        const isOffered = (id = BUILTIN): boolean => id === BUILTIN || id === LOCAL;
        if (isOffered(name) && isOffered(readConfig().model)) await saveModelChoice(name, conversation);
      }
      return `Model: ${escapeMarkdown(describeModel(parseModel(conversation.settings.model)))}`;
    },
  },
  '/plugins': {
    usage: '',
    summary: 'The plugins and their tools',
    async run(_, conversation) {
      const { listPlugins } = await import('../../agent/plugins/list.ts');
      const tools = await (await conversation.session()).tools();
      const rows = listPlugins(conversation.folder, () => {}).map(({ name, runs, state }) => {
        const count = tools.filter(({ plugin }) => plugin === name).length;
        return [name, runs, state ?? (count || 'not running')];
      });
      if (rows.length === 0) return 'There are no plugins. Add one with `glossa plugins add NAME -- COMMAND`.';
      return markdownTable(['plugin', 'runs', 'tools'], rows);
    },
  },
  '/clear': {
    usage: '',
    summary: 'Start a new chat. This one stays saved',
    async run(_, conversation) {
      await conversation.open(new SavedChat(), []);
      return 'This is a new chat.';
    },
  },
  '/resume': {
    usage: '[NUMBER]',
    summary: 'List the saved chats, or go on with one',
    async run(choice, conversation) {
      const chats = listChats().filter(({ id }) => id !== conversation.chat.id);
      if (choice) return void (await conversation.resume(chats[Number(choice) - 1] ?? new SavedChat(choice)));
      if (chats.length === 0) return 'There are no other saved chats.';
      const rows = chats
        .slice(0, CHATS_LISTED)
        .map((chat, index) => [index + 1, chat.id, chat.questions()[0]?.slice(0, 80) ?? '']);
      return `${markdownTable(['number', 'chat', 'first question'], rows)}\n\nType \`/resume 1\` to go on with the latest.`;
    },
  },
  '/export': {
    usage: '[FILE]',
    summary: 'Save the chat as Markdown (.md), or as a script that repeats its calls on another file (.sh)',
    async run(typed, conversation) {
      const { messages } = await conversation.session();
      if (messages.length === 0)
        throw new UserError('unsuitable', 'There is nothing to export yet. Ask something first.');
      const given = typed.replace(/^["']|["']$/g, '');
      const name = /^(?:|md|markdown|sh|script)$/.test(given)
        ? `glossa-${conversation.chat.id}.${/^s/.test(given) ? 'sh' : 'md'}`
        : given;
      if (!/\.(?:md|sh)$/i.test(name))
        throw new UserError('unsuitable', `${name} cannot be written. End its name in .md or .sh.`);
      const isScript = /\.sh$/i.test(name);
      const path = resolvePath(conversation.folder, name);
      if (!conversation.settings.overwrite && existsSync(path))
        throw new UserError('already_exists', `${name} already exists. Choose another name.`);
      await writeWhole(path, isScript ? toShellScript(messages) : toMarkdown(messages), isScript ? 0o700 : 0o600);
      return `Saved ${codeSpan(name)}.`;
    },
  },
  '/exit': { usage: '', summary: 'Leave', run: async (_, conversation) => void conversation.leave() },
};
