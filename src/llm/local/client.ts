import type { ReportProgress } from '../../io/progress.ts';
import type { LocalModel } from '../model-choice.ts';
import { type Reply, textStream, withoutThinking } from '../reply-stream.ts';
import { ModelHost } from './host.ts';
import type { LocalMessage } from './messages.ts';
import { schemaGrammar } from './schema-grammar.ts';

export type { LocalMessage };

export interface LocalRequest {
  messages: LocalMessage[];
  /** A GBNF grammar for the reply, whose first rule is `root`. */
  grammar?: string;
  /** A JSON Schema for the reply, if there is no grammar. */
  schema?: Record<string, unknown>;
  maxTokens: number;
  signal?: AbortSignal;
  onText?(delta: string): void;
  /** Told of loading the model and of reading the prompt. */
  onProgress?: ReportProgress;
  /** A lane keeps its last prompt, so that the next is read only from where it differs. Each costs memory. */
  lane?: string;
}

/** A model takes gigabytes, so a process has one at a time, which its clients share. */
let loaded: { host: ModelHost; clients: Set<LocalClient> } | undefined;

const isSameModel = (a: LocalModel, b: LocalModel): boolean => a.id === b.id && a.contextTokens === b.contextTokens;

/** A conversation partner inside glossa. It decodes greedily, so a request always has the same reply. */
export class LocalClient {
  readonly model: LocalModel;
  #closing = new AbortController();

  constructor(model: LocalModel) {
    this.model = model;
  }

  async complete(request: LocalRequest): Promise<Reply> {
    const { messages, schema, grammar = schema && schemaGrammar(schema), maxTokens, lane = 'main' } = request;
    const signal = this.#untilClosed(request.signal);
    const { text, ...rest } = await this.#host().run(
      { messages, lane, grammar, maxTokens },
      { signal, onText: textStream(request.onText), onProgress: request.onProgress },
    );
    // Under a grammar, a <think> can only be quoted text.
    return { ...rest, text: (grammar ? text : withoutThinking(text)).trimEnd(), calls: [] };
  }

  /** The log-probability that each lead goes on with the ending. */
  score(leads: readonly string[], ending: string, signal?: AbortSignal): Promise<number[]> {
    return this.#host().run({ leads, ending }, { signal: this.#untilClosed(signal) });
  }

  /** Loads the model and reads the start of a lane's next prompt ahead of time. */
  async warm(messages: LocalMessage[], lane: string, signal?: AbortSignal): Promise<void> {
    await this.complete({ messages, lane, signal, maxTokens: 0 });
  }

  /** Ends this client's requests, and frees the model if no other client has it. A later request loads it again. */
  close(): void {
    this.#closing.abort();
    this.#closing = new AbortController();
    if (!loaded?.clients.delete(this) || loaded.clients.size > 0) return;
    loaded.host.stop();
    loaded = undefined;
  }

  #untilClosed(signal?: AbortSignal): AbortSignal {
    return AbortSignal.any([this.#closing.signal, ...(signal ? [signal] : [])]);
  }

  #host(): ModelHost {
    if (loaded && !isSameModel(loaded.host.model, this.model)) for (const client of [...loaded.clients]) client.close();
    loaded ??= { host: new ModelHost(this.model), clients: new Set() };
    loaded.clients.add(this);
    return loaded.host;
  }
}
