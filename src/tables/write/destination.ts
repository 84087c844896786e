import { lstatSync, statSync } from 'node:fs';
import { extname } from 'node:path';
import { type Access, permit, realPath } from '../../io/access.ts';
import { UserError } from '../../io/errors.ts';
import { type NewFile, writeTogether } from '../../io/whole-files.ts';

export interface WritePolicy {
  access: Access;
  overwrite: boolean;
  /** The call's input files. */
  inputs: readonly string[];
}

/** A file that the user asked for. It is checked when named, so that a refusal comes before the work. */
export class Destination {
  readonly path: string;
  readonly extension: string;
  readonly #name: string;
  readonly #policy: WritePolicy;

  constructor(name: string, extensions: readonly string[], policy: WritePolicy) {
    this.path = permit(policy.access, name);
    this.extension = extname(name).toLowerCase();
    this.#name = name;
    this.#policy = policy;
    if (!extensions.includes(this.extension)) {
      throw new UserError('unsuitable', `${name} cannot be written. End its name in ${extensions.join(', ')}.`);
    }
    this.#refuseToReplace();
  }

  /** `companions` are written with it, or not at all. */
  async write(content: string | Buffer, companions: readonly NewFile[] = []): Promise<void> {
    this.#refuseToReplace();
    await writeTogether([{ path: realPath(this.path), content }, ...companions]);
  }

  #refuseToReplace(): void {
    if (!lstatSync(this.path, { throwIfNoEntry: false })) return;
    const existing = statSync(this.path, { bigint: true, throwIfNoEntry: false });
    if (!existing?.isFile())
      throw new UserError('already_exists', `${this.#name} exists and is not a file. Choose another name.`, {
        value: this.#name,
      });
    const isInput = this.#policy.inputs.some((input) => {
      const { dev, ino } = statSync(input, { bigint: true });
      return dev === existing.dev && ino === existing.ino;
    });
    if (isInput)
      throw new UserError(
        'already_exists',
        `${this.#name} is an input, and inputs are never replaced. Choose another name.`,
        { value: this.#name },
      );
    if (!this.#policy.overwrite) {
      throw new UserError(
        'already_exists',
        `${this.#name} already exists. Choose another name, or start glossa with --overwrite (in the library, pass the overwrite option).`,
        { value: this.#name },
      );
    }
  }
}
