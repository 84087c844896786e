// Prompts whose replies are JSON of a known shape: checked, retried once, cached, and a few at a time.

import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { describeError, hasCode, UserError } from '../io/errors.ts';
import { glossaFolders } from '../io/folders.ts';
import { sha256 } from '../io/hash.ts';
import { writePrivateFile } from '../io/whole-files.ts';
import type { LocalMessage } from './local/client.ts';
import { requireWeights } from './local/locate.ts';
import type { LanguageModel } from './model-choice.ts';
import { type Client, openClient } from './open-client.ts';
import type { Strategy } from './prompts.ts';

/** For a server. The local model takes one at a time. */
const AT_A_TIME = 4;
/** If so many prompts fail before any succeeds, the rest are not sent. */
const GIVE_UP_AFTER = 8;
const NOT_WORTH_RETRYING = ['model_unavailable', 'context_overflow', 'forbidden'] as const;

export interface Spending {
  input_tokens: number;
  output_tokens: number;
  requests: number;
  /** Replies that came from the cache, and cost nothing. */
  cached: number;
}

/** A reply's shape under a strategy: a chain of thought puts its reasoning first, so that the answer can use it. */
export function replyShape<Shape extends z.ZodRawShape>(
  strategy: Strategy,
  answer: Shape,
): z.ZodType<z.output<z.ZodObject<Shape>>> {
  const reasoning = strategy === 'chain-of-thought' ? { reasoning: z.string() } : {};
  return z.object({ ...reasoning, ...answer }) as z.ZodType<z.output<z.ZodObject<Shape>>>;
}

/** The last JSON object in a reply that fits, whatever prose or code fence stands around it. */
function parseReply<T>(text: string, shape: z.ZodType<T>): T {
  const end = text.lastIndexOf('}') + 1;
  let problem = 'it holds no JSON object';
  for (const { index } of [...text.slice(0, end).matchAll(/\{/g)].reverse().slice(0, 50)) {
    try {
      return shape.parse(JSON.parse(text.slice(index, end)));
    } catch (error) {
      problem =
        error instanceof z.ZodError
          ? error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`).join('; ')
          : 'its JSON is not valid';
    }
  }
  throw new UserError('failed', `the reply could not be used: ${problem}`);
}

/** Strict servers refuse length bounds and open objects, so for them those are checked here alone. */
function wireSchema(shape: z.ZodType, { provider }: LanguageModel): Record<string, unknown> {
  const { $schema: _, ...schema } = z.toJSONSchema(shape, {
    override({ jsonSchema }) {
      if (provider === 'local') return;
      delete jsonSchema.default;
      delete jsonSchema.minLength;
      delete jsonSchema.maxLength;
      delete jsonSchema.pattern;
    },
  });
  return schema;
}

/** What tells one model's saved replies from another's. */
async function replySource(model: LanguageModel): Promise<unknown[]> {
  if (model.provider !== 'local') return [model.baseUrl, model.name];
  const weights = await requireWeights(model);
  const { size, mtimeMs } = await stat(weights);
  return [weights, size, mtimeMs];
}

export interface PrompterOptions {
  usesCache?: boolean;
  /** The model is asked nothing: a prompt with no saved reply fails as `cancelled`. */
  onlySaved?: boolean;
  signal?: AbortSignal;
}

export class Prompter {
  readonly model: LanguageModel;
  readonly spending: Spending = { input_tokens: 0, output_tokens: 0, requests: 0, cached: 0 };
  readonly #client: Client;
  readonly #options: PrompterOptions;

  constructor(model: LanguageModel, options: PrompterOptions = {}) {
    this.model = model;
    this.#client = openClient(model);
    this.#options = options;
  }

  async ask<T>(prompt: string, shape: z.ZodType<T>, maxTokens: number): Promise<T> {
    const { usesCache = true, onlySaved, signal } = this.#options;
    const schema = wireSchema(shape, this.model);
    const key = sha256(JSON.stringify([...(await replySource(this.model)), prompt, schema]));
    const path = join(glossaFolders().cache, 'replies', `${key}.v1.json`);
    const saved =
      usesCache &&
      (await readFile(path, 'utf8')
        .then((text) => parseReply(text, shape))
        .catch(() => undefined));
    if (saved) {
      this.spending.cached++;
      return saved;
    }
    if (onlySaved) throw new UserError('cancelled', 'it was stopped before the model was asked');

    const messages: LocalMessage[] = [{ role: 'user', content: prompt }];
    for (let attempt = 1; ; attempt++) {
      let text: string | undefined;
      try {
        this.spending.requests++;
        const reply = await this.#client.complete({ messages, schema, maxTokens, signal });
        this.spending.input_tokens += reply.usage.input;
        this.spending.output_tokens += reply.usage.output;
        if (reply.withheld)
          throw new UserError(
            'forbidden',
            reply.withheld === 'refused' ? 'the model refused' : "the provider's filter stopped the reply",
          );
        if (reply.isTruncated && !reply.text)
          throw new UserError('failed', 'the model ran out of room before it answered');
        text = reply.text;
        const parsed = parseReply(text, shape);
        // Saved at once, so that an interrupted run keeps what it has paid for.
        if (usesCache) await writePrivateFile(path, JSON.stringify(parsed)).catch(() => {});
        return parsed;
      } catch (error) {
        signal?.throwIfAborted();
        if (attempt === 2 || NOT_WORTH_RETRYING.some((code) => hasCode(error, code))) throw error;
        if (!text) continue;
        const correction = `That is no good: ${describeError(error)}. Reply with only the JSON object that was asked for, and keep it short.`;
        messages.push({ role: 'assistant', content: text.slice(0, 600) }, { role: 'user', content: correction });
      }
    }
  }

  /** Frees a local model's memory. */
  close(): void {
    this.#client.close?.();
  }

  /** Each item's value or its error. If the model is unavailable from the start, that is thrown instead. */
  async map<Item, T>(
    items: readonly Item[],
    work: (item: Item) => Promise<T>,
    onProgress?: (fraction: number) => void,
  ): Promise<(T | Error)[]> {
    const results = new Array<T | Error>(items.length);
    let [next, finished, failed] = [0, 0, 0];
    let outage: Error | undefined;
    const worker = async (): Promise<void> => {
      while (next < items.length) {
        const index = next++;
        const result =
          outage ??
          (await work(items[index]).catch((error: unknown) =>
            error instanceof Error ? error : new Error(String(error)),
          ));
        if (hasCode(result, 'model_unavailable')) outage = result;
        this.#options.signal?.throwIfAborted();
        results[index] = result;
        finished++;
        onProgress?.(finished / items.length);
        if (!(result instanceof Error) || hasCode(result, 'cancelled')) continue;
        if (++failed === GIVE_UP_AFTER && failed === finished)
          outage ??= new UserError(
            'model_unavailable',
            `${this.model.id} gave no usable reply: ${describeError(result)}`,
          );
      }
    };
    await Promise.all(Array.from({ length: this.model.provider === 'local' ? 1 : AT_A_TIME }, worker));
    if (outage && results.every((result) => result instanceof Error)) throw outage;
    return results;
  }
}
