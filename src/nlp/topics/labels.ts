// Names a group by a phrase that its writers used: one whose words are common in it, and whose meaning is near its centre.
import type { Encoder } from '../../encoder/encoder.ts';
import type { Closeness } from '../../encoder/similarity-scale.ts';
import { dot, type Matrix, rowOf } from '../../ml/matrix.ts';
import { mean } from '../../ml/metrics/scores.ts';
import { Tally } from '../../ml/tally.ts';
import { usualSpelling } from '../../text/spellings.ts';
import { lowerCaseWords } from '../../text/words.ts';
import type { Phrase } from './phrases.ts';

const SHORTLIST = { words: 6, phrases: 16, pairedTopics: 4 };
/** In a group of this many texts, a phrase that only one has is that writer's own. */
const LARGE_GROUP = 25;
/** What counts for a candidate, beside its closeness to the centre. */
const WEIGHTS = { coverage: 0.45, repeats: 0.025, severalWords: 0.1, noun: 0.04, rival: 0.35 };
/** Labels this close in meaning would be taken for one. */
const TWINS = 0.85;
const DENIAL = /\b(?:no|not|never|cannot)\b/i;
/** "Not helped" is close to "very helpful" in the encoder's eyes, so a label denies only if this share of its texts do. */
const USUALLY_DENIED = 0.15;
const LONGEST_EXCERPT = 40;

export interface GroupToLabel {
  /** The phrases of each of its sampled texts. */
  phrases: Phrase[][];
  /** The label of last resort, for a group of nothing but stop words. */
  typicalText(): string;
  /** A label that it has already. */
  kept?: string;
  /** For a theme, its topics, largest first. */
  parts?: { label: string; size: number }[];
}

export interface Labelling {
  centres: Matrix;
  encoder: Encoder;
  closeness: Closeness;
  /** Labels that are in use elsewhere. */
  taken?: readonly string[];
  /** What joins two names in the texts' language. */
  and: string;
}

interface Candidate extends Omit<Phrase, 'isClipped'> {
  texts: number;
  /** From 0 to 1: how many of the group's texts have its words, and how few of the other groups' do. */
  coverage: number;
}

const stemsIn = (phrases: readonly Phrase[]): Set<string> => new Set(phrases.flatMap(({ stems }) => stems));

/** The share of a group's texts that have each stem. */
function stemShares({ phrases }: GroupToLabel): Tally<string> {
  const shares = new Tally<string>();
  for (const own of phrases) for (const stem of stemsIn(own)) shares.add(stem, 1 / phrases.length);
  return shares;
}

/** Phrases with the same words are one candidate, in its commonest wording. */
function candidatesOf({ phrases }: GroupToLabel, coverageOf: (stem: string) => number): Candidate[] {
  const keyOf = ({ stems, text }: Phrase): string => `${stems.toSorted()}${DENIAL.test(text)}`;
  const uses = new Map<string, Phrase[]>();
  for (const own of phrases) {
    for (const [key, phrase] of new Map(own.map((each) => [keyOf(each), each]))) {
      if (!uses.get(key)?.push(phrase)) uses.set(key, [phrase]);
    }
  }
  return [...uses.values()].map((all) => {
    const unclipped = all.filter(({ isClipped }) => !isClipped);
    const best = unclipped.length * 4 >= all.length ? unclipped : all;
    const text = usualSpelling(Tally.from(best.map((phrase) => phrase.text)));
    const phrase = best.find((each) => each.text.toLowerCase() === text.toLowerCase()) ?? best[0];
    return {
      ...phrase,
      text,
      texts: all.length,
      coverage: Math.exp(mean(phrase.stems.map((stem) => Math.log(coverageOf(stem))))),
    };
  });
}

/** A label as it is written after an "and". */
export const afterAnother = (label: string): string =>
  label.replace(/^\p{Lu}(?=\p{Ll})/u, (letter) => letter.toLowerCase());

/** A theme may be named after two of its largest topics: "Food and activities". */
function pairsOf({ parts = [] }: GroupToLabel, and: string): Candidate[] {
  const total = parts.reduce((sum, { size }) => sum + size, 0);
  const usable = parts
    .filter(({ label }) => !label.includes(and) && label.split(' ').length <= 2)
    .slice(0, SHORTLIST.pairedTopics);
  const startsOf = (label: string): string[] => lowerCaseWords(label).map((word) => word.slice(0, 4));
  return usable.flatMap((first, rank) =>
    usable
      .slice(rank + 1)
      .filter((second) => !startsOf(second.label).some((start) => startsOf(first.label).includes(start)))
      .map((second) => ({
        text: first.label + and + afterAnother(second.label),
        stems: [first.label, second.label],
        isNoun: true,
        texts: first.size + second.size,
        coverage: (first.size + second.size) / total,
      })),
  );
}

