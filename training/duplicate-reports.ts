// The model for long reports, fitted on files of several sizes in which many faults are reported only once.

import { golds } from '../eval/data/pairs.ts';
import { bugReports, inTemplate, type PlantedRow, plantedReports } from '../eval/data/planted.ts';
import type { Encoder } from '../src/encoder/encoder.ts';
import { fitLogistic, type LogisticModel, logOdds } from '../src/ml/logistic.ts';
import { areaUnderCurve } from '../src/ml/metrics/scores.ts';
import { Random, range } from '../src/ml/random.ts';
import { type Collection, collect, LONG } from '../src/nlp/duplicates/collection.ts';
import { findCandidates } from '../src/nlp/duplicates/duplicates.ts';
import { LEAST_REPORT_COSINE, prepareReports, type ReportRow } from '../src/nlp/duplicates/reports.ts';
import { cleanTexts } from '../src/text/clean.ts';
import { matrixOf } from './question-experts.ts';

const FILES = { large: 4, tiny: 100 };
const REPEATED_SHARE = 0.35;
const FAULTS_PER_FOLD = 8;
const FOLDS = 9;

interface Example {
  row: ReportRow;
  gold: number;
  fold: number;
}

/** A planted file's candidate pairs, as find_duplicates would meet them. */
export async function neighboursIn(
  rows: PlantedRow[],
  encoder: Encoder,
): Promise<[Collection, { a: number; b: number; gold: number; group: number }[]]> {
  const texts = cleanTexts(
    rows.map(({ text }) => text),
    { keepCode: true },
  );
  const collection = await collect(
    texts.map((text) => ({ text })),
    encoder,
  );
  const groups = new Map(rows.map(({ group }, row) => [collection.textOfRow[row], group]));
  const pairs = (await findCandidates(collection)).edges.map(([a, b]) => {
    const [first, second] = [groups.get(a) ?? 0, groups.get(b) ?? 0];
    return { a, b, gold: Number(first === second), group: Math.min(first, second) };
  });
  return [collection, pairs];
}

async function trainingFiles(): Promise<PlantedRow[][]> {
  const random = new Random(0);
  const [whole, faults] = [await plantedReports('train'), await bugReports('train')];
  const posts = whole.filter(({ group }) => group >= faults.length);
  const draw = (group: number): PlantedRow[] => {
    const reports = faults[group];
    const drawn = random.next() < REPEATED_SHARE ? reports : [reports[random.below(reports.length)]];
    return drawn.map((text) => ({ text, group }));
  };
  const large = range(FILES.large).map((file) => [
    ...range(faults.length)
      .flatMap(draw)
      .map(({ text, group }) => ({ text: inTemplate(text), group })),
    ...(file % 2 ? posts : []),
  ]);
  const tiny = range(FILES.tiny).map(() => {
    const count = 3 + random.below(5);
    const start = random.below(faults.length - count);
    return range(count).flatMap((place) => draw(start + place));
  });
  return [whole, ...large, ...tiny];
}

const fit = (examples: Example[]): LogisticModel =>
  fitLogistic(matrixOf(examples.map(({ row }) => row)), golds(examples), { standardize: true });

export async function fitReports(encoder: Encoder): Promise<{ model: LogisticModel; scores: Record<string, number> }> {
  const examples: Example[] = [];
  for (const file of await trainingFiles()) {
    const [collection, pairs] = await neighboursIn(file, encoder);
    const long = pairs.filter(({ a, b }) => Math.max(collection.wordCounts[a], collection.wordCounts[b]) > LONG.from);
    const measure = await prepareReports(
      collection,
      long.map(({ a, b }) => [a, b]),
      encoder,
    );
    for (const { a, b, gold, group } of long) {
      const row = measure(a, b);
      if (row[0] >= LEAST_REPORT_COSINE)
        examples.push({ row, gold, fold: Math.floor(group / FAULTS_PER_FOLD) % FOLDS });
    }
  }
  const models = range(FOLDS).map((held) => fit(examples.filter(({ fold }) => fold !== held)));
  const truth = golds(examples).map(Boolean);
  return {
    model: fit(examples),
    scores: {
      'AUC among close reports': areaUnderCurve(
        truth,
        examples.map(({ row, fold }) => logOdds(models[fold], row)),
      ),
      'AUC among close reports, the cosine': areaUnderCurve(
        truth,
        examples.map(({ row }) => row[0]),
      ),
    },
  };
}
