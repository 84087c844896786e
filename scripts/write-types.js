// Writes the library's types from the tools' schemas. They import nothing, so a project needs no other package for them.
import { writeFileSync } from 'node:fs';
import { ERROR_CODES } from '../build/src/io/errors.js';
import { readManifest } from '../build/src/tools/manifest.js';
import { camelCase, pascalCase } from './names.js';

const union = (values) => values.map((value) => JSON.stringify(value)).join(' | ');
const comment = (text) => (text ? `/** ${text.replaceAll('*/', '*\\/')} */\n` : '');
const indent = (text) => text.replace(/^(?=.)/gm, '  ');

function objectType({ properties, required = [] }, fieldType = typeOf) {
  const fields = Object.entries(properties).map(
    ([name, schema]) =>
      `${comment(schema.description)}${name}${required.includes(name) ? '' : '?'}: ${fieldType(schema)};\n`,
  );
  return `{\n${indent(fields.join(''))}}`;
}

function typeOf(schema) {
  if (schema.enum) return union(schema.enum);
  if (schema.anyOf) return schema.anyOf.map(typeOf).join(' | ');
  if (Array.isArray(schema.type)) return schema.type.map((type) => typeOf({ ...schema, type })).join(' | ');
  if (schema.type === 'array') return `Array<${typeOf(schema.items)}>`;
  if (schema.type === 'object')
    return schema.properties ? objectType(schema) : `Record<string, ${typeOf(schema.additionalProperties)}>`;
  if (['string', 'number', 'integer', 'boolean'].includes(schema.type)) return schema.type.replace('integer', 'number');
  throw new Error(`No type is written for ${JSON.stringify(schema)}`);
}

/** Where a tool takes a list, it also takes one item. */
const argumentType = (schema) =>
  schema.items ? `${typeOf(schema.items)} | Readonly${typeOf(schema)}` : typeOf(schema);

function declareTool({ name, description, input, output }) {
  const type = pascalCase(name);
  const result = {
    properties: { status: { enum: ['done'] }, ...output.properties },
    required: ['status', ...output.required],
  };
  return [
    `export interface ${type}Arguments ${objectType(input, argumentType)}`,
    `export interface ${type}Result ${objectType(result)}`,
    `${comment(description)}export function ${camelCase(name)}(args: ${type}Arguments, options?: CallOptions): Promise<${type}Result>;`,
  ];
}

const SHARED = `export interface Progress {
  /** What is being done, such as "Encoding texts". */
  stage: string;
  /** How much of the stage is finished, from 0 to 1. */
  fraction: number;
  /** For the stage, once it has run for a few seconds. */
  secondsLeft?: number;
}

export interface CallOptions {
  /** Stops the call, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
  /** Where relative paths start. Default: the working folder. */
  cwd?: string;
  /** Lets out and map replace an existing file. */
  overwrite?: boolean;
  /** The language model that prompting tools use: openai:NAME or ollama:NAME. */
  model?: string;
  /** The encoder for a call that names none. Only this one may be remote. */
  encoder?: string;
}

export type ErrorCode = ${union(ERROR_CODES)};

/** A failure that the caller can mend. */
export class UserError extends Error {
  readonly code: ErrorCode;
  /** The argument to set or change. */
  readonly argument?: string;
  /** What was given and could not be used. */
  readonly value?: string;
  /** What the argument could be instead. */
  readonly choices?: string[];
}

/** Runs a tool by its name, such as "find_topics". */
export function callTool(tool: string, args?: Record<string, unknown>, options?: CallOptions): Promise<Record<string, unknown>>;`;

writeFileSync('dist/index.d.ts', `${[SHARED, ...readManifest().flatMap(declareTool)].join('\n\n')}\n`);
