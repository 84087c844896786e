import { MaskedLanguageModel } from '../../encoder/masked-language-model.ts';
import type { ReportProgress } from '../../io/progress.ts';
import { indexOfLargest } from '../../ml/linear-model.ts';
import type { Tagger } from '../../text/tagger.ts';
import type { WordVectors } from '../../text/word-vectors/word-vectors.ts';
import { readWeights } from '../weights.ts';
import { bestFeatures } from './features.ts';
import { type KeywordMethod, keywordCosines } from './keywords.ts';
import type { Posed } from './pose.ts';
import { type Ranker, rank } from './ranker.ts';

/** Each problem becomes dozens of token lists, so a large file is taken a part at a time. */
const PROBLEMS_PER_BLOCK = 500;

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
  const { method, keywords, wordVectors, tag, progress } = options;
  if (problems.length === 0) return [];
  const { model } = await readWeights('pronouns');
  const evidence = await keywordCosines(problems, keywords, wordVectors, tag);
  const languageModel = method === 'best' ? await MaskedLanguageModel.load(progress) : undefined;
  const features = languageModel ? [] : evidence.map(({ cosines }) => cosines);
  for (let start = 0; languageModel && start < problems.length; start += PROBLEMS_PER_BLOCK) {
    const block = problems.slice(start, start + PROBLEMS_PER_BLOCK);
    const report: ReportProgress = ({ stage, fraction }) =>
      progress({ stage, fraction: (start + fraction * block.length) / problems.length });
    features.push(
      ...(await bestFeatures(block, evidence.slice(start, start + block.length), languageModel, tag, report)),
    );
  }
  return problems.map(({ candidates, found }, index) => {
    const probabilities = rank(model[method][keywords], features[index]).map(
      (share) => share * (found ? model.foundShare : 1),
    );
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
