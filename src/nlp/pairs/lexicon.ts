// What the pair models know of English words: how rare each is, and which are names.

import { Tally } from '../../ml/tally.ts';
import type { Token } from '../../text/tagger.ts';
import { smoothIdf } from '../../text/tfidf.ts';
import { isWord } from '../../text/words.ts';
import { readWeights } from '../weights.ts';

export interface LexiconModel {
  documents: number;
  /** For each number of documents, the words that so many have, joined by spaces. */
  wordsByCount: Record<string, string>;
  /** Words that are mostly capitalised inside a sentence, and those that sometimes are. */
  names: string;
  sometimesNames: string;
}

export interface Lexicon {
  idf(word: string): number;
  /** Of a word in lower case: whether it is a name however it is written, or only with a capital. */
  nameness(word: string): 'always' | 'if capitalised' | 'never' | 'unknown';
}

const MIN_DOCUMENTS = 3;
const NAME_SHARE = { always: 0.6, sometimes: 0.15 };

export function fitLexicon(documents: readonly Token[][]): LexiconModel {
  const [counts, inside, capitalised] = [new Tally<string>(), new Tally<string>(), new Tally<string>()];
  for (const tokens of documents) {
    const words = tokens.filter(({ text }) => isWord(text));
    for (const word of new Set(words.map(({ text }) => text.toLowerCase()))) counts.add(word);
    for (const [index, { text, sentence }] of words.entries()) {
      if (sentence !== words[index - 1]?.sentence) continue;
      inside.add(text.toLowerCase());
      if (/\p{Lu}/u.test(text)) capitalised.add(text.toLowerCase());
    }
  }
  const known = [...counts.keys()].filter((word) => counts.of(word) >= MIN_DOCUMENTS && !/\s/.test(word)).sort();
  const wordsByCount: Record<string, string> = {};
  for (const word of known) wordsByCount[counts.of(word)] = `${wordsByCount[counts.of(word)] ?? ''} ${word}`.trim();
  // The added counts keep a word that was seen a few times from being called either always or never a name.
  const share = (word: string): number => (capitalised.of(word) + 0.8) / (inside.of(word) + 3);
  const between = (least: number, most: number): string =>
    known.filter((word) => share(word) >= least && share(word) < most).join(' ');
  return {
    documents: documents.length,
    wordsByCount,
    names: between(NAME_SHARE.always, Infinity),
    sometimesNames: between(NAME_SHARE.sometimes, NAME_SHARE.always),
  };
}

export async function loadLexicon(): Promise<Lexicon> {
  const { model } = await readWeights('pair-lexicon');
  const idfs = new Map<string, number>();
  for (const [count, words] of Object.entries(model.wordsByCount)) {
    const idf = smoothIdf(model.documents, Number(count));
    for (const word of words.split(' ')) idfs.set(word, idf);
  }
  const [names, sometimesNames] = [model.names, model.sometimesNames].map((words) => new Set(words.split(' ')));
  const unknownIdf = smoothIdf(model.documents, 1);
  return {
    idf: (word) => idfs.get(word) ?? unknownIdf,
    nameness(word) {
      if (names.has(word)) return 'always';
      if (!idfs.has(word)) return 'unknown';
      return sometimesNames.has(word) ? 'if capitalised' : 'never';
    },
  };
}
