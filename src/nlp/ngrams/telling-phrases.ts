// Log odds ratios with an informative Dirichlet prior (Monroe, Colaresi and Quinn, "Fightin' words", 2008).
import { FUNCTION_WORDS } from '../../text/stop-words.ts';
import { ABSENT, NgramTable, ROOT } from './ngram-table.ts';
import { isLexical, joinTokens } from './tokens.ts';
import { type Tokens, Vocabulary } from './vocabulary.ts';

const LONGEST = 3;
const FEWEST_TEXTS = 2;
/** The prior weighs as much as this share of the two sources together. */
const PRIOR_WEIGHT = 0.1;
/** A phrase gives way to a longer one that accounts for this share of it. */
const ABSORBED_SHARE = 0.7;

export interface TellingPhrase {
  phrase: string;
  /** The texts that have it, in this source and in the other. */
  count: number;
  otherCount: number;
}

interface Counted {
  tokens: string[];
  counts: number[];
}

/** The n-grams, within punctuation, that several texts have, and how many texts of each source have them. */
function countPhrases(sources: readonly (readonly Tokens[])[]): Counted[] {
  const vocabulary = new Vocabulary(sources.flat());
  const isUsable = vocabulary.tokens.map((token) => isLexical(token) || /\p{Emoji_Presentation}|\uFE0F/u.test(token));
  const capacity = sources.flat().reduce((sum, text) => sum + text.length, 0);
  const levels = Array.from({ length: LONGEST }, () => ({
    table: new NgramTable(capacity),
    counts: sources.map(() => new Int32Array(capacity)),
    lastText: new Int32Array(capacity),
  }));
  let serial = 0;
  for (const [source, texts] of sources.entries()) {
    for (const text of texts) {
      const ids = vocabulary.encode(text);
      serial++;
      for (let start = 0; start < ids.length; start++) {
        for (let level = 0, ngram = ROOT; level < LONGEST && isUsable[ids[start + level] ?? ABSENT]; level++) {
          const { table, counts, lastText } = levels[level];
          ngram = table.findOrAdd(ngram, ids[start + level]);
          if (lastText[ngram] !== serial) counts[source][ngram]++;
          lastText[ngram] = serial;
        }
      }
    }
  }
  const spell = (level: number, ngram: number): string[] =>
    level < 0
      ? []
      : [...spell(level - 1, levels[level].table.contexts[ngram]), vocabulary.tokens[levels[level].table.words[ngram]]];
  const phrases: Counted[] = [];
  for (const [level, { table, counts }] of levels.entries()) {
    for (let ngram = 0; ngram < table.size; ngram++) {
      if (counts.some((count) => count[ngram] >= FEWEST_TEXTS))
        phrases.push({ tokens: spell(level, ngram), counts: counts.map((count) => count[ngram]) });
    }
  }
  return phrases.filter(({ tokens }) => !tokens.every((token) => FUNCTION_WORDS.has(token)));
}

/** For each of two sources, the single words and the longer phrases that most mark it, strongest first. */
export function tellingPhrases(
  sources: readonly (readonly Tokens[])[],
  limit: number,
): { words: TellingPhrase[]; phrases: TellingPhrase[] }[] {
  const counted = countPhrases(sources);
  const sizes = sources.map((texts) => texts.reduce((sum, text) => sum + text.length, 0));
  return sources.map((_, own) => {
    const scored = counted.map(({ tokens, counts }) => {
      const prior = PRIOR_WEIGHT * (counts[0] + counts[1]);
      const logOdds = (source: number): number =>
        Math.log(
          (counts[source] + prior) /
            (sizes[source] + PRIOR_WEIGHT * (sizes[0] + sizes[1]) - counts[source] - prior + 1),
        );
      const z = (logOdds(own) - logOdds(1 - own)) / Math.sqrt(1 / (counts[0] + prior) + 1 / (counts[1] + prior));
      return { tokens, count: counts[own], otherCount: counts[1 - own], z };
    });
    const ranked = scored
      .filter(
        ({ z, count, otherCount }) =>
          z > 0 && count >= FEWEST_TEXTS && count / sizes[own] > otherCount / sizes[1 - own],
      )
      .sort((a, b) => b.z - a.z || b.tokens.length - a.tokens.length || (a.tokens.join() < b.tokens.join() ? -1 : 1));
    const pairsOf = (tokens: Tokens): string[] => tokens.slice(1).map((token, at) => `${tokens[at]} ${token}`);

    const phrases: typeof ranked = [];
    for (const phrase of ranked.filter(({ tokens }) => tokens.length > 1).slice(0, 20 * limit)) {
      const pairs = pairsOf(phrase.tokens);
      const rival = phrases.findIndex(({ tokens }) => pairsOf(tokens).some((pair) => pairs.includes(pair)));
      if (rival < 0) phrases.push(phrase);
      else if (
        phrase.tokens.length > phrases[rival].tokens.length &&
        phrase.count >= ABSORBED_SHARE * phrases[rival].count
      )
        phrases[rival] = phrase;
    }
    const present = (list: typeof ranked): TellingPhrase[] =>
      list.slice(0, limit).map(({ tokens, count, otherCount }) => ({ phrase: joinTokens(tokens), count, otherCount }));
    return { words: present(ranked.filter(({ tokens }) => tokens.length === 1)), phrases: present(phrases) };
  });
}
