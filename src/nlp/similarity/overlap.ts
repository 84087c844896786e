// The seven overlap features of the SemEval-2012 stacker, and the bag of words of its second model.
import { loadTagger } from '../../text/tagger.ts';
import { isWord } from '../../text/words.ts';
import type { Features } from '../pairs/features.ts';
import type { TextPair } from '../pairs/pairs.ts';
import { jaccard, ngrams } from '../pairs/pieces.ts';
import { createGeneraliser } from './generalise.ts';

/** What Dice's coefficient compares: the lemmas themselves, or their pairs of letters. */
export type DiceUnit = 'lemmas' | 'character bigrams';

export interface Overlap {
  features: Features;
  /** The words of both texts. */
  bag: string[];
}

function dice(a: readonly string[], b: readonly string[], unit: DiceUnit): number {
  const items = (words: readonly string[]): Set<string> =>
    unit === 'lemmas' ? new Set(words) : ngrams([...words.join(' ')], 2);
  const overlap = jaccard(items(a), items(b));
  return (2 * overlap) / (1 + overlap);
}

export async function loadOverlapMeasure(unit: DiceUnit): Promise<(pair: TextPair) => Overlap> {
  const tag = await loadTagger();
  const generalise = createGeneraliser();
  return (pair) => {
    const [a, b] = [pair.a, pair.b].map((text) => {
      const words = tag(text).filter((token) => isWord(token.text));
      return {
        forms: words.map((word) => word.text.toLowerCase()),
        lemmas: words.map(({ lemma }) => lemma),
        content: words.filter(({ isStopWord }) => !isStopWord).map(({ lemma }) => lemma),
        hypernyms: generalise(words),
      };
    });
    const shared = (list: 'lemmas' | 'content', size: number): number =>
      jaccard(ngrams(a[list], size), ngrams(b[list], size));
    return {
      features: {
        dice_lemmas: dice(a.lemmas, b.lemmas, unit),
        dice_hypernyms: dice(a.hypernyms, b.hypernyms, unit),
        jaccard_lemmas: shared('lemmas', 1),
        jaccard_content: shared('content', 1),
        jaccard_2grams: shared('lemmas', 2),
        jaccard_4grams: shared('lemmas', 4),
        jaccard_content_3grams: shared('content', 3),
      },
      bag: [...a.forms, ...b.forms],
    };
  };
}
