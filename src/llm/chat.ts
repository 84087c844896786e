import { APIError, type OpenAI } from 'openai';
import type {
  ChatCompletionCreateParamsStreaming,
  ChatCompletionMessageParam,
  ChatCompletionTool,
} from 'openai/resources/chat/completions';
import { hasCode } from '../io/errors.ts';
import { createOpenAiClient } from '../io/openai-client.ts';
import { explainFailure } from './explain.ts';
import type { RemoteModel } from './model-choice.ts';
import { type Reply, readReply } from './reply-stream.ts';

export interface ChatRequest {
  messages: ChatCompletionMessageParam[];
  tools?: ChatCompletionTool[];
  /** A JSON Schema for the reply. A server that cannot follow one is asked without it. */
  schema?: Record<string, unknown>;
  maxTokens?: number;
  signal?: AbortSignal;
  onText?(delta: string): void;
}

type Body = ChatCompletionCreateParamsStreaming;

/** What a server may refuse, and the change that gets round it. Each is learnt from one refusal, and then kept. */
const ADAPTATIONS: [complaint: RegExp, change: (body: Body) => Partial<Body>][] = [
  [/reasoning.effort/i, () => ({ reasoning_effort: 'none' })],
  // A model that fixes its temperature reasons first, and that counts against any limit on its reply.
  [/temperature/i, () => ({ temperature: undefined, max_completion_tokens: undefined })],
  [/response.format|json.schema|grammar|structured output/i, () => ({ response_format: undefined })],
  [/stream_options/i, () => ({ stream_options: undefined })],
  [/max_completion_tokens/i, (body) => ({ max_completion_tokens: undefined, max_tokens: body.max_completion_tokens })],
  [/\bseed\b/i, () => ({ seed: undefined })],
];

/** A conversation partner on any OpenAI-compatible server. */
export class ChatClient {
  readonly model: RemoteModel;
  readonly #client: Promise<OpenAI>;
  readonly #adaptations = new Set<(typeof ADAPTATIONS)[number]>();

  constructor(model: RemoteModel) {
    this.model = model;
    // A key goes only to its own provider.
    this.#client = createOpenAiClient(
      model.baseUrl,
      model.provider === 'openai' ? process.env.OPENAI_API_KEY : undefined,
    );
  }

  async complete(request: ChatRequest): Promise<Reply> {
    for (;;) {
      const applied = [...this.#adaptations];
      const body = this.#body(request);
      for (const [, change] of applied) Object.assign(body, change(body));
      try {
        return await readReply(
          await (await this.#client).chat.completions.create(body, { signal: request.signal }),
          request.onText,
        );
      } catch (error) {
        request.signal?.throwIfAborted();
        const failure = explainFailure(error, this.model);
        const isRefusal =
          error instanceof APIError &&
          [400, 422, 500, 501].includes(error.status) &&
          !hasCode(failure, 'context_overflow');
        const adaptation =
          isRefusal && ADAPTATIONS.find((each) => !applied.includes(each) && each[0].test(error.message));
        if (!adaptation) throw failure;
        this.#adaptations.add(adaptation);
      }
    }
  }

  #body({ messages, tools, schema, maxTokens }: ChatRequest): Body {
    return {
      model: this.model.name,
      messages,
      tools: tools?.length ? tools : undefined,
      response_format: schema && { type: 'json_schema', json_schema: { name: 'reply', strict: true, schema } },
      [this.model.provider === 'ollama' ? 'max_tokens' : 'max_completion_tokens']: maxTokens,
      temperature: 0,
      seed: 0,
      stream: true,
      stream_options: { include_usage: true },
    };
  }
}
