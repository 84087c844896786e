// Trains the pronoun SVMs on DPR, WinoGrande and problems of agreement.

import { agreementProblems } from '../eval/data/agreement-problems.ts';
import { dpr, markedText, namesAnswer, type Schema, winoGrande, wsc285 } from '../eval/data/winograd.ts';
import { DEFAULT_ENCODER, ROBERTA } from '../src/encoder/catalog.ts';
import { loadEncoder } from '../src/encoder/encoder.ts';
import { MaskedLanguageModel } from '../src/encoder/masked-language-model.ts';
import { indexOfLargest } from '../src/ml/linear-model.ts';
import { mean } from '../src/ml/metrics/scores.ts';
import { bestFeatures } from '../src/nlp/pronouns/features.ts';
import { type KeywordMethod, keywordCosines } from '../src/nlp/pronouns/keywords.ts';
import { pose } from '../src/nlp/pronouns/pose.ts';
import { type Choice, fitRanker, type Ranker, rank } from '../src/nlp/pronouns/ranker.ts';
import type { PronounModel } from '../src/nlp/pronouns/resolve.ts';
import { loadTagger, type Tagger } from '../src/text/tagger.ts';
import { encoderWordVectors } from '../src/text/word-vectors/word-vectors.ts';
import { lowerCaseWords } from '../src/text/words.ts';
import { writeWeights } from './write-weights.ts';

const AGREEMENT_PROBLEMS = 105;
/** So that it counts about as much as DPR, where word association alone goes too far. */
const WINOGRANDE_REPEATS = 3;

const wordsOf = (schema: Schema): string => lowerCaseWords(markedText(schema)).join(' ');

/** A dozen weights need few examples, and each costs hundreds of tokens. Twins are neighbours, and are kept together. */
const pairsOf = (schemas: readonly Schema[], oneIn: number): Schema[] =>
  schemas.filter((_, row) => row % (2 * oneIn) < 2);

function foundShare(schemas: readonly Schema[], tag: Tagger): number {
  return mean(
    schemas.map((schema) => {
      const posed = pose({ text: markedText(schema), candidates: [] }, tag);
      return Number(typeof posed !== 'string' && posed.candidates.some((candidate) => namesAnswer(candidate, schema)));
    }),
  );
}

const accuracyOf = (ranker: Ranker, choices: readonly Choice[]): number =>
  mean(choices.map(({ features, answer }) => Number(indexOfLargest(rank(ranker, features)) === answer)));

export async function trainPronouns(): Promise<void> {
  const [tag, languageModel] = [await loadTagger(), await MaskedLanguageModel.load()];
  const wordVectors = encoderWordVectors(await loadEncoder(DEFAULT_ENCODER));
  const choicesOf = async (schemas: Schema[], method: string, keywords: KeywordMethod): Promise<Choice[]> => {
    const evidence = await keywordCosines(schemas, keywords, wordVectors, tag);
    const features =
      method === 'best'
        ? await bestFeatures(schemas, evidence, languageModel, tag)
        : evidence.map(({ cosines }) => cosines);
    return schemas.map(({ answer }, index) => ({ features: features[index], answer }));
  };

  const [wsc, dprTrain] = [await wsc285(), await dpr('train')];
  const inWsc = new Set(wsc.map(wordsOf));
  const isNew = (schema: Schema): boolean => !inWsc.has(wordsOf(schema));
  const hard = pairsOf(await winoGrande('train_l'), 40);
  const repeated = Array.from({ length: WINOGRANDE_REPEATS }, () => hard).flat();
  const schemas = [...pairsOf(dprTrain, 2), ...repeated].filter(isNew);
  const fit = async (method: string, training: Schema[]): Promise<Record<KeywordMethod, Ranker>> => ({
    pos: fitRanker(await choicesOf(training, method, 'pos')),
    textrank: fitRanker(await choicesOf(training, method, 'textrank')),
  });
  const best = await fit('best', [...schemas, ...agreementProblems(AGREEMENT_PROBLEMS)]);
  const classic = await fit('classic', schemas);

  await writeWeights<PronounModel>('pronouns', {
    data: ['DPR train, half', 'WinoGrande train_l, one pair in 40', 'agreement templates'],
    encoder: `${ROBERTA} and ${DEFAULT_ENCODER}`,
    scores: {
      wsc: accuracyOf(best.pos, await choicesOf(wsc, 'best', 'pos')),
      dpr: accuracyOf(best.pos, await choicesOf(await dpr('test'), 'best', 'pos')),
      'classic pos wsc': accuracyOf(classic.pos, await choicesOf(wsc, 'classic', 'pos')),
      'classic textrank wsc': accuracyOf(classic.textrank, await choicesOf(wsc, 'classic', 'textrank')),
    },
    model: { best, classic, foundShare: foundShare(dprTrain, tag) },
  });
}
