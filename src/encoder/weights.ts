import { UserError } from '../io/errors.ts';
import { addScaled, type Matrix, rowOf } from '../ml/matrix.ts';
import { Safetensors } from './safetensors.ts';

/** Drops the prefixes that a task head adds, and renames the parameters of the oldest checkpoints. */
const plainName = (name: string): string =>
  name
    .replace(/^(?:bert|distilbert|roberta|mpnet)\./, '')
    .replace(/^(?:encoder|transformer)\./, '')
    .replace(/\.gamma$/, '.weight')
    .replace(/\.beta$/, '.bias');

/** A tuning stores its change to a matrix as the product of two thin ones (Hu et al., "LoRA", 2021). */
function addProduct(matrix: Matrix, up: Matrix, down: Matrix): void {
  for (let row = 0; row < matrix.rows; row++)
    for (const [rank, amount] of rowOf(up, row).entries()) addScaled(rowOf(matrix, row), rowOf(down, rank), amount);
}

/** A checkpoint's tensors, by names that are the same whatever head it was saved with. */
export class Weights {
  readonly #path: string;
  readonly #changes?: Safetensors;
  readonly #stored: Map<string, { file: Safetensors; name: string }>;

  constructor(paths: readonly string[], changesPath?: string) {
    this.#path = paths[0];
    this.#changes = changesPath ? new Safetensors(changesPath) : undefined;
    const files = paths.map((path) => new Safetensors(path));
    this.#stored = new Map(
      files.flatMap((file) => file.names.map((name) => [plainName(name), { file, name }] as const)),
    );
  }

  has(name: string): boolean {
    return this.#stored.has(name);
  }

  matrix(name: string, firstRow?: number, rowCount?: number): Matrix {
    const stored = this.#stored.get(name);
    if (!stored)
      throw new UserError('unsuitable', `${this.#path} has no tensor ${name}. Choose a BERT-family checkpoint.`);
    const matrix = stored.file.matrix(stored.name, firstRow, rowCount);
    if (this.#changes?.names.includes(`${name}.up`))
      addProduct(matrix, this.#changes.matrix(`${name}.up`, firstRow, rowCount), this.#changes.matrix(`${name}.down`));
    return matrix;
  }
}
