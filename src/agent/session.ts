import { listNames } from '../io/errors.ts';
import { parseModel } from '../llm/model-choice.ts';
import type { Settings } from '../tools/shared/tool.ts';
import type { AgentEvent, Turn } from './events.ts';
import { type AssistantMessage, closeOpenCalls, type Message, type ToolCall } from './messages.ts';
import { type PermissionOptions, Permissions } from './permissions.ts';
import { listPlugins } from './plugin-list.ts';
import type { Responder } from './responder.ts';
import { type AgentTool, type CallOutcome, openOwnTools, type Toolbox } from './toolbox.ts';

const MOST_STEPS = 12;

export interface SessionOptions extends PermissionOptions {
  /** Its `access` is not used: the session keeps its own. */
  settings: Settings;
  usesPlugins: boolean;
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
  #responder: Responder | undefined;

  constructor(options: SessionOptions) {
    this.#options = options;
    this.#settings = options.settings;
    this.#permissions = new Permissions(options);
    const plugins = options.usesPlugins
      ? listPlugins(options.folder, options.warn).filter(({ isTrusted }) => isTrusted)
      : [];
    this.#toolboxes = [
      openOwnTools(() => ({ ...this.#settings, access: this.#permissions.access })),
      ...plugins.map(async (plugin) => (await import('./plugins.ts')).openPlugin(plugin, options.warn)),
    ];
  }

  async tools(): Promise<AgentTool[]> {
    const all = (await Promise.all(this.#toolboxes)).flatMap(({ tools }) => tools);
    return all.filter((tool, index) => all.findIndex(({ name }) => name === tool.name) === index);
  }

  setModel(model: string): void {
    this.#settings = { ...this.#settings, model };
    this.#responder = undefined;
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
    const [tools, respond, { runLoop }] = await Promise.all([this.tools(), this.#loadResponder(), import('./loop.ts')]);

    let steps = 0;
    let answer = '';
    let failure: unknown;
    const think = async (): Promise<AssistantMessage> => {
      let message: AssistantMessage = {
        role: 'assistant',
        text: `I stopped after ${MOST_STEPS} steps with no answer. Try a narrower question.`,
        calls: [],
      };
      if (steps++ < MOST_STEPS) message = await respond(this.messages, tools, turn);
      signal.throwIfAborted();
      if (dryRun && message.calls.length > 0) {
        const [{ name, arguments: args }] = message.calls;
        emit({ type: 'tool_call', name, arguments: args });
        message = { role: 'assistant', text: `This is a dry run, so ${name} was not called.`, calls: [] };
      }
      this.#add(message);
      answer = message.text;
      return message;
    };
    // LangChain wraps what a step throws, so the original is kept for the user.
    const keepingFailure = <T>(step: Promise<T>): Promise<T> =>
      step.catch((error: unknown) => {
        failure ??= error;
        throw error;
      });
    await runLoop(
      question,
      tools,
      { think: () => keepingFailure(think()), act: (call) => keepingFailure(this.#act(call, tools, turn)) },
      signal,
    ).catch((error: unknown) => Promise.reject(failure ?? error));
    emit({ type: 'answer', text: answer || 'The model gave no answer. Try asking in another way.' });
  }

  async close(): Promise<void> {
    await Promise.all(this.#toolboxes.map(async (toolbox) => (await toolbox).close()));
  }

  #add(message: Message): void {
    this.messages.push(message);
    this.#permissions.allowResults(message);
    this.#options.record?.(message);
  }

  async #loadResponder(): Promise<Responder> {
    const model = parseModel(this.#settings.model, this.#settings.contextTokens);
    this.#responder ??=
      model && model.provider !== 'local'
        ? (await import('./language-model.ts')).languageModelResponder(model, this.#options.folder)
        : (await import('./planner/planner.ts')).plannerResponder(() => this.#permissions.access);
    return this.#responder;
  }

  async #act(call: ToolCall, tools: readonly AgentTool[], turn: Turn): Promise<string> {
    turn.signal.throwIfAborted();
    turn.emit({ type: 'tool_call', name: call.name, arguments: call.arguments });
    const { text, result, isError, failure } = await this.#run(call, tools, turn).finally(() =>
      this.#permissions.endCall(),
    );
    turn.signal.throwIfAborted();
    this.#add({ role: 'tool', id: call.id, name: call.name, text, result, isError, failure });
    turn.emit({ type: 'tool_result', name: call.name, result: result ?? text, isError, failure, text });
    return text;
  }

  async #run(
    { name, arguments: args, fault }: ToolCall,
    tools: readonly AgentTool[],
    turn: Turn,
  ): Promise<CallOutcome> {
    if (fault) return { text: fault, isError: true };
    const tool = tools.find((candidate) => candidate.name === name);
    if (!tool)
      return {
        text: `There is no tool "${name}". Choose from ${listNames(
          tools.map((known) => known.name),
          60,
        )}.`,
        isError: true,
      };
    if (tool.plugin && !(await this.#permissions.approvePluginCall(name, tool.plugin, args, turn.signal))) {
      const nextStep = this.#options.approve
        ? 'Do not try it again unless asked.'
        : `To allow it, pass --allow-plugin ${tool.plugin}.`;
      return { text: `The user has not approved ${name}, so it did not run. ${nextStep}`, isError: true };
    }
    for (;;) {
      const outcome = await tool.call(args, turn);
      const refused = outcome.failure?.code === 'refused_path' ? outcome.failure.value : undefined;
      if (!refused || !(await this.#permissions.approvePath(name, refused, turn.signal))) return outcome;
    }
  }
}
