// The chat's state, apart from how it is drawn.
import type { AgentEvent } from '../../agent/events.ts';
import type { Message } from '../../agent/messages.ts';
import type { ApprovalRequest, Verdict } from '../../agent/permissions.ts';
import { recentQuestions, SavedChat } from '../../agent/saved-chats.ts';
import type { Session, SessionOptions } from '../../agent/session.ts';
import { describeError, UserError } from '../../io/errors.ts';
import type { Progress } from '../../io/progress.ts';
import type { Settings } from '../../tools/shared/tool.ts';
import { SLASH_COMMANDS } from './slash-commands.ts';
import { type Entry, splitFinished } from './transcript.ts';

const CHATS_RECALLED = 10;

export interface ChatState {
  entries: Entry[];
  /** The block of the answer that is still being written. */
  streaming: string;
  isBusy: boolean;
  progress?: Progress;
  approval?: { request: ApprovalRequest; decide(verdict: Verdict): void };
  /** Set while a yes or no is awaited. */
  answer?(isYes: boolean): void;
  hasLeft: boolean;
}

type Task = (signal: AbortSignal) => Promise<void>;

type Grants = Pick<SessionOptions, 'allowedPaths' | 'allowedPlugins'>;

export class Conversation {
  readonly folder = process.cwd();
  settings: Settings;
  chat = new SavedChat();
  state: ChatState = { entries: [], streaming: '', isBusy: false, hasLeft: false };
  /** What was typed, oldest first. */
  readonly history: string[] = recentQuestions(CHATS_RECALLED);
  readonly #grants: Grants;
  readonly #listeners = new Set<() => void>();
  readonly #waiting: Task[] = [];
  #session: Promise<Session> | undefined;
  #turn: AbortController | undefined;
  #streamed = '';

  constructor(settings: Settings, grants: Grants) {
    this.settings = settings;
    this.#grants = grants;
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Opened on first use, so that the prompt does not wait for the agent's libraries. */
  session(): Promise<Session> {
    this.#session ??= import('../../agent/session.ts').then(
      ({ Session }) =>
        new Session({
          ...this.#grants,
          settings: this.settings,
          folder: this.folder,
          usesPlugins: true,
          namesTopics: true,
          warn: (text) => this.show({ kind: 'notice', text }),
          record: (message) => this.#save(message),
          approve: (request, signal) => this.#askApproval(request, signal),
        }),
    );
    return this.#session;
  }

  /** Only a model of glossa's own is slow enough to load to be worth it. */
  async warm(): Promise<void> {
    if (this.settings.model.startsWith('local') && !this.state.hasLeft) await (await this.session()).warm();
  }

