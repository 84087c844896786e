import { randomUUID } from 'node:crypto';
import type { Turn } from './events.ts';
import type { AssistantMessage, Message } from './messages.ts';
import type { AgentTool } from './toolbox.ts';

/** Whatever takes the model's seat: it reads the conversation, and answers or calls tools. */
export type Responder = (
  messages: readonly Message[],
  tools: readonly AgentTool[],
  turn: Turn,
) => Promise<AssistantMessage>;

/** Nine letters and digits, the one form that every provider takes back. */
export const newCallId = (): string => randomUUID().replaceAll('-', '').slice(0, 9);
