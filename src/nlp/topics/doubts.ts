// Which passages of a large file the encoder reads.
import type { Sparing } from '../../encoder/sparing.ts';
import { membersByLabel } from '../../ml/labels.ts';
import { takeRows, type Vectors } from '../../ml/matrix.ts';
import { range } from '../../ml/random.ts';
import { communitiesOf, FEWEST_FOR_GRAPH, placesToFit } from './cluster.ts';
import { fitSpace, visitScores } from './space.ts';
import { SETTINGS, type Unit } from './unit.ts';

/** An aside can only add a topic to its row, so it must be this much more doubtful than other passages to be read. */
const ASIDE_HANDICAP = 0.3;

/** The sample's passages are grouped, and a passage is in doubt if the second nearest group is close behind the first. */
async function doubtsOf(vectors: Vectors, sample: number[], unit: Unit, firstAside: number): Promise<Float32Array> {
  const doubts = new Float32Array(vectors.rows).map((_, passage) => 3 - (passage < firstAside ? 0 : ASIDE_HANDICAP));
  if (sample.length < FEWEST_FOR_GRAPH) return doubts;
  const known = takeRows(vectors, sample);
  const groups = await communitiesOf({ vectors: known, counts: sample.map(() => 1) }, SETTINGS[unit]);
  await visitScores(fitSpace(known, membersByLabel(groups), SETTINGS[unit]), vectors, (scores, passage) => {
    let [first, second] = [-1, -1];
    for (const score of scores) {
      second = Math.max(second, Math.min(first, score));
      first = Math.max(first, score);
    }
    doubts[passage] -= first - second;
  });
  return doubts;
}

/** `wholes` are the texts that are read whole, which come first among the passages. */
export function sparingForTopics(unit: Unit, wholes: readonly string[], firstAside: number): Sparing {
  const leading = (sample: readonly number[]): number[] => sample.filter((passage) => passage < firstAside);
  return {
    // Estimates of long texts are too much alike, and would run topics together.
    required: unit === 'documents' ? () => placesToFit(wholes, range(wholes.length)).places : undefined,
    doubtsOf: (vectors, sample) => doubtsOf(vectors, leading(sample), unit, firstAside),
  };
}
