// Shannon's approximations to English ("A mathematical theory of communication", 1948): each word is drawn given the
// last few. Only words seen after them are drawn, since the mass that smoothing keeps for others reads as noise.
import { Random } from '../../ml/random.ts';
import { type Copying, measureCopying } from './copying.ts';
import { type ModelOptions, NgramModel } from './model.ts';
import { isLexical, joinTokens, splitTokens } from './tokens.ts';
import { END, type Tokens, UNKNOWN, Vocabulary } from './vocabulary.ts';

const LENGTH = { least: 4, most: 60 };
/** A draw that is a repeat, a fragment or endless is made again, this many times at most. */
const ATTEMPTS = 20;

export interface GenerateOptions {
  count: number;
  seed: number;
  /** The words that every text begins with. */
  start?: string;
}

export interface Sample extends Copying {
  text: string;
}

/** The source keeps its capitals, so that the samples have them. */
export class TextGenerator {
  readonly #vocabulary: Vocabulary;
  readonly #source: number[][];

  constructor(texts: readonly Tokens[]) {
    this.#vocabulary = new Vocabulary(texts);
    this.#source = texts.map((text) => this.#vocabulary.encode(text));
  }

  /** A token that the source has only in another case stands for its commonest spelling there. */
  #encodeStart(tokens: Tokens): number[] {
    const { counts, tokens: known } = this.#vocabulary;
    const respell = (token: string): string =>
      known
        .filter((other) => other.toLowerCase() === token.toLowerCase())
        .sort((a, b) => counts.of(b) - counts.of(a))[0] ?? token;
    return this.#vocabulary.encode(tokens.map((token) => (counts.has(token) ? token : respell(token))));
  }

  unknownWords(start: string): string[] {
    const tokens = splitTokens(start);
    const ids = this.#encodeStart(tokens);
    return tokens.filter((_, at) => ids[at] === UNKNOWN);
  }

  generate(options: ModelOptions & GenerateOptions): Sample[] {
    if (this.#source.length === 0) return [];
    const { size, tokens: known } = this.#vocabulary;
    const model = new NgramModel(this.#source, size, options);
    const random = new Random(options.seed);
    const opening = splitTokens(options.start ?? '');
    const openingIds = this.#encodeStart(opening);
    const seen = new Set<string>();

    const draw = (): { ids: number[]; text: string; faults: number } => {
      const ids = [...openingIds];
      let hasEnded = false;
      while (!hasEnded && ids.length < opening.length + LENGTH.most) {
        const choices = model.continuations(ids);
        const { word } = choices[random.weighted(choices.map(({ weight }) => weight))];
        hasEnded = word === END;
        if (!hasEnded) ids.push(word);
      }
      const added = ids.slice(opening.length).map((id) => known[id]);
      const text = joinTokens([...opening, ...added, ...(hasEnded ? [] : ['…'])]);
      const isFragment = added.filter(isLexical).length < LENGTH.least;
      return {
        ids,
        text,
        faults: Number(isFragment) + Number(!hasEnded) + 2 * Number(seen.has(text)) + 4 * Number(text === ''),
      };
    };

    return Array.from({ length: options.count }, () => {
      let best = draw();
      for (let attempt = 1; attempt < ATTEMPTS && best.faults > 0; attempt++) {
        const next = draw();
        if (next.faults < best.faults) best = next;
      }
      seen.add(best.text);
      return { text: best.text, ...measureCopying(best.ids, this.#source, size) };
    });
  }
}
