// What clients are told about each tool.
import type { StandardSchemaWithJSON } from '@modelcontextprotocol/server';
import { z } from 'zod';
import type { ObjectSchema } from '../tools/shared/arguments.ts';

export const EXAMPLES_KEY = 'glossa/examples';
export const NEEDS_KEY = 'glossa/needs';
export const FAILURE_KEY = 'glossa/error';

export const getJob = {
  name: 'get_job',
  description: 'Wait for a call whose status was "running". Gives its progress, or its result once it is done.',
  input: z.object({
    id: z.string().describe('The job_id.'),
    cancel: z.boolean().optional().describe('Stop the job instead.'),
  }),
};

/** A call may answer before it is done, so `status` is the one field that every result has. */
export function withJobFields(fields: ObjectSchema['properties'] = {}): ObjectSchema {
  return {
    type: 'object',
    properties: {
      status: { type: 'string', enum: ['done', 'running'] },
      job_id: { type: 'string', description: 'While running: pass it to get_job.' },
      progress: { type: 'string' },
      ...fields,
    },
    required: ['status'],
  };
}

/** Advertises a schema and lets every value through: glossa checks arguments itself, more forgivingly than the SDK. */
export function advertise(schema: ObjectSchema): StandardSchemaWithJSON<Record<string, unknown>> {
  const describe = (): Record<string, unknown> => ({ ...schema });
  return {
    '~standard': {
      version: 1,
      vendor: 'glossa',
      validate: (value) => ({ value: (value ?? {}) as Record<string, unknown> }),
      jsonSchema: { input: describe, output: describe },
    },
  };
}
