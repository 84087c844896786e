// Real feedback, as the files that a user would bring to a chat.
import { copyFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import Papa from 'papaparse';
import { packageFile } from '../../src/io/folders.ts';
import { Random } from '../../src/ml/random.ts';
import { readDataJsonLines } from './files.ts';

type Row = Record<string, string | number | null>;

async function sampleOf(name: string, count: number, columns: readonly string[]): Promise<Row[]> {
  const rows = await readDataJsonLines<Row>(name);
  const places = new Random(0).sample(rows.length, count).sort((a, b) => a - b);
  return places.map((place) => Object.fromEntries(columns.map((column) => [column, rows[place][column]])));
}

/** Patients' answers to two different questions, side by side, as a survey with two open questions has them. */
async function twoQuestionSurvey(): Promise<Row[]> {
  const answers = await readDataJsonLines<Row>('nhs-fft/answers.jsonl.gz');
  const [good, better] = [/good/i, /improve|better/i].map((wording) =>
    answers.filter(({ question }) => wording.test(String(question))).slice(0, 250),
  );
  return good.map(({ rating, text }, row) => ({
    'Respondent ID': row + 1,
    'Overall, how was your experience?': rating,
    'What was good about your visit?': text,
    'What could we have done better?': better[row]?.text ?? '',
  }));
}

const WORK_FILES: Record<string, () => Promise<Row[]>> = {
  'patients.csv': () =>
    sampleOf('nhs-fft/answers.jsonl.gz', 600, ['id', 'trust', 'date', 'question', 'rating', 'text']),
  'app reviews.csv': () => sampleOf('clap/reviews.jsonl.gz', 500, ['id', 'app', 'stars', 'text', 'label']),
  'issues.csv': () => sampleOf('nlbse24/train.jsonl.gz', 400, ['repo', 'created', 'title', 'label']),
  'visit-survey.csv': twoQuestionSurvey,
};

/** Gives their names. */
export async function writeWorkFiles(folder: string): Promise<string[]> {
  await copyFile(packageFile('examples', 'tickets.csv'), join(folder, 'tickets.csv'));
  for (const [name, load] of Object.entries(WORK_FILES))
    await writeFile(join(folder, name), Papa.unparse(await load()));
  return ['tickets.csv', ...Object.keys(WORK_FILES)];
}
