// A request to a model on a server, whichever API carries it.
import type { Reply } from '../reply-stream.ts';
import type { Quirks } from './quirks.ts';

type Fields = Record<string, unknown>;

/** What a server sent beside a message or a call, and needs back as it was: its own id, its reasoning, a signature. */
export type Echo = Fields;

export interface PastCall {
  id: string;
  name: string;
  arguments: Fields;
  echo?: Echo;
}

export type RemoteMessage =
  | { role: 'system' | 'user'; content: string }
  | { role: 'assistant'; content: string; calls?: PastCall[]; echo?: Echo }
  | { role: 'tool'; content: string; id: string; name: string };

export interface DeclaredTool {
  name: string;
  description: string;
  parameters: Fields;
}

export interface ChatRequest {
  messages: RemoteMessage[];
  tools?: DeclaredTool[];
  /** A JSON Schema for the reply. A server that cannot follow one is asked without it. */
  schema?: Fields;
  /** For the reply that is shown. Thinking is given room of its own. */
  maxTokens?: number;
  signal?: AbortSignal;
  onText?(delta: string): void;
}

/** One try at a request. */
export interface Attempt extends Omit<ChatRequest, 'onText'> {
  model: string;
  quirks: Quirks;
  /** Hears the whole text so far, each time it grows. */
  show(text: string): void;
}

export interface RemoteReply extends Reply {
  echo?: Echo;
  /** Some of its tokens went on reasoning. */
  hasThought: boolean;
  /** The model declined, or the provider's filter stopped it. */
  withheld?: 'refused' | 'filtered';
}
