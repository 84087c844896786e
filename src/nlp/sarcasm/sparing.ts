// In a large file, the wording model settles the plainest rows, and the encoder reads the rest.
import type { Encoder } from '../../encoder/encoder.ts';
import { isLarge } from '../../encoder/sparing.ts';
import type { ReportProgress } from '../../io/progress.ts';
import type { Head } from '../head.ts';
import { type BestModel, detectSarcasm, type Utterance } from './detect.ts';
import { hasSarcasmTag, prepareText } from './prepare.ts';
import { textTerms, wordingScorer } from './wording.ts';

/** A quarter of patients' answers and app reviews score under this, and the whole model gives them this mean chance. */
const PLAIN = { wording: -0.64, chance: 0.04 };

/** As `detectSarcasm`. */
export async function detectSarcasmSparingly(
  utterances: readonly Utterance[],
  model: BestModel | Head,
  encoder: Encoder,
  progress?: ReportProgress,
): Promise<number[]> {
  if (!('wording' in model) || !isLarge([...new Set(utterances.map(({ text }) => text))]))
    return detectSarcasm(utterances, model, encoder, progress);
  const scoreOf = wordingScorer(model.wording);
  const arePlain = utterances.map(
    ({ text, context }) => !context && !hasSarcasmTag(text) && scoreOf(textTerms(prepareText(text))) < PLAIN.wording,
  );
  const doubtful = utterances.filter((_, row) => !arePlain[row]);
  const chances = await detectSarcasm(doubtful, model, encoder, progress);
  let next = 0;
  return arePlain.map((isPlain) => (isPlain ? PLAIN.chance : chances[next++]));
}
