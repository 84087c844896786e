import { ENGLISH, languageName } from './language.ts';

/** Irregular English forms, which no suffix rule reaches: the base, then its forms. */
const IRREGULAR = `
  begin began begun, break broke broken, bring brought, build built, buy bought, catch caught, child children,
  choose chose chosen, deal dealt, draw drew drawn, drink drank drunk, drive drove driven, eat ate eaten, fall fell fallen,
  feel felt, fight fought, find found, fly flew flown, foot feet, forget forgot forgotten, freeze froze frozen,
  grow grew grown, hang hung, hear heard, hide hid hidden, hold held, knife knives, lead led, leave left, lend lent,
  life lives, lose lost, man men, mean meant, meet met, mouse mice, pay paid, person people, ride rode ridden,
  ring rang rung, rise rose risen, run ran, sell sold, send sent, shoot shot, show shown, sing sang sung, sit sat,
  sleep slept, speak spoke spoken, spend spent, stand stood, steal stole stolen, stick stuck, strike struck,
  teach taught, throw threw thrown, tooth teeth, understand understood, wear wore worn, wife wives, win won,
  withdraw withdrew withdrawn withdrawal withdrawals, woman women, write wrote written, burn burnt, learn learnt`;

const BASE_BY_FORM = new Map(
  IRREGULAR.split(',').flatMap((entry) => {
    const [base, ...forms] = entry.trim().split(/\s+/);
    return forms.map((form) => [form, base] as const);
  }),
);

/** Maps a lower-case word to a key that its inflections share. The key is for comparing, not for showing. */
export type Stem = (word: string) => string;

async function loadSuffixRules(language: string): Promise<Stem | undefined> {
  // These are Snowball's rules too, at several times the speed.
  if (language === ENGLISH) return (await import('porter2')).stem;
  const snowball = (await import('snowball-stemmers')).default;
  const algorithm = languageName(language).toLowerCase();
  const stemmer = snowball.algorithms().includes(algorithm) ? snowball.newStemmer(algorithm) : undefined;
  return stemmer && ((word) => stemmer.stem(word));
}

export async function loadStemmer(language: string): Promise<Stem> {
  const withoutSuffix = await loadSuffixRules(language);
  if (!withoutSuffix) return (word) => word;
  const stems = new Map<string, string>();
  return (word) => {
    let stem = stems.get(word);
    if (stem === undefined) {
      const base = (language === ENGLISH && BASE_BY_FORM.get(word)) || word;
      stem = withoutSuffix(base.replaceAll('-', ''));
      stems.set(word, stem);
    }
    return stem;
  };
}
