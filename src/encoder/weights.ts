import { UserError } from '../io/errors.ts';
import type { Matrix } from '../ml/matrix.ts';
import { Safetensors } from './safetensors.ts';

/** Drops the prefixes that a task head adds, and renames the parameters of the oldest checkpoints. */
const plainName = (name: string): string =>
  name
    .replace(/^(?:bert|distilbert|roberta|mpnet)\./, '')
    .replace(/^(?:encoder|transformer)\./, '')
    .replace(/\.gamma$/, '.weight')
    .replace(/\.beta$/, '.bias');

/** A checkpoint's tensors, by names that are the same whatever head it was saved with. */
export class Weights {
  readonly #path: string;
  readonly #file: Safetensors;
  readonly #storedNames: Map<string, string>;

  constructor(path: string) {
    this.#path = path;
    this.#file = new Safetensors(path);
    this.#storedNames = new Map(this.#file.names.map((name) => [plainName(name), name]));
  }

  has(name: string): boolean {
    return this.#storedNames.has(name);
  }

  matrix(name: string, firstRow?: number, rowCount?: number): Matrix {
    const stored = this.#storedNames.get(name);
    if (!stored)
      throw new UserError('unsuitable', `${this.#path} has no tensor ${name}. Choose a BERT-family checkpoint.`);
    return this.#file.matrix(stored, firstRow, rowCount);
  }
}
