import { asDuplicates } from '../eval/data/duplicate-pairs.ts';
import { type GoldPair, golds, quora, stsTraining } from '../eval/data/pairs.ts';
import { plantedSentences } from '../eval/data/planted.ts';
import { DEFAULT_ENCODER } from '../src/encoder/catalog.ts';
import { type Encoder, loadEncoder } from '../src/encoder/encoder.ts';
import { closenessScale } from '../src/encoder/similarity-scale.ts';
import { fitPlatt, logOdds } from '../src/ml/logistic.ts';
import { areaUnderCurve } from '../src/ml/metrics/scores.ts';
import { fitBoostedTrees, predictBoostedTrees } from '../src/ml/trees/boosting.ts';
import { CLOSENESS, type DuplicateModel } from '../src/nlp/duplicates/judge.ts';
import { type Features, isDifference, semanticFeatures } from '../src/nlp/pairs/features.ts';
import { findNearMiss } from '../src/nlp/pairs/near-miss.ts';
import { embedPairs, readPair } from '../src/nlp/pairs/pairs.ts';
import { loadEnglishReader } from '../src/nlp/pairs/reading.ts';
import { WordSpace } from '../src/nlp/pairs/word-space.ts';
import { encoderWordVectors } from '../src/text/word-vectors/word-vectors.ts';
import { fitReports, neighboursIn } from './duplicate-reports.ts';
import { acrossDomains, PAIR_TREES } from './question-experts.ts';
import { writeWeights } from './write-weights.ts';

const QUORA_PAIRS = 15_000;

/** The pairs that the sentence model would be asked about: close, and no near miss. */
async function measure(pairs: GoldPair[], encoder: Encoder): Promise<{ semantic: Features; gold: number }[]> {
  const read = await loadEnglishReader();
  const embedded = await embedPairs(pairs, encoder);
  const close = pairs
    .map((pair, index) => ({ ...pair, cosine: embedded[index].cosine }))
    .filter(({ cosine }) => cosine >= CLOSENESS.duplicate)
    .map(({ a, b, gold, cosine }) => ({ pair: readPair(read(a), read(b)), gold, cosine }))
    .filter(({ pair }) => !findNearMiss(pair));
  const space = await WordSpace.of(
    close.flatMap(({ pair }) => [pair.a, pair.b]),
    encoderWordVectors(encoder),
  );
  return close.map(({ pair, gold, cosine }) => ({ gold, semantic: semanticFeatures(pair, cosine, space) }));
}

export async function trainDuplicates(): Promise<void> {
  const encoder = await loadEncoder(DEFAULT_ENCODER);
  const { combined, dev } = await stsTraining();
  const domains = [
    await measure(asDuplicates(combined, 'sts'), encoder),
    await measure((await quora('train')).slice(0, QUORA_PAIRS), encoder),
  ];
  const pairs = domains.flat();
  const { line, offsets, weights } = acrossDomains(domains);
  const monotone = Object.keys(pairs[0].semantic).map((name) => (isDifference(name) ? -1 : Number(name === 'cosine')));
  const options = {
    ...PAIR_TREES,
    rounds: 150,
    maxDepth: 4,
    learningRate: 0.07,
    minChildWeight: 30,
    offsets,
    weights,
    monotone,
  };
  const trees = fitBoostedTrees(
    pairs.map(({ semantic }) => Object.values(semantic)),
    golds(pairs),
    options,
  );

  const [{ own }, edges] = await neighboursIn(await plantedSentences(dev, 'train'), encoder);
  const neighbours = await measure(
    edges.map(({ a, b, gold }) => ({ a: own[a], b: own[b], gold, source: 'planted' })),
    encoder,
  );
  const scores = neighbours.map(
    ({ semantic }) => logOdds(line, [semantic.cosine]) + predictBoostedTrees(trees, Object.values(semantic)),
  );
  const closeness = await closenessScale(encoder);
  const cosines = neighbours.map(({ semantic }) => closeness(semantic.cosine));
  const truth = golds(neighbours).map(Boolean);
  const reports = await fitReports(encoder);
  await writeWeights<DuplicateModel>('duplicates', {
    data: [
      'quora/train.tsv',
      'sts2012/train',
      'stsb/sts-train.csv',
      'stsb/sts-dev.csv',
      '20newsgroups/train.jsonl.gz',
      'data/bug-reports.yaml',
    ],
    encoder: encoder.name,
    scores: {
      "AUC among a planted file's neighbours": areaUnderCurve(truth, scores),
      "AUC among a planted file's neighbours, the cosine": areaUnderCurve(truth, cosines),
      ...reports.scores,
    },
    model: {
      sentences: { line, trees, calibration: fitPlatt(scores, truth) },
      reports: reports.model,
      cosineOnly: fitPlatt(cosines, truth),
    },
  });
}
