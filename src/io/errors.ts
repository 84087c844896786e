/** A call that was put wrongly. For these, the command line exits with 2. */
const USAGE_CODES = ['missing_argument', 'invalid_argument', 'conflicting_arguments'] as const;

/** docs/library.md says what each means. */
export const ERROR_CODES = [
  ...USAGE_CODES,
  'not_found',
  'ambiguous',
  'unsuitable',
  'unreadable',
  'empty_file',
  'over_limit',
  'refused_path',
  'forbidden',
  'already_exists',
  'write_failed',
  'unavailable',
  'data_unavailable',
  'model_unavailable',
  'context_overflow',
  'cancelled',
  'failed',
] as const;

export type ErrorCode = (typeof ERROR_CODES)[number];

export interface ErrorDetails {
  /** The argument to set or change. */
  argument?: string;
  /** What was given and could not be used. */
  value?: string;
  /** What the argument could be instead. */
  choices?: string[];
}

/** An error as it travels between processes. */
export type Failure = ErrorDetails & { code: ErrorCode };

/** A failure the user can mend. Its message is one line for people: the cause, then the next step. Programs read the rest. */
export class UserError extends Error {
  override name = 'UserError';
  readonly code: ErrorCode;
  argument?: string;
  readonly value?: string;
  readonly choices?: string[];

  constructor(code: ErrorCode, message: string, { argument, value, choices }: ErrorDetails = {}) {
    super(message);
    this.code = code;
    this.argument = argument;
    this.value = value;
    this.choices = choices?.slice(0, MOST_CHOICES);
  }
}

export function failureOf(error: unknown): Failure {
  if (!(error instanceof UserError)) return { code: 'failed' };
  const { code, argument, value, choices } = error;
  return { code, argument, value, choices };
}

export const hasCode = (error: unknown, code: ErrorCode): error is UserError =>
  error instanceof UserError && error.code === code;

export const isUsageError = (error: unknown): boolean => USAGE_CODES.some((code) => hasCode(error, code));

const MOST_CHOICES = 200;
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