  /** A chat that cannot be saved goes on, and says so once a turn. */
  #save(message: Message): void {
    try {
      this.chat.append(message, this.folder);
    } catch (error) {
      if (message.role === 'assistant' && message.calls.length === 0)
        this.show({ kind: 'notice', text: `This chat is not saved. ${describeError(error)}` });
    }
  }

  show(...entries: Entry[]): void {
    this.#update({ entries: [...this.state.entries, ...entries] });
  }

  readonly showProgress = (progress: Progress): void => this.#update({ progress });

  confirm(): Promise<boolean> {
    return new Promise((resolve) => {
      const answer = (isYes: boolean): void => {
        this.#update({ answer: undefined });
        resolve(isYes);
      };
      this.#update({ answer });
    });
  }

  async setModel(name: string): Promise<void> {
    this.settings = { ...this.settings, model: name };
    (await this.session()).setModel(name);
  }

  submit(text: string): Promise<void> {
    this.history.push(text);
    return this.enqueue((signal) => this.#handle(text, signal));
  }

  /** What is sent during an answer waits its turn. Esc stops a task, and its failure is shown. */
  async enqueue(task: Task): Promise<void> {
    this.#waiting.push(task);
    if (this.state.isBusy) return;
    this.#update({ isBusy: true });
    for (let next = this.#waiting.shift(); next !== undefined; next = this.#waiting.shift()) await this.#attempt(next);
    this.#update({ isBusy: false });
  }

  cancel(): void {
    this.#waiting.length = 0;
    this.#turn?.abort();
  }

  leave(): void {
    this.cancel();
    this.#update({ hasLeft: true });
  }

  async close(): Promise<void> {
    await (await this.#session?.catch(() => undefined))?.close();
  }

  async open(chat: SavedChat, messages: readonly Message[]): Promise<void> {
    await (await this.session()).restore(messages);
    this.chat = chat;
  }

  async resume(chat: SavedChat): Promise<void> {
    const { folder, messages } = chat.read();
    await this.open(chat, messages);
    const entries = messages.flatMap((message): Entry[] => {
      if (message.role === 'user') return [{ kind: 'question', text: message.text }];
      if (message.role === 'tool') return [];
      const calls = message.calls.map(({ name, arguments: args }): Entry => ({ kind: 'call', name, arguments: args }));
      return message.text ? [{ kind: 'markdown', text: message.text }, ...calls] : calls;
    });
    const place = folder === this.folder ? '' : ` It began in ${folder}, so its relative paths may not hold here.`;
    this.show(...entries, { kind: 'notice', text: `Resumed the chat ${chat.id}.${place}` });
  }

  async #handle(text: string, signal: AbortSignal): Promise<void> {
    this.show({ kind: 'question', text });
    const [, name, argument] = text.match(/^(\/[a-z]+)(?:\s+(.*))?$/is) ?? [];
    if (!name) return this.#ask(text, signal);
    const command = SLASH_COMMANDS[name === '/quit' ? '/exit' : name];
    if (!command) throw new UserError('not_found', `There is no command ${name}. Type /help to list them.`);
    const reply = await command.run(argument?.trim() ?? '', this, signal);
    if (reply) this.show({ kind: 'markdown', text: reply });
  }

  async #ask(text: string, signal: AbortSignal): Promise<void> {
    const session = await this.session();
    try {
      await session.ask(text, { emit: (event) => this.#hear(event), signal });
    } catch (error) {
      const kept = signal.aborted && !this.state.hasLeft && (await session.keepNamesSoFar());
      if (kept) this.show({ kind: 'markdown', text: kept });
      throw error;
    }
  }

  async #attempt(task: Task): Promise<void> {
    const turn = new AbortController();
    this.#turn = turn;
    try {
      await task(turn.signal);
    } catch (error) {
      this.#finishText();
      this.show(
        turn.signal.aborted ? { kind: 'notice', text: 'Stopped.' } : { kind: 'error', text: describeError(error) },
      );
    }
    this.#update({ progress: undefined });
  }

  #hear(event: AgentEvent): void {
    if (event.type === 'progress') this.#update({ progress: event.progress });
    else if (event.type === 'notice') this.show({ kind: 'notice', text: event.text });
    else if (event.type === 'text') {
      this.#streamed += event.delta;
      const [finished, streaming] = splitFinished(this.state.streaming + event.delta);
      this.#update({
        streaming,
        progress: undefined,
        ...(finished && { entries: [...this.state.entries, { kind: 'markdown', text: finished }] }),
      });
    } else if (event.type === 'tool_call') {
      this.#finishText();
      this.#update({ progress: { stage: event.name, fraction: 0 } });
      this.show({ kind: 'call', name: event.name, arguments: event.arguments });
    } else if (event.type === 'tool_result') {
      this.#update({ progress: undefined });
      this.show({ ...event, kind: 'result', isBrief: !/^(?:openai|ollama):/.test(this.settings.model) });
    } else if (event.type === 'answer') {
      if (this.#streamed.trim() === '') this.#update({ streaming: event.text });
      this.#finishText();
    }
  }

  #finishText(): void {
    const { entries, streaming } = this.state;
    this.#streamed = '';
    if (streaming.trim()) this.#update({ streaming: '', entries: [...entries, { kind: 'markdown', text: streaming }] });
  }

  #askApproval(request: ApprovalRequest, signal: AbortSignal): Promise<Verdict> {
    return new Promise((resolve) => {
      const refuse = (): void => decide('no');
      const decide = (verdict: Verdict): void => {
        signal.removeEventListener('abort', refuse);
        this.#update({ approval: undefined });
        resolve(verdict);
      };
      signal.addEventListener('abort', refuse);
      this.#update({ approval: { request, decide } });
    });
  }

  #update(change: Partial<ChatState>): void {
    this.state = { ...this.state, ...change };
    for (const listener of this.#listeners) listener();
  }
}
