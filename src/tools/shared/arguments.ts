// Callers are often language models or shells, which send 5 as "5", one column as a bare string, and null for "none".

import { z } from 'zod';
import { listNames, UserError } from '../../io/errors.ts';

export interface ArgumentSchema {
  type?: string;
  description?: string;
  enum?: string[];
  minimum?: number;
  maximum?: number;
  default?: unknown;
  items?: ArgumentSchema;
}

export interface ObjectSchema {
  type: 'object';
  properties: Record<string, ArgumentSchema>;
  required?: string[];
}

/** A JSON Schema that every client accepts: no dialect named, and none of zod's bounds on plain integers. */
export function toJsonSchema(schema: z.ZodObject, io: 'input' | 'output'): ObjectSchema {
  const { $schema: _, ...plain } = z.toJSONSchema(schema, {
    io,
    override({ jsonSchema }) {
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      delete jsonSchema.minLength;
      delete jsonSchema.propertyNames;
    },
  });
  return plain as ObjectSchema;
}

function asList(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  try {
    return typeof value === 'string' && /^\s*\[\s*["\]]/.test(value) ? JSON.parse(value) : [value];
  } catch {
    return [value];
  }
}

function coerce(value: unknown, { type, items = {} }: ArgumentSchema): unknown {
  if (type === 'array') return asList(value).map((item) => coerce(item ?? '', items));
  if (type === 'string') return typeof value === 'number' || value === true ? String(value) : value;
  if (typeof value !== 'string') return value;
  if (type === 'boolean') return value === 'true' || value === 'false' ? value === 'true' : value;
  return Number.isFinite(Number(value)) ? Number(value) : value;
}

export function parseArguments<Input extends z.ZodObject>(
  tool: { name: string; input: Input },
  given: Record<string, unknown>,
): z.output<Input> {
  const { properties } = toJsonSchema(tool.input, 'input');
  const entries = Object.entries(given).filter(([, value]) => value !== null && value !== undefined && value !== '');
  const unknown = entries.map(([name]) => name).filter((name) => !Object.hasOwn(properties, name));
  if (unknown.length > 0) {
    throw new UserError(
      'invalid_argument',
      `${tool.name} has no argument ${listNames(unknown, 3)}. It takes ${Object.keys(properties).join(', ')}.`,
      { argument: unknown[0], choices: Object.keys(properties) },
    );
  }
  const wanted = entries.filter(([name, value]) => value !== false || properties[name].type === 'boolean');
  const parsed = tool.input.safeParse(
    Object.fromEntries(wanted.map(([name, value]) => [name, coerce(value, properties[name])])),
  );
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  const name = String(path[0]);
  const { description, enum: choices } = properties[name];
  const isGiven = entries.some(([key]) => key === name);
  const problem = isGiven ? `is not valid (${message.replace(/^Invalid \w+: /, '')})` : 'is missing';
  throw new UserError(
    isGiven ? 'invalid_argument' : 'missing_argument',
    `${name} ${problem}. It should be: ${description}`,
    { argument: name, choices },
  );
}
