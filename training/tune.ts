// Tunes an encoder with PyTorch, which only this step of training needs.
import { spawnSync } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PINNED_COMMITS, TUNED_ENCODERS, type Tuning, tuningPath } from '../src/encoder/catalog.ts';
import { fetchCheckpoint } from '../src/encoder/checkpoint.ts';
import { loadTokenizer, type Tokenizer } from '../src/encoder/tokenizer.ts';
import { packageFile } from '../src/io/folders.ts';
import { ignoreProgress } from '../src/io/progress.ts';
import type { Blank } from '../src/nlp/pronouns/blank.ts';

const MOST_TOKENS = 94;

export interface TuningJob {
  /** Each text, ready for the model. */
  ids: readonly number[][];
  /** For each task, each text's class, counted from 0. It is undefined where it is not known. */
  tasks?: readonly (readonly (number | undefined)[])[];
  /** In place of tasks: each text's blank, and which filler is right. */
  blanks?: readonly (Blank & { answer: number })[];
  /** In place of tasks, for a cross-encoder: the score that it should give each text, from 0 to 1. */
  scores?: readonly number[];
  /** Given if the layers above it are not used. */
  lastLayer?: number;
  /** The layers below this one stay as they are, which saves time. */
  firstLayer: number;
  /** Keeping part of the change keeps more of what the model knew (Wortsman et al., "Robust fine-tuning", 2022). */
  keptShare?: number;
  epochs: number;
  learningRate: number;
}

export const tokenizerFor = async (tuning: Tuning): Promise<Tokenizer> =>
  loadTokenizer(await fetchCheckpoint(TUNED_ENCODERS[tuning], ignoreProgress));

export async function startsOf(texts: readonly string[], tuning: Tuning): Promise<number[][]> {
  const { ids, wrap } = await tokenizerFor(tuning);
  return texts.map((text) => wrap(ids(text).slice(0, MOST_TOKENS)));
}

export async function tune(tuning: Tuning, job: TuningJob): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'glossa-tuning-'));
  try {
    const [path, encoder] = [join(folder, 'job.json'), TUNED_ENCODERS[tuning]];
    await writeFile(path, JSON.stringify({ ...job, encoder, commit: PINNED_COMMITS[encoder] }));
    const script = packageFile('training', 'tune.py');
    const { status } = spawnSync('python3', ['-B', script, path, tuningPath(tuning)], { stdio: 'inherit' });
    if (status !== 0) throw new Error('Tuning failed. It needs: pip install -r training/requirements.txt');
  } finally {
    await rm(folder, { recursive: true });
  }
}
