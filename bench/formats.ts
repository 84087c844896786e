// What JSON costs beside the same rows as CSV.
import { appendFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { readDataCsv } from '../eval/data/files.ts';
import { type Comparison, freshHome, glossa, scratch } from './workbench.ts';

/** Banking77's requests as tickets, over and over, until the JSON has this many megabytes. */
async function writeTickets(megabytes: number): Promise<Record<'csv' | 'json' | 'jsonl', string>> {
  const [, ...requests] = await readDataCsv('banking77/train.csv');
  const [csv, json, jsonl] = ['csv', 'json', 'jsonl'].map((extension) => join(scratch, `tickets.${extension}`));
  for (const path of [csv, jsonl]) writeFileSync(path, '');
  writeFileSync(json, '[');
  for (let round = 0; statSync(json).size < megabytes * 1e6; round++) {
    const tickets = requests.map(([text, category], row) => ({
      id: round * requests.length + row,
      created: new Date(Date.UTC(2024, 0, 1, round, row)).toISOString(),
      rating: 1 + (row % 5),
      category,
      text: `${text} (${round})`,
    }));
    const records = tickets.map((ticket) => JSON.stringify(ticket));
    appendFileSync(csv, `${Papa.unparse(tickets, { header: round === 0, newline: '\n' })}\n`);
    appendFileSync(json, `${round > 0 ? ',' : ''}${records.join(',')}`);
    appendFileSync(jsonl, `${records.join('\n')}\n`);
  }
  appendFileSync(json, ']');
  return { csv, json, jsonl };
}

export async function formats(): Promise<Comparison[]> {
  const count = (path: string): ReturnType<typeof glossa> =>
    glossa(['read-rows', path, '--group-by', 'category'], { env: freshHome() });
  const comparisons: Comparison[] = [];
  for (const megabytes of [40, 400]) {
    const { csv, json, jsonl } = await writeTickets(megabytes);
    const other = { name: 'CSV', ...(await count(csv)) };
    comparisons.push(
      { job: `JSON, ${megabytes} MB`, ours: await count(json), other },
      { job: `JSON Lines, ${megabytes} MB`, ours: await count(jsonl), other },
    );
  }
  return comparisons;
}
