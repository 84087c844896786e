import { writeWhole } from '../src/io/whole-files.ts';
import { type ShippedWeights, type WeightsName, weightsPath } from '../src/nlp/weights.ts';

export async function writeWeights<Model>(name: WeightsName, weights: ShippedWeights<Model>): Promise<void> {
  const shortened = (_: string, value: unknown): unknown =>
    typeof value === 'number' && !Number.isInteger(value) ? Number(value.toPrecision(6)) : value;
  await writeWhole(weightsPath(name), `${JSON.stringify(weights, shortened)}\n`);
}
