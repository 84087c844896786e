import { asDuplicates } from '../eval/data/duplicate-pairs.ts';
import { type GoldPair, golds, quora, stsTraining } from '../eval/data/pairs.ts';
import { naturalFile, TEST_FILES, type Tracker, trackerReports } from '../eval/data/trackers.ts';
import { DEFAULT_ENCODER, MPNET } from '../src/encoder/catalog.ts';
import { type Encoder, loadEncoder } from '../src/encoder/encoder.ts';
import { fitLogistic } from '../src/ml/logistic.ts';
import { mean } from '../src/ml/metrics/scores.ts';
import { fitBoostedTrees } from '../src/ml/trees/boosting.ts';
import { matchAgainst } from '../src/nlp/duplicates/against.ts';
import { type DuplicateOptions, findDuplicates, THRESHOLD } from '../src/nlp/duplicates/duplicates.ts';
import type { SentenceModel } from '../src/nlp/duplicates/evidence.ts';
import type { DuplicateModel } from '../src/nlp/duplicates/judge.ts';
import { CLOSE } from '../src/nlp/duplicates/wording/compare.ts';
import { type Features, isDifference, semanticFeatures } from '../src/nlp/pairs/features.ts';
import { findNearMiss } from '../src/nlp/pairs/near-miss.ts';
import { embedPairs, readPair } from '../src/nlp/pairs/pairs.ts';
import { loadEnglishReader } from '../src/nlp/pairs/reading.ts';
import { WordSpace } from '../src/nlp/pairs/word-space.ts';
import { encoderWordVectors } from '../src/text/word-vectors/word-vectors.ts';
import {
  cleanedRows,
  type Example,
  helpDeskScenes,
  inventedScenes,
  type Lesson,
  lessonsIn,
  secondLookExamples,
  sentenceScenes,
  trackerScenes,
} from './duplicate-examples.ts';
import { acrossDomains, matrixOf, PAIR_TREES } from './question-experts.ts';
import { writeWeights } from './write-weights.ts';

const QUORA_PAIRS = 15_000;
/** On the features as they are. Standardised, a rare one such as a shared title could take any weight. */
const PENALTY = 0.1;

/** The pairs that the sentence model would be asked about: close, and no near miss. */
async function measure(pairs: GoldPair[], encoder: Encoder): Promise<{ semantic: Features; gold: number }[]> {
  const read = await loadEnglishReader();
  const embedded = await embedPairs(pairs, encoder);
  const close = pairs
    .map((pair, index) => ({ ...pair, cosine: embedded[index].cosine }))
    .filter(({ cosine }) => cosine >= CLOSE)
    .map(({ a, b, gold, cosine }) => ({ pair: readPair(read(a), read(b)), gold, cosine }))
    .filter(({ pair }) => !findNearMiss(pair));
  const space = await WordSpace.of(
    close.flatMap(({ pair }) => [pair.a, pair.b]),
    encoderWordVectors(encoder),
  );
  return close.map(({ pair, gold, cosine }) => ({ gold, semantic: semanticFeatures(pair, cosine, space) }));
}

async function fitSentences(encoder: Encoder): Promise<SentenceModel> {
  const { combined } = await stsTraining();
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
  return { line, trees };
}

export function fitWeights(examples: readonly Example[]): Features {
  const names = [...new Set(examples.flatMap(({ features }) => Object.keys(features)))];
  const rows = matrixOf(examples.map(({ features }) => names.map((name) => features[name] ?? 0)));
  const truth = examples.map(({ gold }) => gold);
  const sampleWeights = examples.map(({ weight }) => weight);
  const { weights, bias } = fitLogistic(rows, truth, { penalty: PENALTY, sampleWeights });
  return { bias, ...Object.fromEntries(names.map((name, place) => [name, weights[place]])) };
}

const fitFirstLook = (lessons: readonly Lesson[]): Features => fitWeights(lessons.flatMap(({ examples }) => examples));

/** Rich files teach what a duplicate looks like, but only natural ones how often a likely pair is one. */
export function fitBothLooks(lessons: readonly Lesson[]): Pick<DuplicateModel, 'pairs' | 'secondLook'> {
  const pairs = fitFirstLook(lessons.filter(({ only }) => only !== 'second'));
  const natural = lessons.filter(({ only }) => only !== 'first');
  return { pairs, secondLook: fitWeights(natural.flatMap((lesson) => secondLookExamples(lesson, pairs))) };
}

/** As the suite measures the other tracker, through the tool. */
export async function measureOn(tracker: Tracker, options: Omit<DuplicateOptions, 'threshold'>): Promise<Features> {
  const reports = await trackerReports(tracker);
  const [rows, order] = [cleanedRows(reports), [...reports.keys()]];
  const isItself = (row: number, other: number): boolean => row === other;
  const { closest } = await matchAgainst(rows, rows, { ...options, threshold: THRESHOLD.lookUp, order, isItself });
  const found = reports.flatMap(({ original }, row) =>
    original === undefined ? [] : Number(closest[row].some(({ other }) => other === original)),
  );
  const merges: number[] = [];
  let repeats = 0;
  for (const seed of TEST_FILES) {
    const file = naturalFile(reports, seed);
    const { duplicates } = await findDuplicates(cleanedRows(file), [...file.keys()], {
      ...options,
      threshold: THRESHOLD.merge,
    });
    merges.push(...duplicates.map(({ row, other }) => Number(file[row].group === file[other].group)));
    repeats += file.length - new Set(file.map(({ group }) => group)).size;
  }
  return {
    [`${tracker}: original in the top three`]: mean(found),
    [`${tracker}: precision`]: mean(merges),
    [`${tracker}: recall`]: (mean(merges) * merges.length) / repeats,
  };
}

/** The shipped model learns from Eclipse alone, so that Firefox measures it. A twin that learns from Firefox is scored here. */
export async function trainDuplicates(): Promise<void> {
  const encoder = await loadEncoder(DEFAULT_ENCODER);
  const sentences = await fitSentences(encoder);
  const larger = await loadEncoder(MPNET);
  const reading = { encoder, loadLargerEncoder: async () => larger, isEnglish: true };
  const options = { ...reading, sentences };
  const common = await lessonsIn(
    [...(await sentenceScenes()), ...(await inventedScenes()), ...(await helpDeskScenes())],
    options,
  );
  const cosineOnly = fitFirstLook(await lessonsIn(await sentenceScenes(), reading));
  const learnFrom = async (tracker: Tracker): Promise<DuplicateModel> => ({
    sentences,
    ...fitBothLooks([...common, ...(await lessonsIn(await trackerScenes(tracker), options))]),
    cosineOnly,
  });
  const twin = { data: [], scores: {}, encoder: encoder.name, model: await learnFrom('firefox') };
  await writeWeights<DuplicateModel>('duplicates', {
    data: [
      'duplicates/eclipse.jsonl.gz',
      'banking77/train.csv',
      'quora/train.tsv',
      'sts2012/train',
      'stsb/sts-train.csv',
      'stsb/sts-dev.csv',
      '20newsgroups/train.jsonl.gz',
      'data/bug-reports.yaml',
      'data/help-desk-questions.tsv',
      'data/tracker-queries',
      'training/chores.yaml',
    ],
    encoder: encoder.name,
    scores: await measureOn('eclipse', { ...options, weights: twin }),
    model: await learnFrom('eclipse'),
  });
}
