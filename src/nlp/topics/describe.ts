// Words for groups of passages: keywords, a label and examples.

import type { Encoder } from '../../encoder/encoder.ts';
import { indexOfLargest } from '../../ml/linear-model.ts';
import { dot, normalizeRows, rowOf, sumByGroup, takeRows } from '../../ml/matrix.ts';
import { Random, range } from '../../ml/random.ts';
import { ENGLISH, type LanguageProfile, loadLanguageDetector } from '../../text/language.ts';
import { loadTermFinder } from '../../text/terms.ts';
import { enoughOf, type Texts } from './corpus.ts';
import { type TextSample, topicKeywords } from './keywords.ts';
import { type GroupToLabel, type Labelling, labelGroups } from './labels.ts';
import { loadPhraseFinder } from './phrases.ts';

/** How much of a group is read for its keywords, and for its label, which takes longer. */
const SAMPLES = { keywords: { texts: 1000, characters: 3000 }, label: { texts: 120, characters: 240 } };
const EXAMPLES = { count: 8, shareInCore: 0.6, mostCandidates: 300 };
/** An example of a few words shows less than one of a line, so length counts a little, up to this. */
const TELLING_LENGTH = 60;

export interface Wording {
  encoder: Encoder;
  languages: LanguageProfile;
}

function sampleOf({ texts }: Texts, members: readonly number[], most: typeof SAMPLES.label): TextSample {
  const sample = new Random(0).sample(members.length, most.texts).map((index) => texts[members[index]]);
  const startOf = (text: string): string =>
    text.length > most.characters ? text.slice(0, most.characters).replace(/\s\S{0,30}$/, '') : text;
  return { texts: sample.map(startOf), weight: members.length / sample.length };
}

export async function keywordsOf(
  corpus: Texts,
  groups: readonly number[][],
  languages: LanguageProfile,
): Promise<string[][]> {
  const samples = groups.map((members) => sampleOf(corpus, members, SAMPLES.keywords));
  return topicKeywords(samples, await loadTermFinder(corpus.texts, languages));
}

/** The most typical first, then each as unlike those before it as the group's core allows. */
export function examplesOf(all: Texts, group: readonly number[]): number[] {
  const members = enoughOf(group);
  const [texts, vectors] = [members.map((member) => all.texts[member]), takeRows(all.vectors, members)];
  const centre = normalizeRows(sumByGroup(vectors, [range(vectors.rows)])).data;
  const merits = texts.map(
    ({ length }, place) => dot(rowOf(vectors, place), centre) + 0.15 * Math.min(1, length / TELLING_LENGTH),
  );
  const ranked = range(vectors.rows).sort((a, b) => merits[b] - merits[a]);
  const core = ranked.slice(0, Math.max(EXAMPLES.count, EXAMPLES.shareInCore * ranked.length));
  const candidates = core.filter((_, rank) => rank % Math.ceil(core.length / EXAMPLES.mostCandidates) === 0);
  const likeness = candidates.map(() => 0);
  const chosen: number[] = [];
  while (chosen.length < EXAMPLES.count && candidates.length > 0) {
    const gains = candidates.map((place, index) => merits[place] - 0.5 * likeness[index]);
    const best = indexOfLargest(gains);
    const [example] = candidates.splice(best, 1);
    likeness.splice(best, 1);
    if (chosen.every((other) => texts[other].toLowerCase() !== texts[example].toLowerCase())) chosen.push(example);
    for (const [index, place] of candidates.entries())
      likeness[index] = Math.max(likeness[index], dot(rowOf(vectors, place), rowOf(vectors, example)));
  }
  return chosen.map((place) => members[place]);
}

/** `kept` holds the labels that groups have already. The rest get new ones unlike them. */
export async function labelsOf(
  corpus: Texts,
  groups: readonly number[][],
  kept: ReadonlyMap<number, string>,
  { encoder, languages, taken }: Wording & Pick<Labelling, 'taken'>,
  parts: readonly GroupToLabel['parts'][] = [],
): Promise<string[]> {
  const needsLabel = (members: number[], group: number): boolean => members.length > 0 && !kept.has(group);
  if (!groups.some(needsLabel)) return groups.map((_, group) => kept.get(group) ?? '');
  const findPhrases = await loadPhraseFinder(languages);
  // A label is in the file's main language, if the group has any of it.
  const detect = languages.foreignShare > 0 ? await loadLanguageDetector() : undefined;
  const inMainLanguage = (texts: string[]): string[] => {
    const own = texts.filter((text) => (detect?.(text) ?? languages.main) === languages.main);
    return own.length > 0 ? own : texts;
  };
  const toLabel = groups.map((members, group) => ({
    phrases: inMainLanguage(sampleOf(corpus, members, SAMPLES.label).texts).map(findPhrases),
    typicalText: () => corpus.texts[examplesOf(corpus, members)[0]],
    kept: needsLabel(members, group) ? undefined : (kept.get(group) ?? ''),
    parts: parts[group],
  }));
  const centres = normalizeRows(sumByGroup(corpus.vectors, groups.map(enoughOf)));
  const and = languages.main === ENGLISH ? ' and ' : ' / ';
  return labelGroups(toLabel, { taken, and, centres, encoder, closeness: corpus.closeness });
}
