// Topics on the four test collections, by glossa and by BERTopic with the same encoder.
import { TOPIC_COLLECTIONS } from '../eval/data/collections.ts';
import { adjustedMutualInformation } from '../src/ml/metrics/mutual-information.ts';
import { mean } from '../src/ml/metrics/scores.ts';
import { lastJson } from './measure.ts';
import { amiAgainst, type Comparison, columnOf, csvFile, freshHome, glossa, jsonLinesFile, peer } from './workbench.ts';

export async function quality(): Promise<Comparison[]> {
  const runs: (Comparison & { scores: number[] })[] = [];
  for (const [name, load] of Object.entries(TOPIC_COLLECTIONS)) {
    const rows = await load();
    const texts = rows.map(({ text }) => text);
    const csv = csvFile('collection', texts);
    const ours = await glossa(['find-topics', jsonLinesFile('collection', texts), '--json'], { env: freshHome() });
    const theirs = await peer('all_topics', csv);
    const truth = rows.map(({ label }) => label);
    const found: unknown[][] = [columnOf(ours, 'topic'), lastJson<{ topics: number[] }>(theirs).topics];
    const scores = found.map((topics) => adjustedMutualInformation(truth, topics));
    runs.push({
      job: `Topics, ${name}`,
      ours,
      other: { name: 'BERTopic', ...theirs },
      quality: amiAgainst(scores),
      scores,
    });
  }
  const meanOf = (value: (run: (typeof runs)[number]) => number | undefined): number =>
    mean(runs.map((run) => value(run) ?? 0));
  const costOf = (side: 'ours' | 'other'): Comparison['ours'] => ({
    seconds: meanOf((run) => run[side]?.seconds),
    megabytes: meanOf((run) => run[side]?.megabytes),
  });
  const overall = amiAgainst([0, 1].map((side) => meanOf(({ scores }) => scores[side])));
  return [
    ...runs,
    { job: 'Mean', ours: costOf('ours'), other: { name: 'BERTopic', ...costOf('other') }, quality: overall },
  ];
}
