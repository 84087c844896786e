import type { Sequence, Token } from './binding.ts';

/**
 * How many tokens are read at once. Rounding depends on which tokens are read together, so a prompt is always cut at the
 * same places and only whole blocks are kept. A reply is then the same whatever was asked before it.
 */
export const BLOCK_TOKENS = 32;

/** The model's own distribution, with nothing cut off. */
const EVERY_PROBABILITY = { probabilities: true, options: { temperature: 1, topK: 0, topP: 1, minP: 0 } };
const LEAST_PROBABILITY = 1e-12;

/** A model's memory of one prompt, kept so that the next is read only from where it differs. */
export class Lane {
  readonly #sequence: Sequence;
  #kept: Token[] = [];

  constructor(sequence: Sequence) {
    this.#sequence = sequence;
  }

  /** Reads all but the last block, which `write` takes. `beforeBlock` may throw to stop it. */
  async read(prompt: readonly Token[], beforeBlock: (fraction: number) => void): Promise<void> {
    const wholeBlocks = (count: number): number => count - (count % BLOCK_TOKENS);
    const end = wholeBlocks(prompt.length - 1);
    const differs = this.#kept.findIndex((token, index) => token !== prompt[index]);
    const start = Math.min(end, wholeBlocks(differs < 0 ? this.#kept.length : differs));
    this.#kept.length = start;
    await this.#sequence.eraseContextTokenRanges([{ start, end: this.#sequence.nextTokenIndex }]);
    for (let position = start; position < end; position += BLOCK_TOKENS) {
      beforeBlock((position - start) / (end - start));
      const block = prompt.slice(position, position + BLOCK_TOKENS);
      await this.#sequence.evaluateWithoutGeneratingNewTokens(block);
      this.#kept.push(...block);
    }
  }

  /** The log-probability that a prompt that has been read goes on with these tokens. */
  async score(prompt: readonly Token[], ending: readonly Token[]): Promise<number> {
    const tokens = [...prompt.slice(this.#kept.length), ...ending].slice(0, -1);
    const first = tokens.length - ending.length;
    const results = await this.#sequence.controlledEvaluate(
      tokens.map((token, place) => (place < first ? token : [token, { generateNext: EVERY_PROBABILITY }])),
    );
    return ending.reduce(
      (sum, token, place) =>
        sum + Math.log(results[first + place]?.next.probabilities?.get(token) || LEAST_PROBABILITY),
      0,
    );
  }

  /** The likeliest tokens that follow a prompt that has been read, until the model ends its turn. */
  write(prompt: readonly Token[], grammarEvaluationState?: object): AsyncIterable<Token> {
    return this.#sequence.evaluate(prompt.slice(this.#kept.length), { temperature: 0, grammarEvaluationState });
  }
}
