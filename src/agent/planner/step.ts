import type { Arguments, Exchange } from '../messages.ts';
import type { ColumnNames } from './columns.ts';
import type { Request, Wording } from './request.ts';

/** What the rules that fill a call's arguments work from. */
export interface Step {
  wording: Wording;
  request: Request;
  names: ColumnNames;
  /** The last call that succeeded. */
  previous?: Exchange;
}

export const withoutBlanks = (args: Arguments): Arguments =>
  Object.fromEntries(
    Object.entries(args).filter(([, value]) => value !== undefined && !(Array.isArray(value) && value.length === 0)),
  );

export const listArgument = (value: unknown): string[] =>
  value === undefined || value === null ? [] : [value].flat().map(String);
