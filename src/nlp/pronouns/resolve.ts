import { loadMaskedLanguageModel } from '../../encoder/masked-language-model.ts';
import type { ReportProgress } from '../../io/progress.ts';
import type { LocalClient } from '../../llm/local/client.ts';
import { indexOfLargest } from '../../ml/linear-model.ts';
import { type Ranker, rank } from '../../ml/ranker.ts';
import type { Tagger } from '../../text/tagger.ts';
import type { WordVectors } from '../../text/word-vectors/word-vectors.ts';
import { readWeights } from '../weights.ts';
import { bestFeatures, withCosines } from './features.ts';
import { type KeywordMethod, keywordCosines } from './keywords.ts';
import type { Posed } from './pose.ts';
import { reweigh } from './second-opinion.ts';

/** The "they" after "the shop" is the shop, and the "they" after "the app" is its makers. */
const EVEN_ODDS = 0.5;

export interface PronounModel {
  best: Record<KeywordMethod, Ranker>;
  classic: Record<KeywordMethod, Ranker>;
  /** How often the right answer is among the candidates that are found. */
  foundShare: number;
}

export interface ResolveOptions {
  method: 'best' | 'classic';
  keywords: KeywordMethod;
  wordVectors: WordVectors;
  tag: Tagger;
  progress: ReportProgress;
  /** For `best`, if the user's model is local. */
  client?: LocalClient;
  signal?: AbortSignal;
}

export interface Resolution {
  antecedent: string;
  confidence: number;
  /** In the order of the problem's candidates. */
  probabilities: number[];
  keywords: string[];
  /** False if no keyword or no candidate had a vector. */
  hasCosines: boolean;
}

export async function resolvePronouns(problems: readonly Posed[], options: ResolveOptions): Promise<Resolution[]> {
  const { method, keywords, wordVectors, tag, progress, client, signal } = options;
  if (problems.length === 0) return [];
  const { model } = await readWeights('pronouns');
  const evidence = await keywordCosines(problems, keywords, wordVectors, tag);
  const features =
    method === 'best'
      ? await bestFeatures(problems, await loadMaskedLanguageModel(progress, 'pronouns'), tag, progress)
      : [];
  const shares = evidence.map(({ cosines }, index) =>
    rank(model[method][keywords], withCosines(cosines, features[index])),
  );
  for (const [index, problem] of problems.entries()) {
    if (!client) break;
    progress({ stage: 'Asking the local model', fraction: index / problems.length });
    shares[index] = await reweigh(problem, shares[index], { client, tag, signal });
  }
  return problems.map(({ candidates, found, mayBeUnnamed }, index) => {
    const amongThem = mayBeUnnamed ? EVEN_ODDS : found ? model.foundShare : 1;
    const probabilities = shares[index].map((share) => share * amongThem);
    const likeliest = indexOfLargest(probabilities);
    return {
      antecedent: candidates[likeliest],
      confidence: probabilities[likeliest],
      probabilities,
      keywords: evidence[index].keywords,
      hasCosines: evidence[index].cosines.flat().some(Boolean),
    };
  });
}
