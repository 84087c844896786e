// What clients are told about each tool.
import type { StandardSchemaWithJSON } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { toJsonSchema } from '../tools/shared/arguments.ts';
import type { PlannerHints, Tool } from '../tools/shared/tool.ts';

export const EXAMPLES_KEY = 'glossa/examples';
export const HINTS_KEY = 'glossa/hints';
export const REFUSED_PATH_KEY = 'glossa/refused-path';

export const jobFields = z.object({
  status: z.enum(['done', 'running']),
  job_id: z.string().optional().describe('While running: pass it to get_job.'),
  progress: z.string().optional(),
});

export const getJob = {
  name: 'get_job',
  description: 'Wait for a call whose status was "running". Gives its progress, or its result once it is done.',
  input: z.object({
    id: z.string().describe('The job_id.'),
    cancel: z.boolean().optional().describe('Stop the job instead.'),
  }),
  output: jobFields.loose(),
};

/** Advertises a schema and lets every value through: glossa checks arguments itself, more forgivingly than the SDK. */
export function advertise(
  schema: z.ZodObject,
  io: 'input' | 'output',
): StandardSchemaWithJSON<Record<string, unknown>> {
  const describe = (): Record<string, unknown> => ({ ...toJsonSchema(schema, io) });
  return {
    '~standard': {
      version: 1,
      vendor: 'glossa',
      validate: (value) => ({ value: (value ?? {}) as Record<string, unknown> }),
      jsonSchema: { input: describe, output: describe },
    },
  };
}

/** A call may answer before it is done, so every field of its result is optional. */
export const publishedOutput = (tool: Tool): z.ZodObject => jobFields.extend(tool.output.partial().shape);

/** A tool's hints, with each pattern as its source. */
export type PublishedHints = PlannerHints<string, string>;

export function plannerMeta({ examples, hints = {} }: Tool): Record<string, unknown> {
  const published = JSON.stringify(hints, (_, value: unknown) => (value instanceof RegExp ? value.source : value));
  return { [EXAMPLES_KEY]: examples, [HINTS_KEY]: JSON.parse(published) };
}
