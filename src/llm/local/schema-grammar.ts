// A JSON Schema as a GBNF grammar for JSON on one line. node-llama-cpp's own lets a model indent, which costs it seconds.

interface Schema {
  type?: string | string[];
  const?: unknown;
  enum?: unknown[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  minItems?: number;
  maxItems?: number;
  minLength?: number;
  maxLength?: number;
}

const SHARED_RULES = String.raw`
character ::= [^"\\\x00-\x1f] | "\\" ["\\/nt]
integer ::= "-"? ("0" | [1-9] [0-9]{0,15})
number ::= integer ("." [0-9]{1,15})?
boolean ::= "true" | "false"
null ::= "null"
`;
/** llama.cpp refuses to repeat a rule many more times than this. */
const MOST_REPEATS = 1000;

/** GBNF that matches just this text. */
export const literal = (text: string): string =>
  `"${text.replace(/["\\\p{Cc}]/gu, (character) => `\\x${character.charCodeAt(0).toString(16).padStart(2, '0')}`)}"`;

const either = (choices: readonly string[]): string => `(${choices.join(' | ')})`;
const times = (least: number, most = Number.POSITIVE_INFINITY): string =>
  `{${least},${most > MOST_REPEATS ? '' : most}}`;

function arrayRule({ items = { type: 'string' }, minItems = 0, maxItems = Number.POSITIVE_INFINITY }: Schema): string {
  if (maxItems === 0) return '"[]"';
  const item = ruleFor(items);
  const more = maxItems > 1 ? `(", " ${item})${times(Math.max(0, minItems - 1), maxItems - 1)}` : '';
  return `"[" (${item} ${more})${minItems > 0 ? '' : '?'} "]"`;
}

/** Properties come in the schema's order. Any may be first, as long as those before it are optional. */
function objectRule({ properties = {}, required = [] }: Schema): string {
  const members = Object.entries(properties).map(([name, value]) => ({
    rule: `${literal(`${JSON.stringify(name)}: `)} ${ruleFor(value)}`,
    isRequired: required.includes(name),
  }));
  if (members.length === 0) return '"{}"';
  const firstRequired = members.findIndex(({ isRequired }) => isRequired);
  const startingAt = (first: number): string =>
    [
      members[first].rule,
      ...members.slice(first + 1).map(({ rule, isRequired }) => `(", " ${rule})${isRequired ? '' : '?'}`),
    ].join(' ');
  const starts = [...members.keys()].filter((index) => firstRequired < 0 || index <= firstRequired);
  return `"{" ${either(starts.map(startingAt))}${firstRequired < 0 ? '?' : ''} "}"`;
}

function ruleFor(schema: Schema): string {
  const { type, anyOf = schema.oneOf } = schema;
  const values = 'const' in schema ? [schema.const] : schema.enum;
  if (values) return either(values.map((value) => literal(JSON.stringify(value))));
  if (anyOf) return either(anyOf.map(ruleFor));
  if (Array.isArray(type)) return either(type.map((each) => ruleFor({ ...schema, type: each })));
  if (type === 'object') return objectRule(schema);
  if (type === 'array') return arrayRule(schema);
  if (type === 'string')
    return `${literal('"')} character${times(schema.minLength ?? 0, schema.maxLength)} ${literal('"')}`;
  if (type && ['integer', 'number', 'boolean', 'null'].includes(type)) return type;
  throw new Error(`No grammar can be made for the schema ${JSON.stringify(schema)}`);
}

export const schemaGrammar = (schema: Schema): string => `root ::= ${ruleFor(schema)}${SHARED_RULES}`;
