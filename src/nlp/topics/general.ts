// Praise and complaint that name no subject. People word them in a hundred ways, which would fill the list of topics.
import type { Encoder } from '../../encoder/encoder.ts';
import { dot, normalizeRows, rowOf, sumByGroup } from '../../ml/matrix.ts';
import { range } from '../../ml/random.ts';
import { FUNCTION_WORDS } from '../../text/stop-words.ts';
import { lowerCaseWords, wordSet } from '../../text/words.ts';
import type { Corpus } from './corpus.ts';

export const GENERAL_PRAISE = 'General praise';
export const GENERAL_THEME = 'General comments';

interface Kind {
  label: string;
  /** English words that judge and say nothing else. */
  words: Set<string>;
  /** For the multilingual encoder too, and for verdicts that take a whole sentence. */
  wordings: string[];
}

const KINDS: Kind[] = [
  {
    label: GENERAL_PRAISE,
    words: wordSet(`
      amazing awesome best brilliant cool enjoy enjoyed excellent exceptional fab fabulous fantastic favorite favourite
      fine first-class good great happy impressed like liked love loved loves lovely nice outstanding perfect pleased
      positive recommend recommended satisfied super superb thank thanks wonderful wow`),
    wordings: [
      ...['Great.', 'Very good.', 'Excellent, amazing, fantastic.', 'Everything was perfect.', 'I love it.'],
      ...['I am very happy and satisfied with it.', 'A good experience overall.', 'I would highly recommend it.'],
      ...['Thank you so much.', 'Keep up the good work.', 'Nothing to improve.', 'Nothing at all.'],
      ...['It could not have been done any better.', 'I have no complaints.', 'I cannot fault it.'],
    ],
  },
  {
    label: 'General complaint',
    words: wordSet(`
      abysmal appalling atrocious awful bad crap disgrace disgraceful disgusting pathetic rude shocking unacceptable unhelpful disappointed disappointing dreadful garbage hate horrible junk poor rubbish sucks
      terrible useless worse worst`),
    wordings: [
      ...['Terrible.', 'It is very bad.', 'I am very disappointed.', 'I hate it.'],
      ...['Useless rubbish, the worst ever.', 'I would not recommend it.'],
    ],
  },
];
/** Names for the whole thing, and words that only add force. */
const EMPTY_WORDS = wordSet(`
  app application apps experience game games item job product products purchase service services stuff thing
  absolutely definitely extremely far highly overall pretty really simply totally truly well`);
/** A group is general if its centre is this close to a wording. */
const CLOSE = 0.66;
/**
 * Or if this share of it is bare verdicts, and nearly all of those agree. Where "service" is one subject among others,
 * as in a restaurant, the verdicts on it differ.
 */
const BARE = { share: 0.15, agreement: 0.85 };

const DENIAL = /^(?:not|never|cannot|\w+n't)$/;
/** These turn a denial into praise: "could not have been better". */
const NO_FAULT = /fault|better|complain|improve|enough|\bmore\b|anything|nothing|problem|issue|wrong/i;
/** Milder or rarer signs of being content than the words of praise. */
const CONTENT =
  /\b(?:no|non?e|nil|nothing|ok|okay|alright|well|keep|continue|carry on|first class|top|spot on|\d+|(?:satisf|grateful|thank|appreciat|ex[cs]e|amaz|awes|fant|brill|marvel|incredib|terrific|delight|pleas[au]|faultless|lov|enjoy|addict|fun\b)\w*)\b|\p{Extended_Pictographic}/iu;
const MOST_OTHER_WORDS = 3;

export const isGeneralLabel = (label: string): boolean => KINDS.some((kind) => kind.label === label);

export const passesVerdict = (text: string): boolean =>
  lowerCaseWords(text).some((word) => KINDS.some((kind) => kind.words.has(word)));

/** 1 for a text with more words of praise than of complaint, and -1 for the reverse. One with a denial gets 0. */
export function toneOfWords(text: string): number {
  const all = lowerCaseWords(text);
  const [praise, complaint] = KINDS.map(({ words }) => all.filter((word) => words.has(word)).length);
  return all.some((word) => DENIAL.test(word)) ? 0 : Math.sign(praise - complaint);
}

function bareVerdict(text: string): Kind | undefined {
  const all = lowerCaseWords(text);
  const words = all.filter((word) => !FUNCTION_WORDS.has(word) && !EMPTY_WORDS.has(word));
  const kind = KINDS.find((each) => words.length > 0 && words.every((word) => each.words.has(word)));
  return kind && all.some((word) => DENIAL.test(word)) ? KINDS.find((other) => other !== kind) : kind;
}

function kindByWords(texts: readonly string[]): Kind | undefined {
  const verdicts = texts.flatMap((text) => bareVerdict(text) ?? []);
  const least = Math.max(BARE.share * texts.length, BARE.agreement * verdicts.length);
  return KINDS.find((kind) => verdicts.filter((verdict) => verdict === kind).length >= least);
}

/** For each group, its label if it is general. */
export async function generalLabels(
  { texts, vectors, closeness }: Corpus,
  groups: readonly number[][],
  encoder: Encoder,
): Promise<(string | undefined)[]> {
  const kinds = KINDS.flatMap((kind) => kind.wordings.map(() => kind));
  const wordings = await encoder.embed(KINDS.flatMap((kind) => kind.wordings));
  const centres = normalizeRows(sumByGroup(vectors, groups));
  return groups.map((members, group) => {
    const scores = range(wordings.rows).map((wording) =>
      closeness(dot(rowOf(centres, group), rowOf(wordings, wording))),
    );
    const best = Math.max(...scores);
    return (
      kindByWords(members.map((member) => texts[member])) ?? (best >= CLOSE ? kinds[scores.indexOf(best)] : undefined)
    )?.label;
  });
}

/** An encoder also puts "it could be better" beside "it could not be better". */
const soundsContent = (text: string, words: readonly string[]): boolean =>
  CONTENT.test(text) ||
  words.some((word) => KINDS[0].words.has(word)) ||
  (words.some((word) => DENIAL.test(word)) && NO_FAULT.test(text));

/**
 * Whether a passage says no more than a general topic's label does. An encoder puts "the service was disgusting" and
 * "could not get through to the service" beside "excellent service".
 */
export function isOnlyGeneral(text: string, label: string, isEnglish: boolean): boolean {
  const kind = KINDS.find((each) => each.label === label);
  const verdict = bareVerdict(text);
  if (verdict) return verdict === kind;
  const words = lowerCaseWords(text);
  const isContrary = KINDS.some((other) => other !== kind && words.some((word) => other.words.has(word)));
  const isDenial = words.some((word) => DENIAL.test(word)) && !NO_FAULT.test(text);
  if (isEnglish && kind === KINDS[0] && !soundsContent(text, words)) return false;
  const substance = words.filter(
    (word) => ![FUNCTION_WORDS, EMPTY_WORDS, kind?.words].some((known) => known?.has(word)),
  );
  return !isContrary && !(isDenial && label === KINDS[0].label) && substance.length <= MOST_OTHER_WORDS;
}
