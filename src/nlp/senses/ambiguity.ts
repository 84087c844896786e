// How far translations narrow a word's senses: (Σ|Sᵢ| − N·|∩Sᵢ|) / Σ|Sᵢ| over the N words' sets of synsets.
import type { Inventory, Reading } from './inventory.ts';
import { LANGUAGE_CODES, type Language, type Word } from './languages.ts';

export type KnownWord = Word & Reading;

export interface Ambiguity {
  known: KnownWord[];
  /** Words that the inventory lacks. They take no part in the score. */
  missing: Word[];
  /** Undefined with fewer than two known words. */
  reduction?: number;
  shared: string[];
  /** Undefined if the words share no sense, or all of them. */
  narrowsMost?: Language;
}

const overlap = (a: Reading, b: Reading): number => a.synsets.filter((synset) => b.synsets.includes(synset)).length;

/** The word that leaves the fewest senses when paired with each of the others; of equals, the one with fewest. */
function narrowest(words: readonly KnownWord[]): Language {
  const left = (word: KnownWord): number =>
    words.reduce((sum, other) => sum + (other === word ? 0 : overlap(word, other)), 0);
  const place = ({ language }: KnownWord): number => LANGUAGE_CODES.indexOf(language);
  return words.toSorted((a, b) => left(a) - left(b) || a.synsets.length - b.synsets.length || place(a) - place(b))[0]
    .language;
}

export async function measureAmbiguity(words: readonly Word[], inventory: Inventory): Promise<Ambiguity> {
  const readings: Reading[][] = [];
  for (const word of words) readings.push(await inventory.readings(word));

  // The words are translations, so of a form's lemmas (leaves: leaf, leave), the one nearest the others is meant.
  const known = words.flatMap((word, index) => {
    const others = readings.filter((_, other) => other !== index).flat();
    const support = (reading: Reading): number => others.reduce((sum, other) => sum + overlap(reading, other), 0);
    const [reading] = readings[index].toSorted((a, b) => support(b) - support(a));
    return reading ? [{ ...word, ...reading }] : [];
  });
  const missing = words.filter((_, index) => readings[index].length === 0);
  if (known.length < 2) return { known, missing, shared: [] };

  const lead = known.find(({ language }) => language === 'en') ?? known[0];
  const shared = lead.synsets.filter((synset) => known.every(({ synsets }) => synsets.includes(synset)));
  const total = known.reduce((sum, { synsets }) => sum + synsets.length, 0);
  const reduction = (total - known.length * shared.length) / total;
  return {
    known,
    missing,
    shared,
    reduction,
    narrowsMost: shared.length > 0 && reduction > 0 ? narrowest(known) : undefined,
  };
}
