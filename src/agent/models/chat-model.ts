import {
  BaseChatModel,
  type BaseChatModelCallOptions,
  type BindToolsInput,
} from '@langchain/core/language_models/chat_models';
import { type BaseMessage, SystemMessage } from '@langchain/core/messages';
import type { ChatResult } from '@langchain/core/outputs';
import type { AgentMiddleware } from 'langchain';
import type { Turn } from '../events.ts';
import { fromLangChain, toAiMessage } from '../langchain-messages.ts';
import { factsOf } from '../langchain-tools.ts';
import type { AssistantMessage, Message } from '../messages.ts';
import type { ToolFacts } from '../toolbox.ts';

interface CallOptions extends BaseChatModelCallOptions {
  tools?: BindToolsInput[];
}

export interface Prompt {
  system: string;
  messages: Message[];
  tools: ToolFacts[];
}

export interface Response {
  message: AssistantMessage;
  /** Becomes the message's `response_metadata`, for middleware to read. */
  metadata?: Record<string, unknown>;
}

/** What the planner, the local model and the remote ones share: each reads its messages and its bound tools. */
export abstract class GlossaChatModel extends BaseChatModel<CallOptions> {
  protected readonly turn: Turn;

  constructor(turn: Turn) {
    super({});
    this.turn = turn;
  }

  protected abstract respond(prompt: Prompt): Promise<Response>;

  override bindTools(tools: BindToolsInput[]): ReturnType<this['withConfig']> {
    return this.withConfig({ tools }) as ReturnType<this['withConfig']>;
  }

  override async _generate(messages: BaseMessage[], { tools = [] }: this['ParsedCallOptions']): Promise<ChatResult> {
    const system = messages.find(SystemMessage.isInstance)?.text ?? '';
    const { message, metadata = {} } = await this.respond({
      system,
      messages: fromLangChain(messages),
      tools: factsOf(tools),
    });
    return {
      generations: [
        { text: message.text, message: Object.assign(toAiMessage(message), { response_metadata: metadata }) },
      ],
    };
  }
}

/** The model that the user chose. It outlasts a turn, and gives each turn its chat model and its own middleware. */
export interface ChosenModel {
  forTurn(turn: Turn): { model: GlossaChatModel; middleware: AgentMiddleware[]; systemPrompt?: string };
  /** Gets ready for a first request, while the user types it. */
  warm?(tools: readonly ToolFacts[]): Promise<unknown>;
  close?(): void;
}
