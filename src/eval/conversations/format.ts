import { z } from 'zod';

const expectedCall = z.strictObject({ tool: z.string(), arguments: z.record(z.string(), z.unknown()).default({}) });

const meaning = expectedCall.extend({
  /** The rows that the call must work on. `found` keeps those of the last search. */
  rows: z
    .strictObject({ file: z.string(), where: z.array(z.string()).default([]), found: z.boolean().optional() })
    .optional(),
});

const turn = z.strictObject({
  user: z.string(),
  /** Left out, any calls will do. */
  calls: z.array(expectedCall).optional(),
  /** In place of `calls`: the readings that the last call may match. With none, there must be no call. */
  means: z.array(meaning).optional(),
  facts: z.array(z.union([z.string(), z.number()]).transform(String)).default([]),
});

export const conversationsSchema = z.strictObject({
  version: z.literal(1).default(1),
  /** Each name in the working folder, and where it is copied from. Left out: the files that the turns name. */
  files: z.record(z.string(), z.string()).optional(),
  /** The share of conversations that must pass. */
  threshold: z.number().min(0).max(1).default(1),
  conversations: z.array(z.strictObject({ name: z.string(), turns: z.array(turn).min(1) })).min(1),
});

export type ExpectedCall = z.output<typeof expectedCall>;
export type Meaning = z.output<typeof meaning>;
export type ExpectedTurn = z.output<typeof turn>;
export type ConversationFile = z.output<typeof conversationsSchema>;