const meritOf = ({ coverage, texts, text, isNoun }: Candidate): number =>
  WEIGHTS.coverage * coverage +
  WEIGHTS.repeats * Math.log(texts) +
  WEIGHTS.severalWords * Number(text.includes(' ')) +
  WEIGHTS.noun * Number(isNoun);

function shortlists(groups: readonly GroupToLabel[], and: string): Candidate[][] {
  const shares = groups.map(stemShares);
  const overall = new Tally<string>();
  for (const [stem, share] of shares.flatMap((own) => [...own])) overall.add(stem, share);
  return groups.map((group, index) => {
    if (group.kept !== undefined) return [];
    const own = shares[index];
    const denials = mean(group.phrases.map((each) => Number(each.some(({ text }) => DENIAL.test(text)))));
    const ranked = candidatesOf(group, (stem) => own.of(stem) ** 0.75 / overall.of(stem) ** 0.25)
      .filter(({ texts }) => texts > 1 || group.phrases.length < LARGE_GROUP)
      .filter(({ text }) => denials >= USUALLY_DENIED || !DENIAL.test(text))
      .sort((a, b) => meritOf(b) - meritOf(a));
    const words = ranked.filter(({ text }) => !text.includes(' ')).slice(0, SHORTLIST.words);
    const longer = ranked.filter(({ text }) => text.includes(' ')).slice(0, SHORTLIST.phrases);
    return [...words, ...longer, ...pairsOf(group, and)];
  });
}

/** The same for labels that differ only in their words' order or endings. */
const wordsKey = (label: string): string =>
  lowerCaseWords(label)
    .map((word) => word.replace(/(?<=\p{L}{3})(?:ing|ed|es|s|e)$/u, ''))
    .sort()
    .join(' ');

function excerptOf(text: string): string {
  const line = text.replace(/\s+/g, ' ');
  return [...line].length > LONGEST_EXCERPT ? [...line].slice(0, LONGEST_EXCERPT).join('').replace(/ \S*$/, '') : line;
}

/** One label for each group, no two alike. Earlier groups choose first. */
export async function labelGroups(groups: readonly GroupToLabel[], labelling: Labelling): Promise<string[]> {
  const { centres, encoder, closeness, taken = [], and } = labelling;
  const lists = shortlists(groups, and);
  const inUse = [...taken, ...groups.flatMap(({ kept }) => kept ?? [])];
  const wordings = [...new Set([...inUse, ...lists.flat().map(({ text }) => text)])];
  const vectors = await encoder.embed(wordings);
  const vectorOf = new Map(wordings.map((text, row) => [text, rowOf(vectors, row)]));
  const closenessOf = (text: string, other: Float32Array | undefined): number =>
    other ? closeness(dot(vectorOf.get(text) ?? other, other)) : 0;
  const keyOf = new Map(wordings.map((text) => [text, wordsKey(text)]));
  const areTwins = (a: string, b: string): boolean =>
    keyOf.get(a) === (keyOf.get(b) ?? wordsKey(b)) || closenessOf(a, vectorOf.get(b)) >= TWINS;

  return groups.map(({ kept, typicalText }, group) => {
    if (kept !== undefined) return kept;
    const scored = lists[group]
      .filter(({ text }) => !inUse.some((other) => areTwins(text, other)))
      .map((candidate) => {
        const fits = groups.map((_, each) => closenessOf(candidate.text, rowOf(centres, each)));
        const rival = Math.max(0, ...fits.toSpliced(group, 1));
        return { ...candidate, score: fits[group] - WEIGHTS.rival * rival + meritOf(candidate) };
      });
    const [best] = scored.sort((a, b) => b.score - a.score);
    const wording = best?.text ?? excerptOf(typicalText());
    const copies = inUse.filter((other) => other.toLowerCase() === wording.toLowerCase()).length;
    inUse.push(wording);
    const label = wording.replace(/^\p{Ll}(?!\p{Lu})/u, (letter) => letter.toUpperCase());
    return copies > 0 ? `${label} (${copies + 1})` : label;
  });
}
