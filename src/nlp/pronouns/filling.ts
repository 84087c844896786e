// How well each candidate fills the blank that stands for the pronoun (after Kocijan et al., "A surprisingly robust trick
// for the Winograd Schema Challenge", 2019). training/objectives.py tunes the model to these very scores.
import { tuningPath } from '../../encoder/catalog.ts';
import type { Guess, MaskedLanguageModel } from '../../encoder/masked-language-model.ts';
import { Safetensors } from '../../encoder/safetensors.ts';
import type { ReportProgress } from '../../io/progress.ts';
import { addScaled, dot, rowOf } from '../../ml/matrix.ts';
import { mean } from '../../ml/metrics/scores.ts';
import { range } from '../../ml/random.ts';
import type { Tagger } from '../../text/tagger.ts';
import { type Blank, blankOf } from './blank.ts';
import type { Problem } from './problem.ts';

/** Each candidate's log-odds: that its words would be written there, and that the blank points at its mention. */
export function scoreFillers(
  problems: readonly Problem[],
  model: MaskedLanguageModel,
  tag: Tagger,
  progress?: ReportProgress,
): Promise<number[][]> {
  const tuning = new Safetensors(tuningPath('pronouns'));
  const [query, key] = ['pointer.query', 'pointer.key'].map((name) => tuning.matrix(name));
  function score({ states, scoreOf }: Guess, { place, fillers }: Blank): number[] {
    const sought = new Float32Array(states.columns);
    for (const row of range(query.rows))
      addScaled(sought, rowOf(key, row), dot(rowOf(query, row), rowOf(states, place)));
    return fillers.map(
      ({ words, places }) =>
        Math.log(words.reduce((sum, word) => sum + Math.exp(scoreOf(word)), 0)) +
        (mean(places.map((at) => dot(sought, rowOf(states, at)))) || 0),
    );
  }
  return model.fill(
    problems.map((problem) => blankOf(problem, model.tokenizer, tag)),
    score,
    progress,
  );
}
