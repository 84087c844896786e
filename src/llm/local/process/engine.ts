import { describeError, UserError } from '../../../io/errors.ts';
import { threadCount } from '../../../ml/onnx/session.ts';
import type { LocalMessage, Report, ScoringJob, WritingJob, Written } from '../messages.ts';
import { type Binding, type Llama, loadBinding, type Model, type Token } from './binding.ts';
import { watchFreeCores } from './free-cores.ts';
import { BLOCK_TOKENS, Lane } from './lane.ts';
import { opened, plainTokens, promptTokenizer } from './prompt-tokens.ts';

export interface EngineOptions {
  runtimeFolder: string;
  weights: string;
  contextTokens: number;
}

type Tell = (report: Report) => void;

/** A loaded model, and its lanes. */
export class Engine {
  readonly #binding: Binding;
  readonly #llama: Llama;
  readonly #model: Model;
  readonly #contextTokens: number;
  readonly #tokenize: (messages: readonly LocalMessage[]) => Token[];
  readonly #mostThreads: number;
  readonly #freeCores: () => number;
  readonly #lanes = new Map<string, Lane>();

  private constructor(binding: Binding, llama: Llama, model: Model, contextTokens: number) {
    this.#binding = binding;
    this.#llama = llama;
    this.#model = model;
    this.#contextTokens = Math.min(contextTokens, model.trainContextSize);
    this.#tokenize = promptTokenizer(model);
    this.#mostThreads = Math.min(threadCount(), llama.cpuMathCores);
    this.#freeCores = watchFreeCores(this.#mostThreads);
  }

  static async load({ runtimeFolder, weights, contextTokens }: EngineOptions, tell: Tell): Promise<Engine> {
    const onLoadProgress = (fraction: number): void =>
      tell({ type: 'progress', progress: { stage: 'Loading the local model', fraction } });
    onLoadProgress(0);
    let remedy = `Delete ${runtimeFolder} and run "glossa models pull local"`;
    try {
      const binding = await loadBinding(runtimeFolder);
      const llama = await binding.getLlama({ build: 'never', skipDownload: true, progressLogs: false });
      remedy = `Check that there is memory free, and that ${weights} is a whole GGUF file of a chat model`;
      return new Engine(binding, llama, await llama.loadModel({ modelPath: weights, onLoadProgress }), contextTokens);
    } catch (error) {
      const cause = describeError(error).slice(0, 300);
      throw new UserError('model_unavailable', `The local model does not load (${cause}). ${remedy}.`);
    }
  }

  async write(
    { messages, lane: name, grammar, maxTokens }: WritingJob,
    signal: AbortSignal,
    tell: Tell,
  ): Promise<Written> {
    const prompt = this.#tokenize(messages);
    // node-llama-cpp drops the start of a context that comes within a token of being full.
    const room = this.#contextTokens - prompt.length - 2;
    if (room < 1) {
      throw new UserError(
        'context_overflow',
        `The request is too long for the local model (${prompt.length} tokens, and it holds ${this.#contextTokens}). Ask for less, or raise context_tokens in the config.`,
      );
    }
    const state = grammar === undefined ? undefined : await this.#grammarState(grammar);
    const lane = await this.#lane(name);
    const beforeStep = (): void => this.#beforeStep(signal);
    await lane.read(prompt, (fraction) => {
      beforeStep();
      tell({ type: 'progress', progress: { stage: 'Reading', fraction } });
    });

    const written: Token[] = [];
    const limit = Math.min(maxTokens, room);
    // A character may be spread over several tokens.
    const text = (): string => this.#model.detokenize(written).replace(/\ufffd+$/, '');
    beforeStep();
    for await (const token of limit > 0 ? lane.write(prompt, state) : []) {
      beforeStep();
      written.push(token);
      tell({ type: 'text', text: text() });
      if (written.length === limit) break;
    }
    return {
      text: text(),
      isTruncated: written.length === limit,
      usage: { input: prompt.length, output: written.length },
    };
  }

  async score({ leads, ending }: ScoringJob, signal: AbortSignal): Promise<number[]> {
    const [lane, rest] = [await this.#lane('main'), plainTokens(this.#model, ending)];
    const scores: number[] = [];
    for (const lead of leads) {
      const prompt = opened(this.#model, plainTokens(this.#model, lead));
      this.#beforeStep(signal);
      await lane.read(prompt, () => this.#beforeStep(signal));
      scores.push(await lane.score(prompt, rest));
    }
    return scores;
  }

  #beforeStep(signal: AbortSignal): void {
    signal.throwIfAborted();
    this.#llama.maxThreads = this.#freeCores();
  }

  async #grammarState(source: string): Promise<object> {
    const grammar = await this.#llama.createGrammar({ grammar: source });
    return new this.#binding.LlamaGrammarEvaluationState({ model: this.#model, grammar });
  }

  async #lane(name: string): Promise<Lane> {
    const known = this.#lanes.get(name);
    if (known) return known;
    const context = await this.#model.createContext({
      contextSize: this.#contextTokens,
      batchSize: BLOCK_TOKENS,
      threads: this.#mostThreads,
      // On a CPU, its rounding depends on the number of threads.
      flashAttention: this.#llama.gpu ? 'auto' : false,
    });
    const lane = new Lane(context.getSequence());
    this.#lanes.set(name, lane);
    return lane;
  }
}
