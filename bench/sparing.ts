// What is lost, and what is saved, when the encoder reads only part of a large file.
import { banking77, type LabelledText } from '../eval/data/collections.ts';
import { allNamedAgNews } from '../eval/data/named-news.ts';
import { SARCASM_TESTS } from '../eval/data/sarcasm.ts';
import { adjustedMutualInformation } from '../src/ml/metrics/mutual-information.ts';
import { accuracy, areaUnderCurve } from '../src/ml/metrics/scores.ts';
import { questionsWithDuplicates } from './files.ts';
import type { Measured } from './measure.ts';
import { type Comparison, columnOf, csvFile, freshHome, glossa } from './workbench.ts';

const PLAIN_ROWS = 3000;

type Judge = (spared: Measured, whole: Measured) => string;

async function compare(job: string, args: string[], judge: Judge): Promise<Comparison> {
  const ours = await glossa([...args, '--json'], { env: freshHome() });
  const whole = await glossa([...args, '--json'], { env: { ...freshHome(), GLOSSA_READ_ALL: '1' } });
  return { job, ours, other: { name: 'reading every row', ...whole }, quality: judge(ours, whole) };
}

const scoring =
  (name: string, rows: LabelledText[], column: string, score: (truth: string[], given: string[]) => number): Judge =>
  (...runs) => {
    const truth = rows.map(({ label }) => label);
    return `${name} ${runs.map((run) => score(truth, columnOf(run, column)).toFixed(3)).join(' against ')}`;
  };

const overlapping =
  (rowsOf: (run: Measured) => string[]): Judge =>
  (spared, whole) => {
    const [ours, all] = [rowsOf(spared), new Set(rowsOf(whole))];
    return `${ours.length} rows against ${all.size}, ${ours.filter((row) => all.has(row)).length} in both`;
  };

const havingCell =
  (column: string): ((run: Measured) => string[]) =>
  (run) =>
    columnOf(run, column).flatMap((cell, row) => (cell ? String(row) : []));

const labelFlags = (rows: LabelledText[]): string[] =>
  [...new Set(rows.map(({ label }) => label))].flatMap((label) => ['--labels', label]);

/** The test sets come first, among plain requests that make the file large. */
async function sarcasm(requests: LabelledText[]): Promise<Comparison> {
  const sets = await Promise.all(Object.values(SARCASM_TESTS).map((load) => load()));
  const path = csvFile(
    'remarks',
    [...sets.flat(), ...requests.slice(0, PLAIN_ROWS)].map(({ text }) => text),
  );
  const areasOf = (run: Measured): string => {
    const chances = columnOf(run, 'sarcasm_probability').map(Number);
    const truths = sets.map((remarks) => remarks.map(({ sarcastic }) => sarcastic));
    return truths.map((truth) => areaUnderCurve(truth, chances.splice(0, truth.length)).toFixed(3)).join(', ');
  };
  return compare('Sarcasm', ['detect-sarcasm', path], (...runs) => `AUC ${runs.map(areasOf).join(' against ')}`);
}

export async function sparing(): Promise<Comparison[]> {
  const [requests, news] = [await banking77('train'), await allNamedAgNews()];
  const [ofRequests, ofNews] = [requests, news].map((rows, place) =>
    csvFile(
      `labelled-${place}`,
      rows.map(({ text }) => text),
    ),
  );
  const planted = csvFile('planted', await questionsWithDuplicates(10_000, 0.05));
  return [
    await compare(
      'Topics, Banking77',
      ['find-topics', ofRequests],
      scoring('AMI', requests, 'topic', adjustedMutualInformation),
    ),
    await compare('Themes, AG News', ['find-topics', ofNews], scoring('AMI', news, 'theme', adjustedMutualInformation)),
    await compare(
      '77 labels by name, Banking77',
      ['classify-texts', ofRequests, ...labelFlags(requests)],
      scoring('Accuracy', requests, 'predicted_label', accuracy),
    ),
    await compare(
      '4 labels by name, AG News',
      ['classify-texts', ofNews, ...labelFlags(news)],
      scoring('Accuracy', news, 'predicted_label', accuracy),
    ),
    await compare(
      'Counting a subject, Banking77',
      ['search-texts', ofRequests, '--all', '--query', 'unexpected fees'],
      overlapping((run) => columnOf(run, 'source_row')),
    ),
    await compare(
      'Duplicates, 10,000 questions',
      ['find-duplicates', planted],
      overlapping(havingCell('duplicate_of')),
    ),
    await sarcasm(requests),
  ];
}
