// The textbook features: two keywords from outside the candidates, and the cosine of each to each candidate.
import { addScaled, dot, normalize } from '../../ml/matrix.ts';

import type { Tagger, Token } from '../../text/tagger.ts';
import type { WordVectors } from '../../text/word-vectors/word-vectors.ts';
import { lowerCaseWords } from '../../text/words.ts';
import { DETERMINER, type Problem } from './problem.ts';
import { textRank } from './text-rank.ts';

export const KEYWORD_METHODS = ['pos', 'textrank'] as const;
export type KeywordMethod = (typeof KEYWORD_METHODS)[number];

const NEARBY_CHARACTERS = 400;

const wordOf = ({ text }: Token): string => text.toLowerCase();
const candidateWords = (candidate: string): string[] =>
  lowerCaseWords(candidate.replace(DETERMINER, '')).map((word) => word.replace(/'s$/, ''));

/** A noun and a verb, with an adjective for one that is missing. The words after the pronoun say most, and go first. */
function byPartOfSpeech(tokens: readonly Token[], pronounAt: number): string[] {
  const ordered = [
    ...tokens.filter(({ start }) => start > pronounAt),
    ...tokens.filter(({ start }) => start < pronounAt).reverse(),
  ];
  const tagged = (...tags: string[]): string[] => ordered.filter(({ pos }) => tags.includes(pos)).map(wordOf);
  const adjectives = tagged('ADJ');
  return [tagged('NOUN', 'PROPN')[0] ?? adjectives.shift(), tagged('VERB')[0] ?? adjectives.shift()].filter(Boolean);
}

/** Up to two. */
export function pickKeywords(problem: Problem, method: KeywordMethod, tag: Tagger): string[] {
  const before = problem.before.slice(-NEARBY_CHARACTERS);
  const taken = new Set(problem.candidates.flatMap(candidateWords));
  const content = tag(before + problem.pronoun + problem.after.slice(0, NEARBY_CHARACTERS)).filter(
    ({ kind, isStopWord }) => kind === 'word' && !isStopWord,
  );
  if (method === 'pos') {
    return byPartOfSpeech(
      content.filter((token) => !taken.has(wordOf(token))),
      before.length,
    );
  }
  return textRank(content.map(wordOf))
    .filter((word) => !taken.has(word))
    .slice(0, 2);
}

export interface KeywordEvidence {
  keywords: string[];
  /** For each candidate, its cosine to each of the two keywords: 0 where either has no vector. */
  cosines: number[][];
}

export async function keywordCosines(
  problems: readonly Problem[],
  method: KeywordMethod,
  wordVectors: WordVectors,
  tag: Tagger,
): Promise<KeywordEvidence[]> {
  const keywords = problems.map((problem) => pickKeywords(problem, method, tag));
  const names = problems.flatMap(({ candidates }) => candidates.flatMap(candidateWords));
  const vectors = await wordVectors.lookup([...keywords.flat(), ...names]);
  const meanVector = (words: readonly string[]): Float32Array | undefined => {
    const known = words.map((word) => vectors.get(word)).filter((vector) => vector !== undefined);
    if (known.length === 0) return undefined;
    const sum = new Float32Array(known[0].length);
    for (const vector of known) addScaled(sum, vector, 1);
    return normalize(sum);
  };
  return problems.map(({ candidates }, index) => ({
    keywords: keywords[index],
    cosines: candidates.map((candidate) =>
      [0, 1].map((slot) => {
        const [a, b] = [meanVector(keywords[index].slice(slot, slot + 1)), meanVector(candidateWords(candidate))];
        return a && b ? dot(a, b) : 0;
      }),
    ),
  }));
}
