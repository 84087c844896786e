// The small trained models that ship in weights/.
import { readFile } from 'node:fs/promises';
import { packageFile } from './folders.ts';
import { writeWhole } from './whole-files.ts';

export interface ShippedWeights<Model> {
  /** The data sets that it was trained on. */
  data: string[];
  /** The encoder whose vectors it takes, if any. It means nothing on another's. */
  encoder?: string;
  /** Measured on data held out of its training. */
  scores: Record<string, number>;
  model: Model;
}

const pathOf = (name: string): string => packageFile('weights', `${name}.json`);

export async function readWeights<Model>(name: string): Promise<ShippedWeights<Model>> {
  return JSON.parse(await readFile(pathOf(name), 'utf8'));
}

export async function writeWeights<Model>(name: string, weights: ShippedWeights<Model>): Promise<void> {
  const shortened = (_: string, value: unknown): unknown =>
    typeof value === 'number' && !Number.isInteger(value) ? Number(value.toPrecision(6)) : value;
  await writeWhole(pathOf(name), `${JSON.stringify(weights, shortened)}\n`);
}
