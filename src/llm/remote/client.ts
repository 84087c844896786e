import { APIError, type OpenAI } from 'openai';
import { hasCode } from '../../io/errors.ts';
import { createOpenAiClient } from '../../io/openai-client.ts';
import { textStream } from '../reply-stream.ts';
import { askCompletions } from './completions.ts';
import { explainFailure } from './explain.ts';
import { isAtOpenAi, type RemoteModel } from './providers.ts';
import { knownQuirks, type Quirk, quirkIn } from './quirks.ts';
import type { Attempt, ChatRequest, RemoteReply } from './request.ts';
import { askResponses } from './responses.ts';

/** Thinking counts against a reply's limit, so the limit is raised by these in turn. */
const ROOM_FOR_THINKING = [0, 8192, 32_768];
const REFUSALS = [400, 404, 422, 500, 501];

/** A conversation partner on a server. */
export class ChatClient {
  readonly model: RemoteModel;
  readonly #quirks: Set<Quirk>;
  #client: OpenAI | undefined;
  #lacksResponses = false;
  #roomStep: number;

  constructor(model: RemoteModel) {
    this.model = model;
    this.#quirks = new Set(knownQuirks(model));
    // The makers' own models mostly think. Elsewhere a model that repeats itself could take minutes to fill the room.
    this.#roomStep = Number(isAtOpenAi(model.baseUrl) || ['anthropic', 'google'].includes(model.provider));
  }

  async complete({ onText, maxTokens, ...request }: ChatRequest): Promise<RemoteReply> {
    const show = textStream(onText);
    const usage = { input: 0, output: 0 };
    for (let step = this.#roomStep; ; step++) {
      const room = Math.min(ROOM_FOR_THINKING[step], Math.floor(this.model.contextTokens / 2));
      const reply = await this.#adapting({ ...request, maxTokens: maxTokens && maxTokens + room, show });
      usage.input += reply.usage.input;
      usage.output += reply.usage.output;
      // Some servers do not show thinking at all.
      const isStarved = reply.isTruncated && (reply.hasThought || (!reply.text && reply.calls.length === 0));
      const canGrow = maxTokens && room === ROOM_FOR_THINKING[step] && step + 1 < ROOM_FOR_THINKING.length;
      if (!isStarved || !canGrow) {
        show(reply.text, { isWhole: true });
        return { ...reply, usage };
      }
      this.#roomStep = Math.max(this.#roomStep, step + 1);
    }
  }

  /** Asks again for as long as the server names something new that it cannot take. */
  async #adapting(request: Omit<Attempt, 'model' | 'quirks'>): Promise<RemoteReply> {
    this.#client ??= await createOpenAiClient(this.model);
    for (;;) {
      const quirks = new Set(this.#quirks);
      const usesResponses = quirks.has('takes tools only in responses') && !this.#lacksResponses;
      try {
        return await (usesResponses ? askResponses : askCompletions)(this.#client, {
          ...request,
          model: this.model.name,
          quirks,
          schema: quirks.has('follows no schema') ? undefined : request.schema,
          maxTokens: quirks.has('takes no limit') ? undefined : request.maxTokens,
        });
      } catch (error) {
        request.signal?.throwIfAborted();
        const failure = explainFailure(error, this.model);
        if (!(error instanceof APIError) || !REFUSALS.includes(error.status)) throw failure;
        const quirk = hasCode(failure, 'context_overflow') ? undefined : quirkIn(error.message, quirks);
        const mayLackApi = error.status === 404 && this.model.provider === 'openai' && !isAtOpenAi(this.model.baseUrl);
        // A gateway may pass on OpenAI's advice to use an API that the gateway itself lacks.
        if (mayLackApi && usesResponses) this.#lacksResponses = true;
        else if (quirk) this.#quirks.add(quirk);
        else if (mayLackApi && !this.#lacksResponses) this.#quirks.add('takes tools only in responses');
        else throw failure;
      }
    }
  }
}
