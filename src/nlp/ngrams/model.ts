// An n-gram language model with interpolated Kneser-Ney smoothing (Chen and Goodman, "An empirical study of smoothing
// techniques for language modeling", 1998), or the textbook's add-one.
import { ABSENT, NgramTable, ROOT } from './ngram-table.ts';
import { END, START } from './vocabulary.ts';

export type Smoothing = 'kneser-ney' | 'add-one';

export interface ModelOptions {
  order: number;
  smoothing: Smoothing;
}

/** For counts too few to estimate a discount from. */
const USUAL_DISCOUNT = 0.75;

/** The n-grams of one length, grouped by context: context c's are byContext[starts[c]] up to byContext[starts[c + 1]]. */
interface Level {
  table: NgramTable;
  counts: Int32Array;
  discount: number;
  totals: Int32Array;
  starts: Int32Array;
  byContext: Int32Array;
}

function groupByContext(table: NgramTable, counts: Int32Array, contextCount: number): Level {
  const [totals, starts] = [new Int32Array(contextCount), new Int32Array(contextCount + 1)];
  let [once, twice] = [0, 0];
  for (let ngram = 0; ngram < table.size; ngram++) {
    totals[table.contexts[ngram]] += counts[ngram];
    if (counts[ngram] > 0) starts[table.contexts[ngram]]++;
    if (counts[ngram] === 1) once++;
    if (counts[ngram] === 2) twice++;
  }
  for (let context = 1; context <= contextCount; context++) starts[context] += starts[context - 1];
  const byContext = new Int32Array(starts[contextCount]);
  for (let ngram = 0; ngram < table.size; ngram++)
    if (counts[ngram] > 0) byContext[--starts[table.contexts[ngram]]] = ngram;
  return {
    table,
    counts,
    totals,
    starts,
    byContext,
    discount: once > 0 && twice > 0 ? once / (once + 2 * twice) : USUAL_DISCOUNT,
  };
}

export class NgramModel {
  readonly #levels: Level[];
  readonly #vocabularySize: number;
  readonly #smoothing: Smoothing;

  /** `texts` hold word ids below `vocabularySize`, without START and END. */
  constructor(texts: readonly (readonly number[])[], vocabularySize: number, { order, smoothing }: ModelOptions) {
    this.#vocabularySize = vocabularySize;
    this.#smoothing = smoothing;
    const positions = texts.reduce((sum, text) => sum + text.length + 1, 0);
    const tables = Array.from(
      { length: order },
      (_, level) => new NgramTable(level === 0 ? vocabularySize + 1 : positions),
    );
    const counts = tables.map(({ words }) => new Int32Array(words.length));
    const start = tables[0].findOrAdd(ROOT, START);
    for (const text of texts) {
      const contexts = [ROOT, start];
      for (let at = 0; at <= text.length; at++) {
        // Below the longest, Kneser-Ney counts the different words that an n-gram follows, not its occurrences.
        let isCounted = true;
        for (let level = Math.min(order - 1, at + 1); level >= 0; level--) {
          const known = tables[level].size;
          const ngram = tables[level].findOrAdd(contexts[level], text[at] ?? END);
          if (isCounted) counts[level][ngram]++;
          isCounted = smoothing === 'add-one' || ngram === known;
          contexts[level + 1] = ngram;
        }
      }
    }
    this.#levels = tables.map((table, level) => groupByContext(table, counts[level], tables[level - 1]?.size ?? 1));
  }

  /** The numbers of the last 0, 1, 2… words of a history, as far as the order reaches. */
  #contextsOf(history: readonly number[], end: number): number[] {
    const contexts = [ROOT];
    for (let length = 1; length < this.#levels.length && length <= end + 1; length++) {
      let context = ROOT;
      for (let level = 0; level < length && context !== ABSENT; level++) {
        context = this.#levels[level].table.find(context, history[end - length + level] ?? START);
      }
      contexts.push(context);
    }
    return contexts;
  }

  #probabilityIn(contexts: readonly number[], word: number): number {
    let probability = 1 / this.#vocabularySize;
    for (let level = this.#smoothing === 'add-one' ? contexts.length - 1 : 0; level < contexts.length; level++) {
      const { table, counts, totals, starts, discount } = this.#levels[level];
      const context = contexts[level];
      if (context === ABSENT || totals[context] === 0) break;
      const ngram = table.find(context, word);
      const count = ngram === ABSENT ? 0 : counts[ngram];
      if (this.#smoothing === 'add-one') return (count + 1) / (totals[context] + this.#vocabularySize);
      const freed = discount * (starts[context + 1] - starts[context]);
      probability = (Math.max(count - discount, 0) + freed * probability) / totals[context];
    }
    return probability;
  }

  /** Of a word, or END, after the first `at` words of a text. */
  probability(word: number, text: readonly number[], at = text.length): number {
    return this.#probabilityIn(this.#contextsOf(text, at), word);
  }

  /** The natural logarithm of a whole text's probability, its END included. */
  logProbability(text: readonly number[]): number {
    let sum = 0;
    for (let at = 0; at <= text.length; at++) sum += Math.log(this.probability(text[at] ?? END, text, at));
    return sum;
  }

  /** The words seen after the longest known context, in order, with their weights: counts, under add-one. */
  continuations(history: readonly number[]): { word: number; weight: number }[] {
    const contexts = this.#contextsOf(history, history.length);
    const level = contexts.findLastIndex((context, at) => context !== ABSENT && this.#levels[at].totals[context] > 0);
    if (level < 0) return [{ word: END, weight: 1 }];
    const { table, counts, starts, byContext } = this.#levels[level];
    return Array.from(byContext.subarray(starts[contexts[level]], starts[contexts[level] + 1]), (ngram) => {
      const word = table.words[ngram];
      return { word, weight: this.#smoothing === 'add-one' ? counts[ngram] : this.#probabilityIn(contexts, word) };
    }).sort((a, b) => a.word - b.word);
  }
}
