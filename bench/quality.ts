// Topics on the four test collections, by glossa and by BERTopic with the same encoder.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { TOPIC_COLLECTIONS } from '../eval/data/collections.ts';
import { adjustedMutualInformation } from '../src/ml/metrics/mutual-information.ts';
import { mean } from '../src/ml/metrics/scores.ts';
import { lastJson } from './measure.ts';
import { type Comparison, columnOf, freshHome, glossa, jsonLinesFile, peer, scratch } from './workbench.ts';

const against = (ours: number, theirs: number): string => `AMI ${ours.toFixed(3)} against ${theirs.toFixed(3)}`;

export async function quality(): Promise<Comparison[]> {
  const runs: (Comparison & { scores: number[] })[] = [];
  for (const [name, load] of Object.entries(TOPIC_COLLECTIONS)) {
    const rows = await load();
    const texts = rows.map(({ text }) => text);
    const csv = join(scratch, 'collection.csv');
    writeFileSync(
      csv,
      Papa.unparse(
        texts.map((text) => ({ text })),
        { quotes: true },
      ),
    );
    const ours = await glossa(['find-topics', jsonLinesFile('collection', texts), '--json'], { env: freshHome() });
    const theirs = await peer('all_topics', csv);
    const truth = rows.map(({ label }) => label);
    const found: unknown[][] = [columnOf(ours, 'topic'), lastJson<{ topics: number[] }>(theirs).topics];
    const scores = found.map((topics) => adjustedMutualInformation(truth, topics));
    runs.push({
      job: `Topics, ${name}`,
      ours,
      other: { name: 'BERTopic', ...theirs },
      quality: against(scores[0], scores[1]),
      scores,
    });
  }
  const meanOf = (value: (run: (typeof runs)[number]) => number | undefined): number =>
    mean(runs.map((run) => value(run) ?? 0));
  const costOf = (side: 'ours' | 'other'): Comparison['ours'] => ({
    seconds: meanOf((run) => run[side]?.seconds),
    megabytes: meanOf((run) => run[side]?.megabytes),
  });
  const overall = against(
    meanOf(({ scores }) => scores[0]),
    meanOf(({ scores }) => scores[1]),
  );
  return [
    ...runs,
    { job: 'Mean', ours: costOf('ours'), other: { name: 'BERTopic', ...costOf('other') }, quality: overall },
  ];
}
