// Real feedback, as the files that a user would bring to a chat.
import { copyFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import Papa from 'papaparse';
import { packageFile } from '../../src/io/folders.ts';
import { Random, range } from '../../src/ml/random.ts';
import { readDataCsv, readDataJsonLines } from './files.ts';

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

const numbers = (first: number, count: number): number[] => range(count).map((step) => first + step);
const days = (first: string, count: number): string[] =>
  range(count).map((day) => new Date(Date.parse(first) + day * 86_400_000).toISOString().slice(0, 10));

/** Real texts beside made-up columns, for the shapes of table that the public sets lack. */
function withMadeUpColumns(texts: readonly Row[], columns: Record<string, (string | number)[]>): Row[] {
  const random = new Random(0);
  const drawn = (): Row =>
    Object.fromEntries(Object.entries(columns).map(([name, values]) => [name, values[random.below(values.length)]]));
  return texts.map((row) => ({ ...drawn(), ...row }));
}

async function bankChats(): Promise<Row[]> {
  const [, ...rows] = await readDataCsv('banking77/train.csv');
  const chats = new Random(0)
    .sample(rows.length, 300)
    .map((row, at) => ({ chat_id: `C${at + 1}`, message: rows[row][0] }));
  return withMadeUpColumns(chats, {
    opened_at: days('2026-01-01', 364),
    priority: ['Low', 'Medium', 'High', 'Urgent'],
    region: ['North', 'South', 'East', 'West', 'London'],
    plan: ['Basic', 'Plus', 'Premium'],
    resolved: ['yes', 'yes', 'no'],
    wait_minutes: numbers(1, 59),
    csat: numbers(1, 5),
  });
}

async function dinerFeedback(): Promise<Row[]> {
  const comments = (await sampleOf('mams/train.jsonl.gz', 250, ['text'])).map(({ text }) => ({ Comment: text }));
  return withMadeUpColumns(comments, {
    'Visit date': days('2025-07-01', 540),
    Branch: ['Leeds', 'York', 'Old Town', 'Riverside'],
    'Customer type': ['First visit', 'Regular', 'Tourist'],
    'Age group': ['18-24', '25-34', '35-54', '55+'],
    NPS: numbers(0, 11),
    'Would you come back?': ['Yes', 'Yes', 'No', 'Maybe'],
  });
}

async function laptopReviews(): Promise<Row[]> {
  const sentences = await sampleOf('acos-laptop/sentences.jsonl.gz', 300, ['text']);
  return withMadeUpColumns(
    sentences.map(({ text }, at) => ({ review_id: at + 1, review: text })),
    {
      product: ['Aero 13', 'Aero 15', 'Titan X', 'Slate'],
      country: ['US', 'UK', 'Germany', 'India', 'Canada'],
      verified: ['true', 'true', 'false'],
      price: [299, 449, 699, 999, 1499],
      helpful_votes: numbers(0, 25),
      score: numbers(1, 5),
      review_date: days('2024-01-01', 1095),
    },
  );
}

const WORK_FILES: Record<string, () => Promise<Row[]>> = {
  'patients.csv': () =>
    sampleOf('nhs-fft/answers.jsonl.gz', 600, ['id', 'trust', 'date', 'question', 'rating', 'text']),
  'app reviews.csv': () => sampleOf('clap/reviews.jsonl.gz', 500, ['id', 'app', 'stars', 'text', 'label']),
  'issues.csv': () => sampleOf('nlbse24/train.jsonl.gz', 400, ['repo', 'created', 'title', 'label']),
  'visit-survey.csv': twoQuestionSurvey,
  'bank_chats.csv': bankChats,
  'Diner Feedback 2026.csv': dinerFeedback,
  'laptops.csv': laptopReviews,
};

/** Gives their names. */
export async function writeWorkFiles(folder: string): Promise<string[]> {
  await copyFile(packageFile('examples', 'tickets.csv'), join(folder, 'tickets.csv'));
  for (const [name, load] of Object.entries(WORK_FILES))
    await writeFile(join(folder, name), Papa.unparse(await load()));
  return ['tickets.csv', ...Object.keys(WORK_FILES)];
}
