/** A failure the user can mend. Its message is one line: the cause, then the next step. */
export class UserError extends Error {}

/** A call that was put wrongly, such as an unknown argument. The command line exits with 2. */
export class UsageError extends UserError {}

/** A path outside the allowed folders, which the user could approve. */
export class RefusedPath extends UserError {
  readonly path: string;

  constructor(message: string, path: string) {
    super(message);
    this.path = path;
  }
}

const MAX_MESSAGE_LENGTH = 2000;

interface DiskFault {
  cause: string;
  remedy: string;
}

const DISK_FAULTS: Record<string, DiskFault> = {
  EACCES: { cause: 'permission was denied', remedy: 'Check the permissions' },
  EPERM: { cause: 'it is not permitted', remedy: 'Check the permissions, close the program that has it open' },
  EBUSY: { cause: 'it is in use', remedy: 'Close the program that has it open' },
  EROFS: { cause: 'the file system is read-only', remedy: 'Make it writable' },
  ENOSPC: { cause: 'the disk is full', remedy: 'Free some space' },
  EDQUOT: { cause: 'the disk quota is used up', remedy: 'Free some space' },
  EFBIG: { cause: 'it is larger than a file may be there', remedy: 'Raise the limit on file size' },
  ENOTDIR: { cause: 'a part of its path is not a folder', remedy: 'Check the path' },
};

export const diskFault = (error: unknown): DiskFault | undefined => DISK_FAULTS[errorCode(error) ?? ''];

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

/** Any thrown value as one bounded line, with no stack trace. */
export function describeError(error: unknown): string {
  const cause = error instanceof Error ? error.message : String(error);
  const nextStep = diskFault(error)?.remedy;
  const line = (nextStep ? `${cause}. ${nextStep}.` : cause).replace(/\s+/g, ' ').trim();
  if (line.length <= MAX_MESSAGE_LENGTH) return line;
  // The next step is at the end, so the middle gives way.
  return `${line.slice(0, MAX_MESSAGE_LENGTH / 2)}…${line.slice(-MAX_MESSAGE_LENGTH / 2)}`;
}

/** Names for an error message: quoted, and cut to the first few. */
export function listNames(names: readonly string[], most = 20): string {
  const shown = names.slice(0, most).map((name) => `"${name.length > 60 ? `${name.slice(0, 59)}…` : name}"`);
  return shown.join(', ') + (names.length > most ? ` and ${names.length - most} more` : '');
}
