import type { ReportProgress } from '../../io/progress.ts';
import { findSynset, type PartOfSpeech } from '../../text/wordnet/wordnet.ts';
import { type Language, normalizeForm, type Word } from './languages.ts';
import { loadWordnet, type Wordnet } from './wordnets.ts';

export interface Reading {
  lemma: string;
  synsets: string[];
}

/** A source of word senses. */
export interface Inventory {
  /** The form itself if it is a lemma, else each lemma that it can stand for. None if the word is unknown. */
  readings(word: Word): Promise<Reading[]>;
  gloss(synset: string): string;
}

export interface WordnetInventory extends Inventory {
  wordnet(language: Language): Promise<Wordnet>;
}

/** Loads each language's resource once, when it is first asked for. */
export function oncePerLanguage<T>(load: (language: Language) => Promise<T>): (language: Language) => Promise<T> {
  const loaded = new Map<Language, Promise<T>>();
  return (language) => {
    const resource = loaded.get(language) ?? load(language);
    loaded.set(language, resource);
    return resource;
  };
}

export function wordnetInventory(pos?: PartOfSpeech, progress?: ReportProgress): WordnetInventory {
  const wordnet = oncePerLanguage((language) => loadWordnet(language, progress));
  return {
    wordnet,
    async readings({ language, form }) {
      const { synsets, bases } = await wordnet(language);
      const own = synsets(form, pos);
      if (own.length > 0) return [{ lemma: normalizeForm(form), synsets: own }];
      return bases(form, pos).map((lemma) => ({ lemma, synsets: synsets(lemma, pos) }));
    },
    gloss: (synset) => findSynset(synset)?.definition ?? '',
  };
}
