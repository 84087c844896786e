// A line on the sentiment encoder's vectors that imitates the sarcasm model, so that plainly sincere praise need not be read twice.
import { indexOfLargest } from '../src/ml/linear-model.ts';
import { fitLogistic, type LogisticModel, logOdds } from '../src/ml/logistic.ts';
import { rowOf, takeRows } from '../src/ml/matrix.ts';
import { quantile } from '../src/ml/quantile.ts';
import { range } from '../src/ml/random.ts';
import { detectSarcasm, SETUPS } from '../src/nlp/sarcasm/detect.ts';
import { isSarcasticPraise } from '../src/nlp/sentiment/detect.ts';
import { SENTIMENTS } from '../src/nlp/sentiment/labels.ts';
import { featuresOf, sentimentChances } from '../src/nlp/sentiment/model.ts';
import { readWeights } from '../src/nlp/weights.ts';
import { createContext } from '../src/runtime/execute.ts';
import { loadSamples as sarcasmSamples } from './sarcasm-samples.ts';
import { loadSamples as sentimentSamples } from './sentiment-samples.ts';
import { writeWeights } from './write-weights.ts';

const PENALTY = 100;
const FOLDS = 5;
/** The share of the sarcastic praise that may be lost, in rows held out of the fit. */
const LOST = 0.01;

export async function trainSarcasmScreen(): Promise<void> {
  const { loadEncoder } = createContext('training', {
    access: { base: process.cwd() },
    overwrite: false,
    model: 'builtin',
  });
  const all = [...new Set([...(await sarcasmSamples()), ...(await sentimentSamples())].map(({ text }) => text))];
  const read = (await featuresOf(all, 'english', loadEncoder)).vectors;
  const chances = await sentimentChances((await readWeights('sentiment')).model.english, read);
  const praise = range(all.length).filter((row) => SENTIMENTS[indexOfLargest(chances[row])] === 'positive');
  const vectors = takeRows(read, praise);
  const sarcasm = await detectSarcasm(
    praise.map((row) => ({ text: all[row] })),
    (await readWeights('sarcasm')).model,
    await loadEncoder(SETUPS.best.encoder, SETUPS.best.options),
  );

  const rows = range(praise.length);
  const fit = (own: number[]): LogisticModel =>
    fitLogistic(
      takeRows(vectors, own),
      own.map((row) => sarcasm[row]),
      { penalty: PENALTY, standardize: true, tolerance: 1e-4 },
    );
  const trials = range(FOLDS).map((fold) => fit(rows.filter((row) => row % FOLDS !== fold)));
  const heldOut = rows.map((row) => logOdds(trials[row % FOLDS], rowOf(vectors, row)));
  const isSarcastic = (row: number): boolean => isSarcasticPraise(chances[praise[row]], sarcasm[row]);
  const cut = quantile(
    heldOut.filter((_, row) => isSarcastic(row)),
    LOST,
  );
  const sincere = heldOut.filter((_, row) => !isSarcastic(row));
  const { weights, bias } = fit(rows);
  await writeWeights<LogisticModel>('sarcasm-screen', {
    data: ['the texts that sarcasm and sentiment learn from, labelled by the sarcasm model'],
    scores: { sincereSettled: sincere.filter((score) => score < cut).length / sincere.length },
    model: { weights, bias: bias - cut },
  });
}
