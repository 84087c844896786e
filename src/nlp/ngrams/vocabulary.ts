import { Tally } from '../../ml/tally.ts';

/** A text's tokens. */
export type Tokens = readonly string[];

export const END = 0;
export const UNKNOWN = 1;
/** Only ever a context: it is never predicted, and is not counted in a vocabulary's size. */
export const START = -1;

/** Numbers the tokens in alphabetical order, so that the order of the texts changes nothing. */
export class Vocabulary {
  readonly tokens: string[];
  readonly counts = new Tally<string>();
  readonly #ids: Map<string, number>;

  /** A token seen fewer than `minCount` times is UNKNOWN. */
  constructor(texts: readonly Tokens[], minCount = 1) {
    for (const text of texts) for (const token of text) this.counts.add(token);
    const kept = [...this.counts.keys()].filter((token) => this.counts.of(token) >= minCount);
    this.tokens = ['</s>', '<unk>', ...kept.sort()];
    this.#ids = new Map(this.tokens.map((token, id) => [token, id]));
  }

  get size(): number {
    return this.tokens.length;
  }

  encode(text: Tokens): number[] {
    return text.map((token) => this.#ids.get(token) ?? UNKNOWN);
  }
}
