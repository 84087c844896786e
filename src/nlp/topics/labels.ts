// Names a topic by the phrases that are common in it, rare elsewhere, and near its centre in meaning.
import type { Encoder } from '../../encoder/encoder.ts';
import type { Closeness } from '../../encoder/similarity-scale.ts';
import { dot, type Matrix, rowOf } from '../../ml/matrix.ts';
import { Tally } from '../../ml/tally.ts';
import { displayForm, type Phrases } from './phrases.ts';

const SHORTLIST = { words: 8, phrases: 6 };
/** A phrase must be in this share of a topic's texts to stand for them. */
const LEAST_COVERAGE = 0.06;
/** A label takes in more phrases until they cover this share of the texts. */
const ENOUGH_COVERAGE = 0.25;
/** Once a label has two words, a further phrase must score this share of its first. */
const WORTH_ADDING = 0.7;
const MOST_WORDS = 4;

export interface TopicEvidence {
  phrases: Phrases;
  texts: number;
  /** The label of last resort, for a topic of nothing but stop words. */
  typicalText: string;
}

interface Candidate {
  text: string;
  stems: string[];
  coverage: number;
  score: number;
}

function shortlist({ phrases, texts }: TopicEvidence, overall: Tally<string>): Candidate[] {
  const ranked = [...phrases]
    .filter(([, phrase]) => phrase.affirmed * 2 > phrase.texts)
    .map(([key, phrase]) => {
      const coverage = phrase.texts / texts;
      return { phrase, coverage, score: Math.sqrt((coverage * phrase.texts) / overall.of(key)) };
    })
    .sort((a, b) => b.score - a.score);
  const words = ranked.filter(({ phrase }) => phrase.stems.length === 1);
  const longer = ranked.filter(
    ({ phrase, coverage }) => phrase.stems.length > 1 && coverage >= LEAST_COVERAGE && (phrase.texts > 1 || texts < 3),
  );
  return [...words.slice(0, SHORTLIST.words), ...longer.slice(0, SHORTLIST.phrases)].map(({ phrase, ...rest }) => ({
    text: displayForm(phrase),
    stems: phrase.stems,
    ...rest,
  }));
}

const wordingOf = (parts: readonly Candidate[]): string => parts.map(({ text }) => text).join(', ');

const identityOf = (parts: readonly Candidate[]): string =>
  parts
    .flatMap(({ stems }) => stems)
    .sort()
    .join(' ');

/** "israel" and "israeli" have different stems, and are still too alike to share a label. */
const areAkin = (a: string, b: string): boolean =>
  a === b || (Math.min(a.length, b.length) > 3 && (a.startsWith(b) || b.startsWith(a)));

function compose(ranked: readonly Candidate[], isInUse: (parts: Candidate[]) => boolean): Candidate[] {
  const parts: Candidate[] = [];
  for (const candidate of ranked) {
    const stems = parts.flatMap((part) => part.stems);
    const coverage = parts.reduce((sum, part) => sum + part.coverage, 0);
    const isTaken = isInUse(parts);
    const isEnough =
      stems.length >= 2 && (coverage >= ENOUGH_COVERAGE || candidate.score < WORTH_ADDING * parts[0].score);
    if (!isTaken && (parts.length === 3 || isEnough)) break;
    const repeatsWord = candidate.stems.some((stem) => stems.some((other) => areAkin(stem, other)));
    if (!repeatsWord && (isTaken || stems.length + candidate.stems.length <= MOST_WORDS)) parts.push(candidate);
  }
  return parts;
}

/** One label for each topic, no two alike. Those in `kept` stay, and earlier topics choose first. */
export async function labelTopics(
  topics: readonly TopicEvidence[],
  centroids: Matrix,
  encoder: Encoder,
  closeness: Closeness,
  kept: ReadonlyMap<number, string>,
): Promise<string[]> {
  const overall = new Tally<string>();
  for (const { phrases } of topics) for (const [key, { texts }] of phrases) overall.add(key, texts);
  const shortlists = topics.map((topic, number) => (kept.has(number) ? [] : shortlist(topic, overall)));
  const vectors = await encoder.embed(shortlists.flat().map(({ text }) => text));

  const taken = new Set<string>();
  const used = new Tally<string>();
  for (const label of new Set(kept.values())) used.add(label.toLowerCase());
  let row = 0;
  return shortlists.map((candidates, topic) => {
    const keptLabel = kept.get(topic);
    if (keptLabel !== undefined) return keptLabel;
    const ranked = candidates
      .map((candidate) => ({
        ...candidate,
        score:
          closeness(dot(rowOf(vectors, row++), rowOf(centroids, topic))) +
          0.4 * candidate.score +
          (candidate.stems.length > 1 ? 0.05 : 0),
      }))
      .sort((a, b) => b.score - a.score);
    const parts = compose(
      ranked,
      (chosen) => taken.has(identityOf(chosen)) || used.has(wordingOf(chosen).toLowerCase()),
    );
    if (parts.length > 0) taken.add(identityOf(parts));
    const phrase = wordingOf(parts) || [...topics[topic].typicalText.replace(/\s+/g, ' ')].slice(0, 40).join('');
    const label = phrase.replace(/^\p{Ll}(?!\p{Lu})/u, (letter) => letter.toUpperCase());
    used.add(label.toLowerCase());
    return used.of(label.toLowerCase()) > 1 ? `${label} (${used.of(label.toLowerCase())})` : label;
  });
}
