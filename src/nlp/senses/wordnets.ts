// One interface over WordNet 3.0 and the Open Multilingual Wordnet (Bond and Foster, "Linking and extending an open
// multilingual wordnet", 2013), whose synsets have the same ids.
import { UserError } from '../../io/errors.ts';
import type { ReportProgress } from '../../io/progress.ts';
import { baseForms } from '../../text/wordnet/base-forms.ts';
import { findSynset, type PartOfSpeech, sensesOf } from '../../text/wordnet/wordnet.ts';
import { reductionsOf } from './inflections.ts';
import { LANGUAGES, type Language, normalizeForm, type RomanceLanguage } from './languages.ts';
import { readLocalOmwFile, readOmwFile } from './omw-files.ts';

export interface Wordnet {
  /** The synsets of exactly this lemma, in any case. */
  synsets(lemma: string, pos?: PartOfSpeech): string[];
  lemmas(synset: string): string[];
  /** The other lemmas that a form can stand for, likeliest first. */
  bases(form: string, pos?: PartOfSpeech): string[];
}

const english: Wordnet = {
  synsets: (lemma, pos) => sensesOf(normalizeForm(lemma), pos).map(({ id }) => id),
  lemmas: (synset) => findSynset(synset)?.lemmas ?? [],
  bases(form, pos) {
    const plain = normalizeForm(form);
    const spellings = [plain, withoutAccents(plain), plain.replaceAll('-', ' '), plain.replaceAll(' ', '-')];
    return [...new Set(spellings.flatMap((spelling) => baseForms(spelling, pos)))].filter((base) => base !== plain);
  },
};

const withoutAccents = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '');

function addTo(lists: Map<string, string[]>, key: string, value: string): void {
  const list = lists.get(key);
  if (!list) lists.set(key, [value]);
  else if (!list.includes(value)) list.push(value);
}

/** The Romanian wordnet writes a verb that may be reflexive as "[se] face" or "|se| referi". */
function spellingsOf(lemma: string): string[] {
  const [, pronoun, verb] = lemma.match(/^[[|](\p{L}+)[\]|] ?(.+)/u) ?? [];
  return verb ? [verb, `${pronoun} ${verb}`] : [lemma];
}

export function parseWordnet(tab: string, language: RomanceLanguage): Wordnet {
  const [synsetsByLemma, lemmasBySynset] = [new Map<string, string[]>(), new Map<string, string[]>()];
  for (const [, offset, type, written] of tab.matchAll(/^\uFEFF?(\d{8})-([nvasr])\t(?:\w+:)?lemma\t([^\t\r\n]+)/gm)) {
    // The Italian wordnet marks a concept that has no word.
    if (/^(?:PSEUDO)?GAP!/.test(written)) continue;
    const synset = `${offset}-${type === 's' ? 'a' : type}`;
    const spellings = spellingsOf(written.replaceAll('_', ' ').trim());
    addTo(lemmasBySynset, synset, spellings[0]);
    for (const spelling of spellings) addTo(synsetsByLemma, normalizeForm(spelling), synset);
  }
  if (synsetsByLemma.size === 0) {
    throw new UserError(
      'unreadable',
      `${LANGUAGES[language].file} in NLTK's data folder holds no lemmas. Download omw-1.4 again.`,
    );
  }

  const lemmasByPlainForm = new Map<string, string[]>();
  const accented = (form: string): string[] => {
    if (lemmasByPlainForm.size === 0)
      for (const lemma of synsetsByLemma.keys()) addTo(lemmasByPlainForm, withoutAccents(lemma), lemma);
    return lemmasByPlainForm.get(withoutAccents(form)) ?? [];
  };
  const synsets: Wordnet['synsets'] = (lemma, pos) =>
    (synsetsByLemma.get(normalizeForm(lemma)) ?? []).filter((id) => !pos || id.endsWith(pos));
  return {
    synsets,
    lemmas: (synset) => lemmasBySynset.get(synset) ?? [],
    bases(form, pos) {
      const plain = normalizeForm(form);
      const reductions = reductionsOf(plain, language);
      // Inflection moves accents (canciones, canción; bănci, bancă), and people leave them out.
      const loose = [{ lemma: plain }, ...reductions].flatMap((each) =>
        accented(each.lemma).map((lemma) => ({ ...each, lemma })),
      );
      const found = [...reductions, ...loose].filter(({ lemma, parts }: (typeof reductions)[number]) =>
        synsets(lemma, pos).some((id) => !parts || parts.some((part) => id.endsWith(part))),
      );
      return [...new Set(found.map(({ lemma }) => lemma))].filter((lemma) => lemma !== plain);
    },
  };
}

export async function loadWordnet(language: Language, progress?: ReportProgress): Promise<Wordnet> {
  return language === 'en' ? english : parseWordnet(await readOmwFile(LANGUAGES[language].file, progress), language);
}

/** Undefined if it would have to be downloaded. */
export async function loadLocalWordnet(language: Language): Promise<Wordnet | undefined> {
  if (language === 'en') return english;
  const tab = await readLocalOmwFile(LANGUAGES[language].file);
  return tab === undefined ? undefined : parseWordnet(tab, language);
}
