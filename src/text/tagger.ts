// English tokens, parts of speech, lemmas and sentences, from winkNLP.
import type { ItsFunction } from 'wink-nlp';
import { loadWink } from './wink.ts';

export interface Token {
  /** As written: text.slice(start, end). "don't" is two tokens, "do" and "n't". */
  text: string;
  start: number;
  end: number;
  /** A Universal Dependencies tag: NOUN, PROPN, VERB, AUX, ADJ, ADV, PRON, DET, ADP, NUM, PUNCT… */
  pos: string;
  /** In lower case. */
  lemma: string;
  /** word, number, ordinal, url, email, punctuation, symbol, emoji, hashtag, mention… */
  kind: string;
  isStopWord: boolean;
  /** Its sentence, counted from 0. */
  sentence: number;
}

/** Every token but white space, in order. */
export type Tagger = (text: string) => Token[];

/** winkNLP's patterns take quadratic time over an unbroken run, so a long one is blanked and gives no token. */
const LONG_RUN = /\S{200,}/g;

let loaded: Promise<Tagger> | undefined;

async function createTagger(): Promise<Tagger> {
  const freshWink = await loadWink();
  return (text) => {
    const plain = text.replace(/[’‘]/g, "'").replace(LONG_RUN, (run) => ' '.repeat(run.length));
    if (plain.trim() === '') return [];
    const { its, readDoc } = freshWink();
    const document = readDoc(plain.replace(/[^\S\n]/g, ' '));
    // The package's types do not fit its own helpers.
    const column = <T>(property: unknown): T[] => document.tokens().out(property as ItsFunction<T>) as T[];
    const [values, tags, lemmas, kinds] = [its.value, its.pos, its.lemma, its.type].map(column<string>);
    const stops = column<boolean>(its.stopWordFlag);
    const spans = document.sentences().out(its.span as ItsFunction<number[]>) as number[][];
    const tokens: Token[] = [];
    let [cursor, sentence] = [0, 0];
    for (const [index, value] of values.entries()) {
      while (sentence + 1 < spans.length && index > spans[sentence][1]) sentence++;
      const start = value.trim() === '' ? -1 : plain.indexOf(value, cursor);
      if (start < 0) continue;
      cursor = start + value.length;
      tokens.push({
        text: text.slice(start, cursor),
        start,
        end: cursor,
        pos: tags[index],
        lemma: (lemmas[index] ?? value).toLowerCase(),
        kind: kinds[index],
        isStopWord: stops[index] === true,
        sentence,
      });
    }
    return tokens;
  };
}

export function loadTagger(): Promise<Tagger> {
  loaded ??= createTagger();
  return loaded;
}
