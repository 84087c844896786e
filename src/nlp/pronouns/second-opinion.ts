// The local model's opinion: how likely the rest of the sentence is after each candidate (Trinh and Le, "A simple method
// for commonsense reasoning", 2018).
import type { LocalClient } from '../../llm/local/client.ts';
import { softmax } from '../../ml/linear-model.ts';
import type { Tagger } from '../../text/tagger.ts';
import type { Problem } from './problem.ts';
import { aroundPronoun, inPlaceOfPronoun } from './rewording.ts';

/** In characters. */
const WINDOW = { before: 400, after: 120 };
/** Each candidate takes about a second, so only so many are weighed, and only from this probability. */
const WEIGHED = { most: 3, from: 0.01 };
/** How far the two models' log-odds count. Both have read the same words, so their sum would be too sure. */
const SAY = { first: 0.6, local: 0.6 };

/** The likeliest candidates share their probability anew. */
export async function reweigh(
  problem: Problem,
  probabilities: readonly number[],
  { client, tag, signal }: { client: LocalClient; tag: Tagger; signal?: AbortSignal },
): Promise<number[]> {
  const weighed = [...probabilities.keys()]
    .filter((candidate) => probabilities[candidate] >= WEIGHED.from)
    .sort((a, b) => probabilities[b] - probabilities[a])
    .slice(0, WEIGHED.most);
  if (weighed.length < 2) return [...probabilities];
  const [before, after] = aroundPronoun(problem, WINDOW);
  const leads = weighed.map((candidate) => before + inPlaceOfPronoun(problem, problem.candidates[candidate], tag));
  const scores = await client.score(leads, after, signal);
  const shares = softmax(
    weighed.map((candidate, at) => SAY.first * Math.log(probabilities[candidate]) + SAY.local * scores[at]),
  );
  const total = weighed.reduce((sum, candidate) => sum + probabilities[candidate], 0);
  return probabilities.map((own, candidate) =>
    weighed.includes(candidate) ? total * shares[weighed.indexOf(candidate)] : own,
  );
}
