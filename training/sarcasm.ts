// Trains the default sarcasm model on four public sets and on plain text.

import { type Remark, SARCASM_TESTS } from '../eval/data/sarcasm.ts';
import { loadEncoder } from '../src/encoder/encoder.ts';
import { fitLogistic, type LogisticModel } from '../src/ml/logistic.ts';
import { type Matrix, takeRows } from '../src/ml/matrix.ts';
import { areaUnderCurve, classScores, mean } from '../src/ml/metrics/scores.ts';
import { range } from '../src/ml/random.ts';
import {
  type BestModel,
  type Blends,
  blendedOdds,
  detectSarcasm,
  type Judges,
  judge,
  SETUPS,
  type Verdict,
} from '../src/nlp/sarcasm/detect.ts';
import { FLAG_AT } from '../src/nlp/sarcasm/labels.ts';
import { contextTerms, fitWording, textTerms } from '../src/nlp/sarcasm/wording.ts';
import { fitHead } from './fit-head.ts';
import { loadSamples, type Sample } from './sarcasm-samples.ts';
import { writeWeights } from './write-weights.ts';

const FEWEST_DOCUMENTS = { wording: 4, thread: 8 };

/** Nearly half of the training texts are sarcastic, and far fewer in a real file: this halves the odds of a lone text. */
const PRIOR_SHIFT = -Math.LN2;

const truthOf = (remarks: readonly Remark[]): boolean[] => remarks.map(({ sarcastic }) => sarcastic);
const weightsOf = (samples: readonly Sample[]): number[] => samples.map(({ weight }) => weight);

async function fitJudges(samples: readonly Sample[], vectors: Matrix): Promise<Judges> {
  const replies = samples.filter(({ context }) => context);
  const texts = samples.map(({ text }) => textTerms(SETUPS.best.prepare(text)));
  const threads = replies.map(({ context = '' }) => contextTerms(context));
  return {
    head: await fitHead(vectors, truthOf(samples), { sampleWeights: weightsOf(samples) }),
    wording: fitWording(texts, truthOf(samples), weightsOf(samples), FEWEST_DOCUMENTS.wording),
    thread: fitWording(threads, truthOf(replies), weightsOf(replies), FEWEST_DOCUMENTS.thread),
  };
}

type Judged = Sample & Verdict;

function fitBlend(judged: readonly Judged[], columns: number): LogisticModel {
  const data = Float32Array.from(judged.flatMap(({ scores }) => scores.slice(0, columns)));
  return fitLogistic({ data, rows: judged.length, columns }, truthOf(judged));
}

/**
 * Replies in a thread are flagged at the cut with the best F1. For calibrated chances that is half of the F1 itself (Lipton et al.,
 * "Optimal thresholding of classifiers to maximize F1 measure", 2014), which is steadier than the best cut on a small sample.
 */
function shiftToBestF1({ alone, inContext }: Blends, judged: readonly Judged[]): Blends {
  const odds = judged.map((verdict) => blendedOdds({ alone, inContext }, verdict));
  const f1At = (shift: number): number =>
    classScores(
      truthOf(judged),
      odds.map((value) => value + shift >= 0),
      true,
    ).f1;
  const cut = Math.max(...range(11).map((step) => f1At(step / 10))) / 2;
  return { alone, inContext: { ...inContext, bias: inContext.bias - Math.log(cut / (1 - cut)) } };
}

function reportHeldOut(judged: readonly Judged[], blends: Blends): void {
  for (const source of new Set(judged.map((one) => one.source))) {
    const own = judged.filter((one) => one.source === source);
    const odds = own.map((verdict) => blendedOdds(blends, verdict));
    const [auc, flagged] = [areaUnderCurve(truthOf(own), odds), mean(odds.map((value) => Number(value >= 0)))];
    process.stderr.write(`  held out, ${source}: AUC ${auc.toFixed(3)}, flagged ${flagged.toFixed(3)}\n`);
  }
}

export async function trainSarcasm(): Promise<void> {
  const setup = SETUPS.best;
  const encoder = await loadEncoder(setup.encoder, undefined, setup.options);
  const samples = await loadSamples();
  const vectors = await encoder.embed(samples.map(({ text }) => setup.prepare(text)));
  const part = (isHeldOut: boolean): [Sample[], Matrix] => {
    const rows = range(samples.length).filter((row) => samples[row].isUnseen === isHeldOut);
    return [rows.map((row) => samples[row]), takeRows(vectors, rows)];
  };

  // The judges' scores are blended on rows that they have not seen. Then they are fitted again, to every row.
  const [heldOut, heldOutVectors] = part(true);
  const verdicts = await judge(await fitJudges(...part(false)), heldOut, heldOutVectors);
  const judged = heldOut.map((sample, row) => ({ ...sample, ...verdicts[row] }));
  const replies = judged.filter(({ context }) => context);
  const alone = fitBlend(judged, 2);
  const blends = shiftToBestF1(
    { alone: { ...alone, bias: alone.bias + PRIOR_SHIFT }, inContext: fitBlend(replies, 3) },
    replies,
  );
  reportHeldOut(judged, blends);
  const model = { ...blends, ...(await fitJudges(samples, vectors)) };

  const areas: number[] = [];
  const f1s: number[] = [];
  for (const load of Object.values(SARCASM_TESTS)) {
    const remarks = await load();
    const probabilities = await detectSarcasm(remarks, model, encoder);
    const flags = probabilities.map((chance) => chance >= FLAG_AT);
    areas.push(areaUnderCurve(truthOf(remarks), probabilities));
    f1s.push(classScores(truthOf(remarks), flags, true).f1);
  }
  await writeWeights<BestModel>(setup.weights, {
    data: [
      'FigLang 2020 Twitter and Reddit',
      'TweetEval irony',
      'iSarcasmEval',
      'AG News',
      'STS-B',
      'NASA and Obama tweets',
      'ACOS laptop train',
      'data/sarcasm',
      'training/survey-answers.tsv',
    ],
    encoder: setup.encoder,
    scores: { meanAuc: mean(areas), twitterF1: f1s[0] },
    model,
  });
}
