import type { KnownWord } from './ambiguity.ts';
import type { WordnetInventory } from './inventory.ts';
import { LANGUAGE_CODES, type Word } from './languages.ts';

export interface TranslatedSense {
  synset: string;
  translations: Word[];
  /** The translations that share this sense with the word, and no other. */
  distinctive: Word[];
}

/** Each sense of a word, with its lemmas in the other languages. */
export async function translateSenses(word: KnownWord, inventory: WordnetInventory): Promise<TranslatedSense[]> {
  const senses = word.synsets.map((synset): TranslatedSense => ({ synset, translations: [], distinctive: [] }));
  for (const language of LANGUAGE_CODES.filter((code) => code !== word.language)) {
    const { lemmas, synsets } = await inventory.wordnet(language);
    for (const sense of senses) {
      for (const form of lemmas(sense.synset)) {
        sense.translations.push({ language, form });
        if (synsets(form).filter((synset) => word.synsets.includes(synset)).length === 1)
          sense.distinctive.push({ language, form });
      }
    }
  }
  return senses;
}
