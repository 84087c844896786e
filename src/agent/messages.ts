// A conversation as glossa keeps it. Saved chats hold exactly this.
import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { Failure } from '../io/errors.ts';

const fields = z.record(z.string(), z.unknown());

const toolCall = z.object({
  id: z.string(),
  name: z.string(),
  arguments: fields,
  /** Why it must not run, when the model wrote it wrongly. */
  fault: z.string().optional(),
});

/** A request as it was read. */
const task = z.object({
  job: z.string(),
  tool: z.string(),
  /** The user's own file, whatever table is made of it, and every condition on its rows. */
  file: z.string().optional(),
  filters: z.array(z.string()),
  args: fields,
  /** Whether the topics that the file has must be used, or must be found anew. */
  topics: z.enum(['needed', 'new']).optional(),
  /** How many of the largest topics to show. */
  top: z.number().optional(),
  /** The kind of change to the topics that it takes back. */
  undoes: z.string().optional(),
  /** It uses a rating whose lowest point is its best. */
  isScaleReversed: z.boolean().optional(),
  /** What the topics that it gives by number were called. */
  topicLabels: z.record(z.string(), z.string()).optional(),
});

/** What the planner was doing when it wrote a message, and what it has left to do. */
const agenda = z.object({
  task: task.optional(),
  /** The message's call only makes a column that the task needs. */
  isPreparing: z.boolean().optional(),
  /** The message's call names the topics that the task found. */
  isNaming: z.boolean().optional(),
  /** The file that was named, where there is no task. */
  file: z.string().optional(),
  /** The message asks for this argument of the task. */
  wants: z.string().optional(),
  /** The message asks which of these to do. */
  options: z.array(task).optional(),
  /** The message did not act, and this is how far a follow-up may rely on its first guess. */
  trust: z.number().optional(),
  /** The wording of the steps that are still to be read. */
  rest: z.string().optional(),
});

/** What a server sent beside a message, and needs back with it: its reasoning, its signatures and its own ids. */
const echo = z.object({
  /** The model and its server. */
  source: z.string(),
  fields: fields.optional(),
  /** By glossa's id of each call. */
  calls: z.record(z.string(), z.object({ id: z.string().optional(), fields: fields.optional() })),
});

export const messageSchema = z.discriminatedUnion('role', [
  z.object({ role: z.literal('user'), text: z.string() }),
  z.object({
    role: z.literal('assistant'),
    text: z.string(),
    calls: z.array(toolCall),
    agenda: agenda.optional(),
    echo: echo.optional(),
  }),
  z.object({
    role: z.literal('tool'),
    id: z.string(),
    name: z.string(),
    text: z.string(),
    result: fields.optional(),
    isError: z.boolean(),
    failure: z.custom<Failure>().optional(),
  }),
]);

export type Arguments = z.output<typeof fields>;
export type Task = z.output<typeof task>;
export type Agenda = z.output<typeof agenda>;
export type ToolCall = z.output<typeof toolCall>;
export type Message = z.output<typeof messageSchema>;
export type AssistantMessage = Extract<Message, { role: 'assistant' }>;
export type ToolReply = Extract<Message, { role: 'tool' }>;

export interface Exchange {
  call: ToolCall;
  reply: ToolReply;
}

/** Each call that was answered, with its answer. */
export function exchangesIn(messages: readonly Message[]): Exchange[] {
  const calls = new Map(
    messages.flatMap((message) => (message.role === 'assistant' ? message.calls : [])).map((call) => [call.id, call]),
  );
  return messages.flatMap((reply) => {
    const call = reply.role === 'tool' && calls.get(reply.id);
    return call ? [{ call, reply }] : [];
  });
}

export const lastQuestionAt = (messages: readonly Message[]): number =>
  messages.findLastIndex(({ role }) => role === 'user');

/** Answers for the calls that a cancelled or crashed turn left open. Servers refuse a history with such calls. */
export function closeOpenCalls(messages: readonly Message[]): ToolReply[] {
  const answered = new Set(exchangesIn(messages).map(({ call }) => call.id));
  return messages
    .flatMap((message) => (message.role === 'assistant' ? message.calls : []))
    .filter(({ id }) => !answered.has(id))
    .map(({ id, name }) => ({
      role: 'tool',
      id,
      name,
      text: 'The call was stopped before it finished.',
      isError: true,
    }));
}

/** Nine letters and digits, the one form that every provider takes back. */
export const newCallId = (): string => randomUUID().replaceAll('-', '').slice(0, 9);
