// Trains the pronoun SVMs, on problems that the language model was not tuned on.

import { agreementProblems } from '../eval/data/agreement-problems.ts';
import { gap } from '../eval/data/natural-pronouns.ts';
import { type Schema, wsc285 } from '../eval/data/winograd.ts';
import { DEFAULT_ENCODER, ROBERTA } from '../src/encoder/catalog.ts';
import { loadEncoder } from '../src/encoder/encoder.ts';
import { loadMaskedLanguageModel } from '../src/encoder/masked-language-model.ts';
import { ignoreProgress } from '../src/io/progress.ts';
import { mean } from '../src/ml/metrics/scores.ts';
import { accuracyOf, type Choice, fitRanker, type Ranker } from '../src/ml/ranker.ts';
import { bestFeatures, withCosines } from '../src/nlp/pronouns/features.ts';
import { type KeywordMethod, keywordCosines } from '../src/nlp/pronouns/keywords.ts';
import type { PronounModel } from '../src/nlp/pronouns/resolve.ts';
import { loadTagger } from '../src/text/tagger.ts';
import { encoderWordVectors } from '../src/text/word-vectors/word-vectors.ts';
import { isUnseen, loadSamples, posedPassages } from './pronoun-samples.ts';
import { writeWeights } from './write-weights.ts';

const AGREEMENT_PROBLEMS = 315;

type Choices = Record<KeywordMethod, Choice[]>;

const fit = ({ pos, textrank }: Choices): Record<KeywordMethod, Ranker> => ({
  pos: fitRanker(pos),
  textrank: fitRanker(textrank),
});

export async function trainPronouns(): Promise<void> {
  const [tag, languageModel] = [await loadTagger(), await loadMaskedLanguageModel(ignoreProgress, 'pronouns')];
  const wordVectors = encoderWordVectors(await loadEncoder(DEFAULT_ENCODER));
  async function choicesOf(schemas: Schema[], method: keyof Omit<PronounModel, 'foundShare'>): Promise<Choices> {
    const features = method === 'best' ? await bestFeatures(schemas, languageModel, tag) : [];
    const by = async (keywords: KeywordMethod): Promise<Choice[]> =>
      (await keywordCosines(schemas, keywords, wordVectors, tag)).map(({ cosines }, index) => ({
        features: withCosines(cosines, features[index]),
        answer: schemas[index].answer,
      }));
    return { pos: await by('pos'), textrank: await by('textrank') };
  }

  const unseen = (await loadSamples(tag)).filter(isUnseen);
  const choices = await choicesOf([...unseen, ...agreementProblems(AGREEMENT_PROBLEMS)], 'best');
  const best = fit(choices);
  for (const source of new Set(unseen.map((sample) => sample.source))) {
    const own = choices.pos.filter((_, row) => unseen[row]?.source === source);
    process.stderr.write(`  unseen ${source}: accuracy ${accuracyOf(best.pos, own).toFixed(3)}\n`);
  }
  const puzzles = unseen.filter(({ source }) => source === 'DPR' || source === 'WinoGrande');
  const [classic, wsc] = [fit(await choicesOf(puzzles, 'classic')), await wsc285()];
  const classicOnWsc = await choicesOf(wsc, 'classic');

  await writeWeights<PronounModel>('pronouns', {
    data: [
      'WinoGrande train_l',
      'DPR train',
      'GAP development',
      'LitBank',
      'data/pronouns/train.txt',
      'agreement templates',
    ],
    encoder: `${ROBERTA} and ${DEFAULT_ENCODER}`,
    scores: {
      wsc: accuracyOf(best.pos, (await choicesOf(wsc, 'best')).pos),
      gap: accuracyOf(best.pos, (await choicesOf(await gap('validation'), 'best')).pos),
      'classic pos wsc': accuracyOf(classic.pos, classicOnWsc.pos),
      'classic textrank wsc': accuracyOf(classic.textrank, classicOnWsc.textrank),
    },
    model: { best, classic, foundShare: mean((await posedPassages(tag)).map(({ answer }) => Number(answer >= 0))) },
  });
}
