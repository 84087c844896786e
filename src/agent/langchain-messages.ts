// glossa's messages as LangChain's, and back. Nothing is lost either way.
import { AIMessage, type BaseMessage, HumanMessage, ToolMessage } from '@langchain/core/messages';
import type { AssistantMessage, Message, ToolReply } from './messages.ts';

interface Extras {
  agenda?: AssistantMessage['agenda'];
  echo?: AssistantMessage['echo'];
  /** By call id, why a call must not run. */
  faults?: Record<string, string | undefined>;
}

export const toAiMessage = ({ text, calls, agenda, echo }: AssistantMessage): AIMessage =>
  new AIMessage({
    content: text,
    tool_calls: calls.map(({ id, name, arguments: args }) => ({ id, name, args })),
    additional_kwargs: { agenda, echo, faults: Object.fromEntries(calls.map(({ id, fault }) => [id, fault])) },
  });

export const toToolMessage = ({ id, name, text, result, isError, failure }: Omit<ToolReply, 'role'>): ToolMessage =>
  new ToolMessage({
    tool_call_id: id,
    name,
    content: text,
    status: isError ? 'error' : 'success',
    artifact: { result, failure },
  });

export function toLangChain(message: Message): BaseMessage {
  if (message.role === 'user') return new HumanMessage(message.text);
  return message.role === 'tool' ? toToolMessage(message) : toAiMessage(message);
}

export function fromAiMessage({ text, tool_calls = [], additional_kwargs }: AIMessage): AssistantMessage {
  const { agenda, echo, faults } = additional_kwargs as Extras;
  const calls = tool_calls.map(({ id = '', name, args }) => ({ id, name, arguments: args, fault: faults?.[id] }));
  return { role: 'assistant', text, calls, agenda, echo };
}

export function fromToolMessage({ tool_call_id: id, name = '', text, status, artifact }: ToolMessage): ToolReply {
  const { result, failure } = (artifact ?? {}) as Pick<ToolReply, 'result' | 'failure'>;
  return { role: 'tool', id, name, text, result, isError: status === 'error', failure };
}

/** A system message is no part of the conversation. */
export const fromLangChain = (messages: readonly BaseMessage[]): Message[] =>
  messages.flatMap((message): Message[] => {
    if (AIMessage.isInstance(message)) return [fromAiMessage(message)];
    if (ToolMessage.isInstance(message)) return [fromToolMessage(message)];
    return HumanMessage.isInstance(message) ? [{ role: 'user', text: message.text }] : [];
  });
