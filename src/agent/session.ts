import type { Access } from '../io/access.ts';
import { parseModel } from '../llm/model-choice.ts';
import type { Settings } from '../tools/shared/tool.ts';
import type { AgentEvent, Turn } from './events.ts';
import { closeOpenCalls, type Message } from './messages.ts';
import type { ChosenModel } from './models/chat-model.ts';
import { type PermissionOptions, Permissions } from './permissions.ts';
import { listPlugins } from './plugins/list.ts';
import { editsTopics } from './request/state.ts';
import { type AgentTool, openOwnTools, type Toolbox } from './toolbox.ts';

export interface SessionOptions extends PermissionOptions {
  /** Its `access` is not used: the session keeps its own. */
  settings: Settings;
  usesPlugins: boolean;
  /** Have the local model name topics once they have been shown. */
  namesTopics?: boolean;
  /** The day that "last month" is counted from, if it is not today. */
  today?: Date;
  warn(text: string): void;
  /** Hears each message as it joins the conversation. */
  record?(message: Message): void;
}

export interface AskOptions {
  emit(event: AgentEvent): void;
  signal?: AbortSignal;
  /** Stop at the first tool call, without running it. */
  dryRun?: boolean;
}

/** A conversation with the agent. It knows nothing of terminals: all that happens comes out as events. */
export class Session {
  messages: Message[] = [];
  readonly #options: SessionOptions;
  readonly #permissions: Permissions;
  readonly #toolboxes: Promise<Toolbox>[];
  #settings: Settings;
  #chosen: Promise<ChosenModel> | undefined;

  constructor(options: SessionOptions) {
    this.#options = options;
    this.#settings = options.settings;
    this.#permissions = new Permissions(options);
    const plugins = options.usesPlugins ? listPlugins(options.folder, options.warn) : [];
    this.#toolboxes = [
      openOwnTools(() => ({ ...this.#settings, access: this.#permissions.access })),
      ...plugins.flatMap(({ entry }) =>
        entry ? import('./plugins/connect.ts').then(({ openPlugin }) => openPlugin(entry, options.warn)) : [],
      ),
    ];
  }

  async tools(): Promise<AgentTool[]> {
    const all = (await Promise.all(this.#toolboxes)).flatMap(({ tools }) => tools);
    return all.filter((tool, index) => all.findIndex(({ name }) => name === tool.name) === index);
  }

  setModel(model: string): void {
    this.#settings = { ...this.#settings, model };
    this.#closeModel();
  }

  /** Loads what the first request will need, while it is being typed. A failure is left for that request to report. */
  async warm(): Promise<void> {
    await Promise.all([this.#loadModel(), this.tools(), import('./run-turn.ts')])
      .then(([chosen, tools]) => chosen.warm?.(tools))
      .catch(() => {});
  }

  /** Carries on from a saved conversation, or with none, starts afresh. */
  async restore(messages: readonly Message[]): Promise<void> {
    this.messages = [...messages];
    for (const message of messages) {
      if (message.role === 'user') await this.#permissions.allowTyped(message.text);
      this.#permissions.allowResults(message);
    }
  }

  async ask(
    question: string,
    { emit, signal = new AbortController().signal, dryRun = false }: AskOptions,
  ): Promise<void> {
    const turn: Turn = { signal, emit: (event) => signal.aborted || emit(event) };
    for (const reply of closeOpenCalls(this.messages)) this.#add(reply);
    this.#add({ role: 'user', text: question });
    await this.#permissions.allowTyped(question);
    const [tools, chosen, { runTurn }] = await Promise.all([this.tools(), this.#loadModel(), import('./run-turn.ts')]);
    const record = (message: Message): void => this.#add(message);
    await runTurn(this.messages, { chosen, tools, permissions: this.#permissions, record, isDryRun: dryRun }, turn);
    if (!this.messages.at(-1)?.text) emit({ type: 'shortfall', shortfall: 'no_answer' });
    emit({
      type: 'answer',
      text: this.messages.at(-1)?.text || 'The model gave no answer. Try asking in another way.',
    });
  }

  async close(): Promise<void> {
    this.#closeModel();
    await Promise.all(this.#toolboxes.map(async (toolbox) => (await toolbox).close()));
  }

  #add(message: Message): void {
    this.messages.push(message);
    this.#permissions.allowResults(message);
    this.#options.record?.(message);
  }

  async #loadModel(): Promise<ChosenModel> {
    this.#chosen ??= this.#openModel();
    return this.#chosen.catch((error: unknown) => {
      this.#chosen = undefined;
      throw error;
    });
  }

  async #openModel(): Promise<ChosenModel> {
    const model = parseModel(this.#settings.model, this.#settings.contextTokens);
    const { folder, namesTopics, today } = this.#options;
    const access = (): Access => this.#permissions.access;
    if (!model) return (await import('./models/planner.ts')).builtinModel({ access, today });
    if (model.provider !== 'local') return (await import('./models/remote.ts')).remoteModel(model, folder);
    return (await import('./models/local/local.ts')).localModel(model, { access, namesTopics, today });
  }

  #closeModel(): void {
    this.#chosen?.then((chosen) => chosen.close?.()).catch(() => {});
    this.#chosen = undefined;
  }

  /** After a stop, applies the names that the model had finished. Gives the result, if topics were being named. */
  async keepNamesSoFar(): Promise<string | undefined> {
    const last = this.messages.at(-1);
    const call = last?.role === 'assistant' ? last.calls[0] : undefined;
    if (call?.name !== 'label_topics' || editsTopics(call.arguments)) return undefined;
    const tool = (await this.tools()).find(({ name }) => name === call.name);
    const settings = this.#settings;
    this.#settings = { ...settings, onlySavedReplies: true };
    const outcome = await tool
      ?.call(call.arguments, { emit: () => {}, signal: new AbortController().signal })
      .finally(() => {
        this.#settings = settings;
      });
    if (!outcome || outcome.isError) return undefined;
    this.#add({ role: 'tool', id: call.id, name: call.name, ...outcome });
    return outcome.text;
  }
}
