import {
  type FileMetaData,
  parquetMetadata,
  parquetReadObjects,
  parquetSchema,
  type SchemaElement,
  type SchemaTree,
} from 'hyparquet';
import { compressors } from 'hyparquet-compressors';
import { describeError, UserError } from '../../io/errors.ts';
import { checkShape, tooLarge } from '../limits.ts';
import type { Table } from '../table.ts';
import { exactNumber, isRecord, recordsToTable } from './records.ts';

const UNITS_A_MILLISECOND = { MILLIS: 1, MICROS: 1e3, NANOS: 1e6 };

/** A decimal is stored as a whole number, or as its big-endian bytes, and a count of decimal places. */
function decimalDigits(stored: number | bigint | Uint8Array, scale: number): string {
  const whole =
    stored instanceof Uint8Array
      ? BigInt.asIntN(8 * stored.length, BigInt(`0x0${Buffer.from(stored).toString('hex')}`))
      : BigInt(stored);
  const digits = String(whole < 0n ? -whole : whole).padStart(scale + 1, '0');
  return `${whole < 0n ? '-' : ''}${scale > 0 ? `${digits.slice(0, -scale)}.${digits.slice(-scale)}` : digits}`;
}

/** The shortest decimal that is the same 32-bit float: 4.6, not 4.599999904632568. */
const shortestFloat = (value: number): number =>
  [6, 7, 8].map((digits) => Number(value.toPrecision(digits))).find((short) => Math.fround(short) === value) ?? value;

/**
 * Parquet holds moments in UTC. Their zone is only in the schema that Arrow adds, where it is the one name of the
 * form Europe/Paris. This gives a moment as the clocks there showed it.
 */
function wallClock({ key_value_metadata: notes = [] }: FileMetaData): (moment: Date) => Date {
  const arrow = Buffer.from(notes.find(({ key }) => key === 'ARROW:schema')?.value ?? '', 'base64').toString('latin1');
  const zones = new Set(
    arrow.match(/(?<=\0)(?:UTC|(?:Africa|America|Asia|Atlantic|Australia|Europe|Indian|Pacific|US)\/[\w/-]+)(?=\0)/g),
  );
  if (zones.size !== 1) return (moment) => moment;
  const format = new Intl.DateTimeFormat('sv-SE', { timeZone: [...zones][0], dateStyle: 'short', timeStyle: 'medium' });
  return (moment) => new Date(`${format.format(moment).replace(' ', 'T')}Z`);
}

interface Decoding {
  decimals: Set<SchemaElement>;
  inOwnZone(moment: Date): Date;
}

/** A stored value as it was meant, by its part of the schema. */
function meant(value: unknown, node: SchemaTree | undefined, decoding: Decoding): unknown {
  const { element, children = [] } = node ?? {};
  const type = element?.logical_type;
  if (value === null || value === undefined) return null;
  if (Array.isArray(value)) return value.map((item) => meant(item, children[0]?.children[0] ?? children[0], decoding));
  if (isRecord(value)) {
    const nodeOf = (key: string): SchemaTree | undefined => children.find((child) => child.element.name === key);
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, meant(inner, nodeOf(key), decoding)]));
  }
  if (element && decoding.decimals.has(element)) return exactNumber(decimalDigits(value as bigint, element.scale ?? 0));
  if (type?.type === 'TIME')
    return new Date(Number(value) / UNITS_A_MILLISECOND[type.unit]).toISOString().slice(11, 19);
  if (type?.type === 'TIMESTAMP' && type.isAdjustedToUTC) return decoding.inOwnZone(value as Date);
  if (value instanceof Uint8Array) return new TextDecoder().decode(value);
  if (typeof value === 'bigint') return exactNumber(String(value));
  if (typeof value !== 'number') return value;
  if (!Number.isFinite(value)) return null;
  return element?.type === 'FLOAT' ? shortestFloat(value) : value;
}

export async function readParquet(bytes: Buffer, name: string, mostBytes: number): Promise<Table> {
  const file = new Uint8Array(bytes).buffer;
  try {
    const metadata = parquetMetadata(file);
    const schema = parquetSchema(metadata);
    const columns = schema.children.map(({ element }) => ({ name: element.name }));
    checkShape(name, Number(metadata.num_rows), columns.length);
    const unpacked = metadata.row_groups.reduce((sum, group) => sum + Number(group.total_byte_size), 0);
    if (unpacked > mostBytes) throw tooLarge(name, 'unpacks to');
    // The library would make floats of decimals. Unmarked, they come as they are stored.
    const decimals = new Set(metadata.schema.filter((element) => element.converted_type === 'DECIMAL'));
    for (const element of decimals) element.converted_type = undefined;
    const stored = await parquetReadObjects({ file, metadata, compressors, utf8: false });
    const decoding = { decimals, inOwnZone: wallClock(metadata) };
    const records = stored.map((record) => meant(record, schema, decoding));
    return records.length > 0 ? recordsToTable(records, name) : { columns, rows: [], notes: [] };
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError('unreadable', `${name} cannot be read as Parquet (${describeError(error)}). Export it again.`);
  }
}
