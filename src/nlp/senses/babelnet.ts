// Navigli and Ponzetto, "BabelNet: the automatic construction, evaluation and application of a wide-coverage
// multilingual semantic network", 2012.
import { findSynset, type PartOfSpeech } from '../../text/wordnet/wordnet.ts';
import { babelNetClient } from './babelnet-api.ts';
import { type Inventory, oncePerLanguage, type Reading } from './inventory.ts';
import { type Language, normalizeForm } from './languages.ts';
import { loadLocalWordnet } from './wordnets.ts';

/** BabelNet's own glosses cost a request each, so a synset is described by its WordNet gloss, else its fullest title. */
export function babelNetInventory(pos?: PartOfSpeech): Inventory {
  const fetchSenses = babelNetClient(pos);
  const localWordnet = oncePerLanguage(loadLocalWordnet);
  const [glosses, titles] = [new Map<string, string>(), new Map<string, string>()];

  async function read(lemma: string, language: Language): Promise<Reading[]> {
    const synsets = new Set<string>();
    for (const { synsetID, fullLemma = '', wordNetOffset } of await fetchSenses(lemma, language)) {
      const { id } = synsetID;
      synsets.add(id);
      const synset = findSynset(wordNetOffset?.replace(/(\D)$/, '-$1').replace(/s$/, 'a') ?? '');
      if (synset) glosses.set(id, synset.definition);
      if (fullLemma.length > (titles.get(id)?.length ?? 0)) titles.set(id, fullLemma.replaceAll('_', ' '));
    }
    return synsets.size > 0 ? [{ lemma, synsets: [...synsets] }] : [];
  }

  return {
    async readings({ language, form }) {
      const own = await read(normalizeForm(form), language);
      if (own.length > 0) return own;
      // Guessing at lemmas would spend the quota, so only one that a wordnet vouches for is tried.
      const base = (await localWordnet(language))?.bases(form, pos)[0];
      return base ? read(base, language) : [];
    },
    gloss: (synset) => glosses.get(synset) ?? titles.get(synset) ?? '',
  };
}
