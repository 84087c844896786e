// Tunes an encoder with PyTorch, which only this step of training needs.
import { spawnSync } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PINNED_COMMITS, TUNED_ENCODERS, type Tuning, tuningPath } from '../src/encoder/catalog.ts';
import { packageFile } from '../src/io/folders.ts';

export interface TuningJob {
  texts: readonly string[];
  /** For each task, each text's class, counted from 0. It is undefined where it is not known. */
  tasks: readonly (readonly (number | undefined)[])[];
  /** The layers below this one stay as they are, which saves time. */
  firstLayer: number;
  epochs: number;
  learningRate: number;
}

export async function tune(tuning: Tuning, job: TuningJob): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'glossa-tuning-'));
  try {
    const [path, encoder] = [join(folder, 'job.json'), TUNED_ENCODERS[tuning]];
    await writeFile(path, JSON.stringify({ ...job, encoder, commit: PINNED_COMMITS[encoder] }));
    const script = packageFile('training', 'tune.py');
    const { status } = spawnSync('python3', [script, path, tuningPath(tuning)], { stdio: 'inherit' });
    if (status !== 0) throw new Error('Tuning failed. It needs: pip install -r training/requirements.txt');
  } finally {
    await rm(folder, { recursive: true });
  }
}
